/* The linear programme for a potential that people can read: a weight for each hole and for each of
 * some quorums, as small in sum as they can be and as symmetric as the task. */
#ifndef PAGODA_BOARD_REFUTE_POTENTIAL_H
#define PAGODA_BOARD_REFUTE_POTENTIAL_H

#include "base/effort.h"
#include "board/refute/threshold.h"
#include "kernel/task.h"

/* Fills `guess` with a weight for each hole and then, never negative, for each quorum, so that no
 * jump seems to raise the total and the start seems to lie below the goal. With `quorums` NULL,
 * this is for the rule `pagoda`. Otherwise it is for `pattern`, which ignores the goal's number of
 * pegs, and the board's symmetries must map quorums to quorums. `exact` has the answer confirmed in
 * rational arithmetic if the programme is small, which finds weights that differ by many orders of
 * magnitude. */
bool potential_guess(const struct task *task, const struct set *quorums, bool exact, double *guess,
                     const struct effort *effort);

#endif
