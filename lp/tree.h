/* Branch and bound on how often each jump is made, which ends in a proof. */
#ifndef PAGODA_LP_TREE_H
#define PAGODA_LP_TREE_H

#include "lp/model.h"
#include "lp/nogood.h"

enum node_order {
    /* The least bound first, so that the tree proves its bound at every moment. Among those that
     * prove the same, the deepest, which is the likeliest to hold a solution. */
    BEST_FIRST,

    /* The least bound first whatever its depth, so that the open cases are about equally hard. */
    BROAD_FIRST,

    /* With probing and backjumping. It proves nothing until it has proved enough, but it needs no
     * split to raise the bound. */
    DEPTH_FIRST,
};

enum tree_state {
    TREE_GROWING,
    TREE_DONE,  /* it proves enough */
    TREE_STUCK, /* as on a solution in whole numbers that gave no play */
    TREE_FULL,  /* out of memory */
};

struct tree;

/* There is no use in proving more than `enough`. The tree refers to the model, and takes its memory
 * and its greatest number of threads from the effort. */
struct tree *tree_new(const struct model *model, enum node_order order, int64_t enough,
                      const struct effort *effort);
void tree_free(struct tree *tree); /* takes NULL */

/* Lowers what is enough, as a play does that the tree finds. Not for DEPTH_FIRST. */
void tree_limit(struct tree *tree, int64_t enough);

/* Works for about so many ticks, and at least on one node. Returns early with a new play. */
enum tree_state tree_grow(struct tree *tree, uint64_t ticks, const struct effort *effort);

/* No solution has a lower objective. UNBOUNDED if there is none at all. */
int64_t tree_lower(const struct tree *tree);

/* Those that it has spent, if its root is not yet split. Otherwise 0. */
uint64_t tree_root_ticks(const struct tree *tree);

/* The leaves that do not yet prove enough. */
size_t tree_open_cases(const struct tree *tree);

/* One of the widest cases below the root whose bound is the tree's, or NULL. Rising numbers go
 * through them in turn. Replaces `assumptions` by its own. */
const struct basis *tree_best_case(const struct tree *tree, size_t number,
                                   struct assumptions *assumptions);

/* How many weights a refutation at a best-first tree's bound would have to round. */
size_t tree_weight_count(const struct tree *tree);

/* Shows that no solution is below `lower`, but for the leaves that fall short, which are left open.
 * NULL if some weights cannot be rounded. A depth-first tree has just one to give, when it is done.
 */
struct refutation *tree_refutation(struct tree *tree, int64_t lower, const struct effort *effort);

#endif
