/* Pagoda functions for a certificate: small integers, few of them not zero, and symmetric. */
#ifndef PAGODA_BOARD_REFUTE_PAGODA_H
#define PAGODA_BOARD_REFUTE_PAGODA_H

#include "base/effort.h"
#include "kernel/weights.h"

/* Whether the linear programme gives weights that separate a task that is not void. They are
 * initialised only if so. With `thorough`, a "no" from floating point is checked exactly too. */
bool pagoda_find(struct weights *weights, const struct task *task, bool thorough,
                 const struct effort *effort);

/* The rule `pagoda` with these weights, as a new string. It keeps them under `label`, unless that
 * is 0. */
char *pagoda_text(const struct weights *weights, const struct problem *problem, unsigned label);

#endif
