/* Looks for a pattern that refutes a task, with a whole table for each of a few windows. */
#ifndef PAGODA_BOARD_REFUTE_PATTERN_DATABASE_H
#define PAGODA_BOARD_REFUTE_PATTERN_DATABASE_H

#include "base/effort.h"
#include "base/random.h"
#include "kernel/pattern.h"

/* The task is not void, and must outlive it. */
struct mixer *mixer_new(const struct task *task, struct random *random,
                        const struct effort *effort);
void mixer_free(struct mixer *mixer); /* takes NULL */

/* One round of work. False if it was the last, and then an empty pattern has been filled if there
 * is one. */
bool mixer_step(struct mixer *mixer, struct pattern *found, const struct effort *effort);

/* Before another thread may take over. */
void mixer_park(struct mixer *mixer);

#endif
