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
    struct set assumed; /* by the case of a split that the weights belong to */
    struct range *ranges;
};

void guide_clear(struct guide *guide);

/* Takes it over. */
void offer_guide(struct subproblem *subproblem, struct guide guide);

/* Whether one that proves `lower` would be used: the last was taken, or is weaker, and the whole
 * problem's own proves less. */
bool is_guide_wanted(struct subproblem *subproblem, int64_t lower);

/* Moves a guide that has not been taken yet into `guide`. */
bool take_guide(struct subproblem *subproblem, struct guide *guide);

#endif
