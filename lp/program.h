/* A linear programme, minimised by GLPK. Its answers are guesses, to be rounded and checked.
 *
 * Rows and columns are numbered from 0, and may be added or changed between solves: the basis
 * carries over. Solving is charged to the effort. */
#ifndef PAGODA_LP_PROGRAM_H
#define PAGODA_LP_PROGRAM_H

#include "base/effort.h"

#include <math.h>

struct program;

/* A side with no bound is -INFINITY or INFINITY. */
struct interval {
    double low, high;
};

#define NOT_NEGATIVE ((struct interval){0, INFINITY})
#define NOT_POSITIVE ((struct interval){-INFINITY, 0})
#define ANY_VALUE ((struct interval){-INFINITY, INFINITY})

struct entry {
    size_t row;
    double value;
};

enum program_method {
    PROGRAM_PRIMAL,
    PROGRAM_DUAL,
    PROGRAM_EXACT, /* rational simplex: slow, and needs integer data */
};

enum program_outcome {
    PROGRAM_OPTIMAL,
    PROGRAM_INFEASIBLE,
    PROGRAM_UNBOUNDED,
    PROGRAM_STOPPED, /* the effort is spent */
    PROGRAM_FAILED,  /* numerically, or by an error inside GLPK */
};

struct program *program_new(void);
void program_free(struct program *program);

/* A programme belongs to the thread that solved it until that thread parks it. */
void program_park(struct program *program);

/* Each returns the new number. A column's entries name rows that are there already, and those
 * that name the same row add up. */
size_t program_add_row(struct program *program, struct interval bounds);
size_t program_add_column(struct program *program, struct interval bounds, double cost,
                          const struct entry *entries, size_t count);

/* Adds two columns by which a row may be missed, either way, at a cost for each unit. */
void program_soften_row(struct program *program, size_t row, double cost);

size_t program_rows(const struct program *program);
size_t program_columns(const struct program *program);

void program_bound_row(struct program *program, size_t row, struct interval bounds);
void program_bound_column(struct program *program, size_t column, struct interval bounds);

enum program_outcome program_solve(struct program *program, enum program_method method,
                                   const struct effort *effort);

/* Where the last solve ended. The arrays last until the next solve. A row's dual is positive where
 * its lower bound holds the objective up, and negative where its upper bound does. */
double program_objective(const struct program *program);
const double *program_values(const struct program *program); /* for each column */
const double *program_duals(const struct program *program);  /* for each row */

/* After PROGRAM_DUAL found the programme infeasible: a multiplier y for each row, signed like the
 * duals, such that the most that y.Ax can be within the columns' bounds is less than the least
 * that the rows' bounds allow. NULL if there is none to be had. */
const double *program_ray(const struct program *program);

#endif
