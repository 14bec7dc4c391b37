/* What branch and bound needs to know of a problem.
 *
 * The variables say how often each jump is made, and must be whole numbers. The rows are cells, on
 * which the pegs must balance. The objective is the number of jumps or, if the only question is
 * whether there is a solution, zero. */
#ifndef PAGODA_LP_MODEL_H
#define PAGODA_LP_MODEL_H

#include "base/effort.h"
#include "lp/cut.h"

#include <math.h>

/* Where a solve ended: a start for later solves, and a proof of its bound under more assumptions.
 */
struct basis {
    double bound; /* INFINITY if nothing balances: the weights are then a pagoda function */
    size_t size;
    struct dual {
        uint32_t cell;
        uint32_t jump; /* some basic jump, or NO_JUMP */
        double weight; /* of the cell */
    } entries[];
};

static inline size_t basis_bytes(size_t size)
{
    return sizeof(struct basis) + size * sizeof(struct dual);
}

struct jump_value {
    uint32_t jump;
    double times;
    double weight; /* of the cell that it lands on */
};

/* The jumps that are made, perhaps in fractions. Its owner frees the values. */
struct solution {
    double objective;
    size_t count;
    struct jump_value *values;
};

enum solver_outcome {
    SOLVER_OPTIMAL,
    SOLVER_CUT_OFF, /* the bound is past the cut-off, or infinite */
    SOLVER_STOPPED, /* for now */
    SOLVER_FAILED,  /* for want of memory or precision */
};

/* The linear programme of one node at a time. Solvers of one programme may run side by side. */
struct solver_methods {
    void *(*create)(void *programme, size_t memory);
    void (*destroy)(void *solver);

    /* Starts again, from a basis that was found under some of these assumptions, or from NULL. */
    void (*load)(void *solver, const struct assumptions *assumptions, const struct basis *basis);

    /* Starts from the optimum of `parent`, which may be the same solver, with one more assumption.
     */
    void (*branch)(void *solver, void *parent, struct assumption assumption);

    enum solver_outcome (*solve)(void *solver, double cutoff, const struct effort *effort);

    /* The caller frees these. There is a solution only at an optimum. */
    struct basis *(*basis)(const void *solver);
    struct solution (*solution)(const void *solver);
};

struct model {
    const struct solver_methods *solver;
    void *programme;
    const struct jump *jumps; /* by number; solving may add more, but they never move */
    struct assumptions given; /* at the root */
    size_t mirror_count;
    void *context; /* for the functions below, all but the last of which any thread may call */

    /* The bound that a basis's weights give, worked out afresh. NULL if the solver is always right.
     */
    double (*bound)(void *context, const struct basis *basis,
                    const struct assumptions *assumptions);

    /* Integers that show, under these assumptions, what the basis does: that no solution has an
     * objective below `lower`, or none exists if that is UNBOUNDED. NULL if none are found. */
    struct cut *(*round)(void *context, const struct basis *basis,
                         const struct assumptions *assumptions, int64_t lower);

    /* Where a mirror takes a jump, or NO_JUMP. Needed only if there are mirrors. */
    uint32_t (*image)(void *context, size_t mirror, uint32_t jump);

    /* Is given a solution in whole numbers, and returns the length of the play that it makes of it,
     * or UNBOUNDED. May be NULL. */
    int64_t (*play)(void *context, const struct solution *solution, const struct effort *effort);
};

/* An objective must pass a whole number by this much for rounding to have room. A solve goes
 * further, to the cut-off, so that its weights can do with fewer assumptions. */
static const double ROUNDING_MARGIN = 1e-3, CUTOFF_MARGIN = 1e-2;

/* Whole numbers up to here, and their differences, are exact in a double. */
#define LARGEST_EXACT 0x1p50

/* The whole number that a bound can be trusted to prove once its weights are rounded. */
static inline int64_t provable(double bound)
{
    const double sure = bound * (1 - 1e-10) - ROUNDING_MARGIN;
    return isinf(bound) ? UNBOUNDED : (int64_t)ceil(fmin(sure, LARGEST_EXACT));
}

static inline double cutoff_for(int64_t lower)
{
    return (double)lower - 1 + CUTOFF_MARGIN;
}

#endif
