/* The linear programme for a potential that people can read: a weight for each hole and for each of
 * some threshold terms, as small in sum as they can be and as symmetric as the task. */
#ifndef PAGODA_BOARD_REFUTE_POTENTIAL_H
#define PAGODA_BOARD_REFUTE_POTENTIAL_H

#include "base/effort.h"
#include "board/refute/threshold.h"
#include "kernel/task.h"

/* Fills `guess` with a weight for each hole and then, never negative, for each threshold term, so
 * that no jump seems to raise the total and the start seems to lie below the goal. With
 * `thresholds` NULL, this is for the rule `pagoda`. Otherwise it is for `pattern`, which ignores
 * the goal's number of pegs, and the board's symmetries must map threshold terms to threshold
 * terms. `exact` has the answer confirmed in rational arithmetic if the programme is small, which
 * finds weights that differ by many orders of magnitude. */
bool potential_guess(const struct task *task, const struct set *thresholds, bool exact,
                     double *guess, const struct effort *effort);

#endif
