/* Looks for a pattern that refutes a task, with a whole table for each of a few windows. */
#ifndef PAGODA_BOARD_REFUTE_PATTERN_DATABASE_H
#define PAGODA_BOARD_REFUTE_PATTERN_DATABASE_H

#include "base/effort.h"
#include "proof/leaves.h"

/* The task is not void, and must outlive it. With a depth of 0 it takes the first pattern that it
 * finds, in small numbers. Otherwise it goes on until the gap is that share of the widest possible:
 * such a pattern also refutes many tasks like this one. */
struct mixer *mixer_new(const struct task *task, const struct hole_lists *windows, double depth);
void mixer_free(struct mixer *mixer); /* takes NULL */

/* One round of work. False if it was the last, and then an empty pattern has been filled if there
 * is one. */
bool mixer_step(struct mixer *mixer, struct pattern *found, const struct effort *effort);

/* Before another thread may take over. */
void mixer_park(struct mixer *mixer);

#endif
