/* The mirrors of an army, which let one case of a split stand for others. */
#ifndef PAGODA_ARMY_WEIGHTS_MIRRORS_H
#define PAGODA_ARMY_WEIGHTS_MIRRORS_H

#include "kernel/task.h"

/* Initialises `mirrors` with those, other than the identity, that keep the army and the task's
 * targets. In many dimensions it finds only some. */
void mirrors_find(struct set *mirrors, const struct task *task);

void mirror_jump(size_t dimension, const int64_t *mirror, const int64_t *jump, int64_t *image);

/* The first axis from which the task can be folded; the dimension if there is none. */
size_t first_fold(const struct task *task);

#endif
