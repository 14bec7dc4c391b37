/* Refutes a task on a board by the rule `colouring`. */
#ifndef PAGODA_BOARD_REFUTE_COLOURING_H
#define PAGODA_BOARD_REFUTE_COLOURING_H

#include "proof/subproblem.h"

/* NULL if there is none. `class_of` comes from classes_find, and the task is not void. */
struct proof *colouring_refutation(const struct task *task, const uint64_t *class_of,
                                   const struct effort *effort);

/* The classes of a subproblem's holes, which last as long as its methods. */
const uint64_t *subproblem_classes(struct subproblem *subproblem);

#endif
