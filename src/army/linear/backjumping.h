/* A depth-first refutation of one budget, for where no split raises the linear program's optimum.
 *
 * Every fractional jump is probed, and one with a failing case is fixed at once. Each refutation
 * knows which assumptions it needs, so a split that it does not need is dropped with its other
 * case. Unlike the tree, a backjumper proves nothing until it is over. */
#ifndef PAGODA_ARMY_LINEAR_BACKJUMPING_H
#define PAGODA_ARMY_LINEAR_BACKJUMPING_H

#include "base/effort.h"
#include "kernel/play.h"
#include "kernel/task.h"

struct backjumper;

/* Sets out to prove that the task takes `lower` jumps. It refers to the task and the effort. */
struct backjumper *backjumper_new(const struct task *task, int64_t lower,
                                  const struct effort *effort);
void backjumper_free(struct backjumper *backjumper);

/* Works for about `work` microseconds, by count. Returns the refutation, for the caller to free, if
 * this call completes it, and otherwise NULL. It may instead replace `play` by one of fewer than
 * `lower` jumps. After either, or once it is out of room, a backjumper does no more. */
char *backjumper_run(struct backjumper *backjumper, int64_t work, struct play *play);

#endif
