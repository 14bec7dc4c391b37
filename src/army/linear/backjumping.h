/* A depth-first refutation of one budget, for where no split raises the linear program's optimum.
 *
 * Every fractional jump is probed, and one with a failing case is fixed at once. Each refutation
 * knows which assumptions it needs, so a split that it does not need is dropped with its other
 * case. Unlike the tree, a siege proves nothing until it is over. */
#ifndef PAGODA_ARMY_LINEAR_BACKJUMPING_H
#define PAGODA_ARMY_LINEAR_BACKJUMPING_H

#include "base/effort.h"
#include "kernel/play.h"
#include "kernel/task.h"

struct siege;

/* Sets out to prove that the task takes `lower` jumps. It refers to the task and the effort. */
struct siege *siege_new(const struct task *task, int64_t lower, const struct effort *effort);
void siege_free(struct siege *siege);

/* Works for about `work` microseconds, by count. Returns the refutation, for the caller to free, if
 * this call completes it, and otherwise NULL. It may instead replace `play` by one of fewer than
 * `lower` jumps. After either, or once it is out of room, a siege does no more. */
char *siege_run(struct siege *siege, int64_t work, struct play *play);

#endif
