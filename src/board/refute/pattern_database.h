/* Refutes a task by the rule `pattern`, with a whole table for each of a few windows on the board.
 *
 * Seen through a window, a play is a path from the start's filling of it to the goal's. If no
 * counts of jumps suit paths in all windows at once, even as fractions, the dual of that linear
 * programme is a pattern. It knows in what order a corner or an arm can be cleared, which no pagoda
 * does, but it is too long for a person to read. */
#ifndef PAGODA_BOARD_REFUTE_PATTERN_DATABASE_H
#define PAGODA_BOARD_REFUTE_PATTERN_DATABASE_H

#include "base/effort.h"
#include "kernel/task.h"

/* The refutation, which the caller frees, or NULL. The task is not void. Work is counted as in
 * search.h; 45 holes take about a million. */
char *pattern_database_refutation(const struct task *task, uint64_t work,
                                  const struct effort *effort);

#endif
