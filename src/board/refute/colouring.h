/* Refutes a task on a board by the rule `colouring`. */
#ifndef PAGODA_BOARD_REFUTE_COLOURING_H
#define PAGODA_BOARD_REFUTE_COLOURING_H

#include "base/effort.h"
#include "kernel/task.h"

/* The refutation, which the caller frees, or NULL. `class_of` comes from classes_find, and the task
 * is not void. */
char *colouring_refutation(const struct task *task, const uint64_t *class_of,
                           const struct effort *effort);

#endif
