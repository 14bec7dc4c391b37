/* The refutations that a person can follow, for one task on a board, cheapest first. Each uses only
 * what the method allows, and gives a string that the caller frees, or NULL. */
#ifndef PAGODA_BOARD_REFUTE_ARGUMENTS_H
#define PAGODA_BOARD_REFUTE_ARGUMENTS_H

#include "base/effort.h"
#include "kernel/weights.h"
#include "proof/question.h"

enum { FINISH_LEMMA = 1 }; /* the label that these arguments leave to a split around them */

static inline bool method_allows(enum method method, enum method kind)
{
    return method == METHOD_ANY || method == kind;
}

/* `void`, a colouring, golden weights where they are the natural proof, or that no jump can be
 * first or last. Linear in the size of the board. The start is no goal, and `class_of` comes from
 * classes_find. */
char *argue_at_once(const struct task *task, const uint64_t *class_of, enum method method,
                    const struct effort *effort);

/* Golden weights or one linear programme. The weights are initialised only if this succeeds. */
bool argue_by_weights(struct weights *weights, const struct task *task, enum method method,
                      const struct effort *effort);

typedef char *argument(const struct task *task, enum method method, const struct effort *effort);

/* A pattern like the SAX count, or a small split on first and last jumps that ends in pagodas and
 * such patterns. */
argument argue_by_cases;

/* The same with many more kinds of term, which takes about ten times as long. */
argument argue_by_rich_pattern;

/* That the state equation has no solution in integers, perhaps after a small split on first and
 * last jumps. The proof is long, but far shorter than an enumeration that takes as much time. */
argument argue_by_branching;

#endif
