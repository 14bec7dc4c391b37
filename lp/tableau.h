/* The inside of the simplex method.
 *
 * A cell's surplus is its supply, plus the jumps that land on it, less those that use its peg. The
 * tight cells have none, and there are as many of them as basic jumps. Every other cell's surplus
 * is basic, so there is a row of the basis for each cell. */
#ifndef PAGODA_LP_TABLEAU_H
#define PAGODA_LP_TABLEAU_H

#include "lp/factors.h"
#include "lp/simplex.h"

static const double FEASIBLE = 1e-6;   /* how far a variable may be out of bounds */
static const double DUAL_SLACK = 1e-9; /* and how far a reduced cost may pass zero */

enum jump_state { AT_LOW, AT_HIGH, BASIC, FIXED };

/* A jump, or else a cell's surplus. */
struct variable {
    uint32_t jump, cell;
};

struct basic {
    struct variable variable;
    double value, low, high;
    double norm; /* the squared length of its row of the inverse */
};

/* A variable whose reduced cost falls as the weights move. */
struct candidate {
    struct variable variable;
    double rate, cost; /* the cost must not pass zero */
};

struct simplex {
    struct network *network;
    size_t memory;
    struct assumptions assumptions;
    bool is_copy; /* and so not likely to be copied itself */
    double bound;
    size_t operations; /* that have not been charged */

    struct factors factors;
    size_t tight_count;
    uint32_t *tight;

    uint32_t cell_count, jump_count; /* that the rest have room for */
    struct basic *basics;            /* for each row, */
    double *fault;                   /* and how far it is out of bounds, squared, over its norm */
    double *weight;                  /* of each cell */
    unsigned char *state;            /* of each jump, */
    double *cost;                    /* and its cost */

    /* Any other jump stays out of the basis until the weights have moved by `leeway`. */
    size_t priced_count;
    struct priced {
        uint32_t jump;
        struct jump cells;
    } * priced;
    double leeway;

    /* The norms of the basic variables, while the rows are being dealt out afresh. */
    double *cell_norm, *jump_norm;

    /* Scratch. The first two are zero between pivots. */
    double *direction, *column;
    struct sparse changes;
    struct candidate *candidates;
};

/* Catches up with the network. */
void tableau_keep_up(struct simplex *s);

/* Sets up the row of a cell that no basic jump touches. */
void tableau_leave_alone(struct simplex *s, uint32_t cell);

/* A variable that is not basic, with its bounds and the value that it has. */
struct basic tableau_basic(const struct simplex *s, struct variable variable);

/* How far a basic variable must move to be within its bounds. */
static inline double basic_shift(const struct basic *basic)
{
    return basic->value < basic->low - FEASIBLE    ? basic->low - basic->value
           : basic->value > basic->high + FEASIBLE ? basic->high - basic->value
                                                   : 0;
}

static inline void tableau_review(struct simplex *s, uint32_t row)
{
    const double shift = basic_shift(&s->basics[row]);
    s->fault[row] = shift * shift / s->basics[row].norm;
}

/* The caller frees it. */
struct basis *tableau_basis(const void *solver);

/* Works everything out afresh from a basis's cells and jumps, of which there may be none; or from
 * its own. */
void tableau_start(struct simplex *s, const struct basis *basis);
void tableau_refresh(struct simplex *s);

/* Pivots until it is optimal or past the cut-off, or must stop. */
enum solver_outcome tableau_solve(void *solver, double cutoff, const struct effort *effort);

#endif
