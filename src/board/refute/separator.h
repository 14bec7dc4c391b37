/* Finds pagoda functions that separate a start from a goal, many times over on one board. */
#ifndef PAGODA_BOARD_REFUTE_SEPARATOR_H
#define PAGODA_BOARD_REFUTE_SEPARATOR_H

#include "base/effort.h"
#include "kernel/task.h"

/* The board's state equation as a linear programme. Each call starts from the basis of the one
 * before, so similar tasks are quick. Use and free it on one thread. */
struct separator;

struct separator *separator_new(const struct board *board);
void separator_free(struct separator *separator);

/* Fills `values`, one for each hole and none beyond MAX_SMALL_WEIGHT in size, so that no jump
 * raises the total and the task's start weighs less than its lightest goal position; this is
 * checked exactly. The gap is as wide as it can be beside the largest weight, so the weights tend
 * to cut off many other positions too. False if there is no such weighting, the task is void, or
 * the effort is spent. The budget is ignored; under assumptions, the test is that of the rule
 * `pagoda`. */
bool separator_find(struct separator *separator, const struct task *task, int64_t *values,
                    const struct effort *effort);

/* If the last task had no such weighting: how often each jump is made in a solution of its state
 * equation, perhaps in fractions. Otherwise NULL. */
const double *separator_times(const struct separator *separator);

/* Simplex iterations so far: a measure of work that does not depend on the clock. */
uint64_t separator_work(const struct separator *separator);

#endif
