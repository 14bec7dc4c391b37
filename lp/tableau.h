/* The inside of the simplex method.
 *
 * A cell's surplus is its supply, plus the jumps that land on it, less those that use its peg. The
 * tight cells have none, and there are as many of them as basic jumps. Row p of the inverse says
 * how basic jump p would change with the surplus of each tight cell. */
#ifndef PAGODA_LP_TABLEAU_H
#define PAGODA_LP_TABLEAU_H

#include "lp/inverse.h"
#include "lp/simplex.h"

/* How far a variable may be out of bounds, and the least number that is not zero. */
static const double FEASIBLE = 1e-6, NOISE = 1e-11;

/* Work is counted in operations on one number of a dense row. A visit is to a jump or a cell. */
enum { OPERATIONS_PER_TICK = 40, OPERATIONS_PER_VISIT = 4 };

enum state { AT_LOW, AT_HIGH, BASIC, FIXED };

struct basic {
    uint32_t jump;
    double value, low, high;
    double change; /* in the current pivot */
};

/* A variable that leaves or enters: a jump, or else a cell's surplus. */
struct variable {
    uint32_t jump, cell;
    size_t slot;  /* of a basic jump */
    double shift; /* how far a leaving variable must move */
};

/* A jump, or else a tight cell's surplus, whose reduced cost falls as the weights move. */
struct candidate {
    uint32_t jump, cell;
    double rate, cost; /* the cost must not pass zero; both are negative for a jump AT_HIGH */
};

struct simplex {
    struct network *network;
    size_t memory;
    struct assumptions assumptions;
    double bound;
    size_t operations;

    struct inverse inverse;
    struct basic *basics; /* for each row of it */
    uint32_t *tight;      /* for each column */
    double *row;

    uint32_t cell_count, jump_count; /* that these have room for */
    double *weight, *surplus;
    double *direction;    /* in which the weights move; zero between pivots */
    uint32_t *slot_of;    /* a tight cell's column plus 1, or 0 */
    unsigned char *state; /* of each jump */
    double *cost;         /* of each jump */
    struct candidate *candidates;
};

/* Catches up with the network. */
void tableau_keep_up(struct simplex *s);

/* A jump that is not basic, with its bounds and the value that it has. */
struct basic tableau_basic(const struct simplex *s, uint32_t jump);

/* How each basic jump changes as the entering variable rises by 1. */
void tableau_changes(struct simplex *s, struct variable entering);

/* Sets `row` to how far the weights of the tight cells must move, for each unit on `cell`, if the
 * basic jumps are to gain what they did. */
void tableau_cell_row(struct simplex *s, uint32_t cell);

/* Gives a cell a column, and a 1 in `row`. */
void tableau_tighten(struct simplex *s, uint32_t cell);

/* Brings the entering variable into the inverse, once `row` and the changes are known. */
void tableau_eliminate(struct simplex *s, struct variable entering, double rate);

/* Moves the basic jumps so that the tight cells have no surplus. */
void tableau_balance(struct simplex *s);

/* Pivots until it is optimal or past the cut-off, or must stop. */
enum solver_outcome tableau_solve(void *solver, double cutoff, const struct effort *effort);

/* Makes a jump this many more times. */
static inline void tableau_jump(struct simplex *s, uint32_t jump, double times)
{
    jump_apply(s->surplus, s->network->jumps[jump], times);
    s->bound += s->cost[jump] * times;
}

#endif
