/* Branch and bound on the state equation. Where only fractions of jumps solve it, splits on how
 * often a jump is made lead to cases that pagoda functions refute. */
#ifndef PAGODA_BOARD_REFUTE_BRANCH_H
#define PAGODA_BOARD_REFUTE_BRANCH_H

#include "board/refute/state_equation.h"
#include "proof/proof.h"

/* NULL if integers solve the equation, or the effort is spent. */
struct proof *branch_refutation(struct state_equation *equation, const struct task *task,
                                const struct effort *effort);

#endif
