/* Pagoda functions for a certificate: small integers, few of them not zero, and symmetric. */
#ifndef PAGODA_BOARD_REFUTE_PAGODA_H
#define PAGODA_BOARD_REFUTE_PAGODA_H

#include "base/effort.h"
#include "proof/proof.h"

/* NULL if the linear programme gives no weights that refute the task, which is not void. With
 * `thorough`, a "no" from floating point is checked exactly too. */
struct proof *pagoda_refutation(const struct task *task, bool thorough,
                                const struct effort *effort);

#endif
