/* Jumps that no short play makes, proved once, so that the cases of a long proof can leave them
 * out.
 *
 * Weights fall off from the targets in all directions, also where no peg can come from, as behind
 * the target of a half-plane. Once the jumps from there are ruled out, the cells beyond need no
 * weights, and every programme and every leaf is so much the smaller. */
#ifndef PAGODA_ARMY_LINEAR_FENCE_H
#define PAGODA_ARMY_LINEAR_FENCE_H

#include "base/effort.h"
#include "proof/proof.h"

/* A refutation of the plays of fewer than `lower` jumps but for one open case, in which some jumps
 * are not made. NULL if no fence is to be had. */
struct proof *army_fence(const struct task *task, int64_t lower, const struct effort *effort);

#endif
