/* What a branch and bound has proved: splits, with a cut at each leaf. */
#ifndef PAGODA_LP_NOGOOD_H
#define PAGODA_LP_NOGOOD_H

#include "lp/cut.h"

/* With neither a cut nor cases, it is a case that is left open. */
struct refutation {
    struct cut *cut;
    struct split split;
    struct refutation *cases[SIDES];
};

void refutation_free(struct refutation *refutation); /* takes NULL */

/* A refutation, which holds wherever its needs are assumed. All zeros if there is none. */
struct nogood {
    struct refutation *refutation;
    struct assumptions needs;
    size_t bytes;
};

/* Of these assumptions, by a cut that it takes over. With no cut it is left open. */
struct nogood nogood_leaf(struct cut *cut, const struct jump *jumps,
                          const struct assumptions *assumptions);

/* Takes over those of the two cases of a split that was made under these assumptions. */
struct nogood nogood_join(const struct split *split, const struct assumptions *assumptions,
                          struct nogood cases[SIDES]);

void nogood_clear(struct nogood *nogood);

#endif
