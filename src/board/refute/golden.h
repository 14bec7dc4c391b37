/* Conway's weights on a finite board: r^d for a hole that is d steps from the goal's pegs. */
#ifndef PAGODA_BOARD_REFUTE_GOLDEN_H
#define PAGODA_BOARD_REFUTE_GOLDEN_H

#include "kernel/weights.h"

/* Initialises such weights about any hole, whether they refute the task or not. */
void golden_about_hole(struct weights *weights, const struct task *task, uint32_t centre);

#endif
