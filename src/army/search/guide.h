/* The weights of a count bound say what a play must be like if it is to meet that bound. The linear
 * methods leave the latest here, for the others. */
#ifndef PAGODA_ARMY_SEARCH_GUIDE_H
#define PAGODA_ARMY_SEARCH_GUIDE_H

#include "proof/subproblem.h"

/* Does not change once it has been offered. */
struct guide {
    atomic_size_t owners;
    int64_t lower; /* that the weights prove */
    bool has_face; /* see linear/face.h */
    size_t fold;
    struct set places;
    double *prices;     /* for each place, its weight over the gain */
    struct set assumed; /* by the case of a split that the weights belong to */
    struct range *ranges;
};

void guide_release(struct guide *guide); /* takes NULL */

double guide_price(const struct guide *guide, const int64_t *cell);

/* Takes it over. */
void offer_guide(struct subproblem *subproblem, struct guide *guide);

/* Whether one for a case that proves `lower` would be used: the last is weaker, or is for a case
 * too and has been taken up. */
bool is_guide_wanted(struct subproblem *subproblem, int64_t lower);

/* A share of the latest, or NULL. */
struct guide *latest_guide(struct subproblem *subproblem);

#endif
