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
    uint64_t dive_ticks;
};

/* Leaves the cut-offs, the level and the branching's rule for the caller to set. The root alone may
 * take longer than a search for a play ever will, so it is solved in pieces of `root_ticks`. */
void expansion_init(struct expansion *expansion, struct node *node, const struct model *model,
                    uint64_t root_ticks);

void expand(struct expansion *expansion, struct solvers *solvers, const struct effort *effort);

enum fate {
    FATE_SPLIT,
    FATE_LEAF,  /* it proves more now, or is worth expanding again */
    FATE_STUCK, /* it is not */
};

/* Puts the results into the node, and frees the rest. */
enum fate expansion_end(struct expansion *expansion);

#endif
