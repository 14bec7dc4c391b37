/* The greedy bound: the soldiers that a play uses weigh as much as its targets. */
#ifndef PAGODA_ARMY_WEIGHTS_GREEDY_H
#define PAGODA_ARMY_WEIGHTS_GREEDY_H

#include "base/effort.h"
#include "kernel/task.h"

/* The most jumps that the rule proves necessary, and the refutation of fewer, which the caller
 * frees. The number may be 0. */
char *greedy_bound(const struct task *task, int64_t *lower, const struct effort *effort);

#endif
