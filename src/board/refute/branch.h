/* Branch and bound on the state equation. Where only fractions of jumps solve it, splits on how
 * often a jump is made lead to cases that pagoda functions refute. */
#ifndef PAGODA_BOARD_REFUTE_BRANCH_H
#define PAGODA_BOARD_REFUTE_BRANCH_H

#include "board/refute/separator.h"

/* For any number of tasks on one board, on one thread. */
struct jump_tree {
    struct separator *separator;
    int64_t *values;
    size_t nodes_left;
};

void jump_tree_init(struct jump_tree *tree, const struct board *board, size_t nodes);
void jump_tree_clear(struct jump_tree *tree);

/* The refutation, which the caller frees; NULL if integers solve the equation, or the nodes are
 * used up. */
char *branch_refutation(struct jump_tree *tree, const struct task *task,
                        const struct effort *effort);

#endif
