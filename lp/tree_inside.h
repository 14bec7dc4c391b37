/* What the node orders of a branch and bound share. */
#ifndef PAGODA_LP_TREE_INSIDE_H
#define PAGODA_LP_TREE_INSIDE_H

#include "lp/expansion.h"
#include "lp/tree.h"

struct nodes {
    size_t count;
    struct node **list;
};

/* One thread's. */
struct worker {
    struct solvers solvers;
    struct history history; /* best first, all use the first worker's */

    /* Depth first: the case that is its own, or NULL if it is idle; and the next leaf of that. Once
     * there is no next, the case is refuted by the nogood, or else cannot be. */
    struct node *top, *next;
    struct nogood nogood;
    struct solution whole;

    /* Of its highest split that is a guess: how often it was made again, and the new cuts since. */
    size_t guess_depth, restarts, cuts;
};

struct tree {
    const struct model *model;
    enum node_order order;
    int64_t enough;
    int64_t stuck; /* the least level of a leaf that was given up */

    struct node *root;
    struct nogood nogood; /* of the root, when it is refuted */
    struct pool pool;
    unsigned threads;
    struct worker *workers;
    uint64_t ticks;
    size_t memory, bytes; /* for the nodes and their nogoods */

    /* Best first: */
    struct nodes open;  /* the leaves, as a heap */
    struct nodes inner; /* split at the current level: a proof of that level ends at them */
    size_t weight_count;
    uint64_t dive_ticks;
};

/* Each works for a short while, and says whether it found a play. */
bool best_first_step(struct tree *tree, uint64_t ticks, const struct effort *effort);
bool depth_first_step(struct tree *tree, uint64_t ticks, const struct effort *effort);

void best_first_push(struct tree *tree, struct node *node);

/* The length of a play that is made of a whole solution below enough, or UNBOUNDED. */
int64_t tree_play(const struct tree *tree, const struct solution *whole,
                  const struct effort *effort);

/* Refutes a leaf that proves `lower`, or leaves one open that does not. All zeros if its weights
 * cannot be rounded. Any thread may call it. */
struct nogood tree_close_leaf(struct tree *tree, const struct node *leaf, int64_t lower,
                              const struct effort *effort);

#endif
