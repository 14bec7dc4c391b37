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
    double bound;
    size_t operations; /* that have not been charged */

    struct factors factors;
    size_t tight_count;
    uint32_t *tight;

    uint32_t cell_count, jump_count; /* that the rest have room for */
    struct basic *basics;            /* for each row, */
    double *fault;        /* and how far it is out of bounds, squared, over its norm; or negative */
    double *weight;       /* of each cell */
    unsigned char *state; /* of each jump */

    /* Any other jump that is not basic stays out of the basis until the weights have moved by
     * `leeway`. */
    size_t priced_count;
    struct priced {
        uint32_t jump;
        struct jump cells;
    } * priced;
    double leeway;

    /* The norms of the basic variables, while the rows are being dealt out afresh. */
    double *cell_norm, *jump_norm;

    /* Scratch. The first two are zero between pivots. */
    double *direction;
    column_pair *columns;
    size_t move_count, change_count;
    struct sparse_term *moves, *changes; /* of the weights, and of the basic variables */
    struct candidate *candidates;
};

/* Catches up with the network. */
void tableau_keep_up(struct simplex *s);

/* Sets up the row of a cell that no basic jump touches. */
void tableau_leave_alone(struct simplex *s, uint32_t cell);

/* A variable that is not basic, with its bounds and the value that it has. */
struct basic tableau_basic(const struct simplex *s, struct variable variable);

/* How far a basic variable that is out of bounds must move. */
static inline double basic_shift(const struct basic *basic)
{
    return (basic->value < basic->low ? basic->low : basic->high) - basic->value;
}

/* Unlike fmax, this is one instruction. */
static inline double larger(double x, double y)
{
    return x > y ? x : y;
}

static inline void tableau_review(struct simplex *s, uint32_t row)
{
    const struct basic *basic = &s->basics[row];
    const double beyond = larger(basic->low - basic->value, basic->value - basic->high) - FEASIBLE;
    s->fault[row] = beyond * fabs(beyond) / basic->norm;
}

/* The caller frees it. */
struct basis *tableau_basis(const void *solver);

/* Works everything out afresh from a basis's cells and jumps, of which there may be none; or from
 * its own. */
void tableau_start(struct simplex *s, const struct basis *basis);
void tableau_refresh(struct simplex *s);

/* Lists the priced jumps again, if there is no leeway. */
void tableau_price(struct simplex *s);

/* Pivots until it is optimal or past the cut-off, or must stop. */
enum solver_outcome tableau_solve(void *solver, double cutoff, const struct effort *effort);

#endif
