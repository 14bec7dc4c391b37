/* The exact test of whether weights separate a board's start from its goal. */
#ifndef PAGODA_BOARD_REFUTE_SEPARATION_H
#define PAGODA_BOARD_REFUTE_SEPARATION_H

#include "kernel/weights.h"

/* Whether the kernel's rule `pagoda` would accept these weights for a task that is not void. */
bool weights_separate(const struct weights *weights, const struct task *task);

/* Half of that test: whether the start weighs less than the lightest goal position. */
bool start_is_lighter(const struct weights *weights, const struct task *task);

/* Turns floating-point weights that nearly separate into integers that do, one for each hole and
 * none beyond MAX_SMALL_WEIGHT in size. False if it finds none. */
bool round_pagoda(const struct task *task, const double *guess, int64_t *values);

#endif
