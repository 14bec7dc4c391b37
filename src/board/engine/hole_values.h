/* One integer for each hole of a board, as the kernel's weights. */
#ifndef PAGODA_BOARD_ENGINE_HOLE_VALUES_H
#define PAGODA_BOARD_ENGINE_HOLE_VALUES_H

#include "kernel/weights.h"

/* Initialises the weights. */
void weights_from_values(struct weights *weights, const struct problem *problem,
                         const int64_t *values);

/* The total of the lightest goal position. The task is not void. */
int64_t lightest_goal(const struct task *task, const int64_t *values);

#endif
