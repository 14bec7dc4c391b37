/* The weights of a count bound say what a play must be like if it is to meet that bound. The linear
 * methods leave them here, and the search for plays takes them. */
#ifndef PAGODA_ARMY_SEARCH_GUIDE_H
#define PAGODA_ARMY_SEARCH_GUIDE_H

#include "kernel/weights.h"
#include "proof/subproblem.h"

/* One that is all zeros may be cleared. */
struct guide {
    int64_t lower; /* that the weights prove */
    struct set places;
    double *prices; /* for each place, its weight over the gain */
    size_t fold;
    struct set assumed;
    struct range *ranges;
};

void guide_clear(struct guide *guide);

/* The gain is positive. If the weights belong to a case of a split on jumps, `task` has its
 * assumptions; otherwise it is NULL. */
void offer_guide(struct subproblem *subproblem, const struct weights *weights,
                 const struct zphi *gain, const struct task *task, int64_t lower);

/* Whether one that proves `lower` would be used: the last was taken, or is weaker, and the whole
 * problem's own proves less. */
bool is_guide_wanted(struct subproblem *subproblem, int64_t lower);

/* Moves a guide that has not been taken yet into `guide`. */
bool take_guide(struct subproblem *subproblem, struct guide *guide);

#endif
