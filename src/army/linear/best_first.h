/* Branch and bound on an army's jumps. The node with the least bound is split first, so the tree is
 * a proof of its lower bound at every moment. */
#ifndef PAGODA_ARMY_LINEAR_BEST_FIRST_H
#define PAGODA_ARMY_LINEAR_BEST_FIRST_H

#include "base/effort.h"
#include "proof/proof.h"

enum tree_state {
    TREE_GROWING,
    TREE_DONE,  /* the task is refuted, or the play is proved the shortest */
    TREE_STUCK, /* out of memory, or left with whole solutions that gave no play */
};

struct army_tree;

/* For any task of an army, with or without assumptions. The tree refers to it, and
 * takes its memory and its number of threads from the effort. */
struct army_tree *army_tree_new(const struct task *task, const struct effort *effort);
void army_tree_free(struct army_tree *tree);

/* Says that there is no use in proving more than `enough`, as when a play that long is known. */
void army_tree_limit(struct army_tree *tree, int64_t enough);

/* Has a new tree grow broad rather than deep, so that its open cases are about equally hard. */
void army_tree_broaden(struct army_tree *tree);

/* Works for about `work` microseconds of one core, by count. Returns early with a new play. */
enum tree_state army_tree_grow(struct army_tree *tree, int64_t work, const struct effort *effort);

/* No play of the task has fewer jumps. UNBOUNDED if it has none at all. */
int64_t army_tree_lower(const struct army_tree *tree);

/* The shortest that the tree has found, or NULL. It is a play of the problem, so there is none if
 * the task has targets of its own. */
const struct play *army_tree_play(const struct army_tree *tree);

/* The leaves that do not yet prove enough. */
size_t army_tree_open_cases(const struct army_tree *tree);

/* The refutation of the task with a budget of `lower` - 1, or with none if that is UNBOUNDED. If
 * that is more than army_tree_lower, each leaf that falls short is an open case. NULL if some duals
 * cannot be rounded. */
struct proof *army_tree_proof(const struct army_tree *tree, int64_t lower);

#endif
