/* The nodes of an army's branch and bound, and the proof that they make. */
#ifndef PAGODA_ARMY_LINEAR_NODE_H
#define PAGODA_ARMY_LINEAR_NODE_H

#include "army/linear/best_first.h"
#include "army/linear/orbital_branching.h"
#include "proof/subproblem.h"

struct node {
    struct node *parent;
    struct basis *basis; /* NULL at first for the root, and once no proof can end here */
    double bound;
    int64_t level; /* the number of jumps that the bound proves */
    size_t depth;  /* in splits */

    struct orbital_split orbital_split;
    struct node *cases[SIDES]; /* NULL in a leaf */
};

/* With all below it. */
void node_free(struct node *node);

void node_assumptions(const struct node *node, const struct ground *ground,
                      struct assumptions *assumptions);

/* Offers the node's weights and assumptions as a guide. */
void node_guide(const struct node *node, const struct ground *ground, struct subproblem *subproblem);

/* As army_tree_proof. */
struct proof *node_proof(const struct node *node, const struct ground *ground, int64_t lower);

#endif
