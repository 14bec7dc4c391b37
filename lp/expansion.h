/* The work on one node: solving it, choosing a split, and perhaps a dive. It changes nothing in the
 * tree, so several nodes can be expanded at once. */
#ifndef PAGODA_LP_EXPANSION_H
#define PAGODA_LP_EXPANSION_H

#include "lp/node.h"
#include "lp/strong_branching.h"

/* Must not move. */
struct expansion {
    struct node *node;
    struct assumptions assumptions;
    double cutoff;      /* for the node itself, */
    uint64_t allowance; /* and the ticks */
    int64_t level;      /* the node is split only if it proves no more than this */
    struct branching branching;
    int64_t dive_below; /* 0 for no dive */

    /* The results, besides the branching's. */
    enum solver_outcome outcome;
    struct basis *basis;
    bool was_interrupted;
    uint64_t ticks, dive_ticks; /* for the caller to charge: in all, and of those in the dive */
};

/* Has a pair of solvers for each of the effort's threads. */
void expand(struct expansion *expansion, struct solvers *solvers, const struct effort *effort);

/* Replaces a basis's bound by what its weights really give, and says whether that is as much. */
bool confirm_bound(const struct model *model, struct basis *basis,
                   const struct assumptions *assumptions);

#endif
