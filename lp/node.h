/* The nodes of a branch and bound. */
#ifndef PAGODA_LP_NODE_H
#define PAGODA_LP_NODE_H

#include "lp/model.h"
#include "lp/nogood.h"

struct node {
    struct node *parent;
    size_t depth;        /* in splits, each image counting as one */
    struct basis *basis; /* NULL until it is solved, and once no proof can end here */
    double bound;
    int64_t level; /* the whole number that it proves */

    struct split split;
    struct node *cases[SIDES];    /* NULL in a leaf */
    struct nogood nogoods[SIDES]; /* of a case that is refuted while the other is not */
};

/* With all below it. Takes NULL. */
void node_free(struct node *node);

/* Makes it a leaf again. */
void node_unsplit(struct node *node);

/* Takes over a basis, or NULL, in place of any other. The level never falls. */
void node_set_basis(struct node *node, struct basis *basis);

static inline enum side node_side(const struct node *node)
{
    return node == node->parent->cases[AT_MOST] ? AT_MOST : AT_LEAST;
}

/* Whether a proof of `lower` from a best-first tree goes no further down. */
static inline bool node_ends_proof(const struct node *node, int64_t lower)
{
    return !node->cases[AT_LEAST] || (node->level >= lower && node->basis);
}

/* Replaces `assumptions` by the node's. */
void node_assumptions(const struct node *node, const struct model *model,
                      struct assumptions *assumptions);

/* Gives a leaf that has these assumptions two cases, at its own level. */
void node_split(struct node *node, const struct model *model, const struct assumptions *assumptions,
                struct jump_value value);

/* Carries a node's nogood up to `top`, joining it with those of the cases on the way, and skipping
 * each split that it does not need. Returns the first case that is still to be refuted, beside
 * which the nogood is left. If there is none, the nogood has become that of `top`. */
struct node *node_backjump(const struct node *node, const struct node *top,
                           const struct model *model, struct nogood *nogood);

#endif
