/* A weighting must allow for the lightest finishing hole, even one that a colouring rules out. So a
 * search for the fewest moves prunes much more once those holes have been split off. */
#ifndef PAGODA_BOARD_REFUTE_NARROWING_H
#define PAGODA_BOARD_REFUTE_NARROWING_H

#include "base/effort.h"
#include "kernel/task.h"

/* Marks such holes empty, where that is worth while, and leaves a task that is not void. Returns
 * the text to put before its refutation, which may be empty. The caller frees it. */
char *narrow_finishes(struct task *task, const struct effort *effort);

#endif
