/* Splits on the first or the last jump, whose cases have a new start or a new goal. */
#ifndef PAGODA_SHOW_EXPLAIN_SPLIT_H
#define PAGODA_SHOW_EXPLAIN_SPLIT_H

#include "show/explain/explainer.h"

bool is_peeling(const struct proof *node);

/* Counts the jump of a case, and draws it in the explainer's story. */
void peel(struct explainer *explainer, const struct proof *split, size_t index,
          const struct task *task, const struct task *narrowed);

/* If jumps have just been peeled: shows them, and what the task in hand now starts from and aims
 * for. */
void show_peeled(struct explainer *explainer);

#endif
