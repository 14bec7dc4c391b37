/* The best count bound: the linear program for the fewest jumps, folded by the army's symmetry. */
#ifndef PAGODA_ARMY_LINEAR_RELAXATION_H
#define PAGODA_ARMY_LINEAR_RELAXATION_H

#include "army/linear/rounding.h"
#include "base/effort.h"

struct lp_bound {
    int64_t lower; /* UNBOUNDED if the count is a pagoda; 0 if it proves nothing */
    struct count count;
    const char *shortfall; /* why the bound may be less than the program's optimum, or NULL */
};

/* Stops once it passes the task's budget, and ignores its assumptions. Clear the count afterwards.
 */
void lp_bound_find(struct lp_bound *bound, const struct task *task, const struct effort *effort);

#endif
