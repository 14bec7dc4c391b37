/* Refutations by golden weights. The caller frees each. */
#ifndef PAGODA_ARMY_WEIGHTS_GOLDEN_H
#define PAGODA_ARMY_WEIGHTS_GOLDEN_H

#include "base/effort.h"
#include "kernel/task.h"

/* By weights about a single centre, or NULL. Work is in units of roughly a microsecond. */
char *golden_refute(const struct task *task, int64_t work, const struct effort *effort);

/* By splits on the last jump, as few deep as will do, with a centre for each case; or NULL. */
char *golden_refute_cases(const struct task *task, int64_t work, const struct effort *effort);

#endif
