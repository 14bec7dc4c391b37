/* Branch and bound on an army's jumps. */
#ifndef PAGODA_ARMY_LINEAR_BRANCH_H
#define PAGODA_ARMY_LINEAR_BRANCH_H

#include "base/effort.h"
#include "kernel/play.h"
#include "proof/proof.h"

/* Cuts the claim that a task takes `*bound` jumps into about `wanted` open cases, about equally
 * hard. If it comes on a shorter play, that replaces `play`, and its length the bound. NULL if some
 * weights cannot be rounded. */
struct proof *army_cases(const struct task *task, size_t wanted, int64_t *bound, struct play *play,
                         const struct effort *effort);

#endif
