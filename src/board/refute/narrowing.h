/* A goal with one extra peg on any of several holes, of which a colouring rules out most. A
 * weighting must allow for the lightest finish, so it prunes much more once those are split off. */
#ifndef PAGODA_BOARD_REFUTE_NARROWING_H
#define PAGODA_BOARD_REFUTE_NARROWING_H

#include "base/effort.h"
#include "board/refute/cases.h"

bool task_has_finishes(const struct task *task);

/* Marks empty the finishes that are not of the start's class. That loses no solution. */
void narrow_finishes(struct task *task, const uint64_t *class_of);

/* Initialises a case for each finish that the classes leave, or for all if those are NULL. Returns
 * the refutation of the rest. The task has finishes, and must outlive the cases. */
struct proof *split_finishes(struct cases *cases, const struct task *task, const uint64_t *class_of,
                             const struct effort *effort);

struct narrowing {
    struct task task;   /* without those holes, and not void */
    struct cases cases; /* that refute them; none if the task is as it was */
};

/* Narrows a task that is not void, if that is wanted and worth while. The task must outlive it. */
void narrowing_init(struct narrowing *narrowing, const struct task *task, bool is_wanted);
void narrowing_clear(struct narrowing *narrowing);

/* Takes over a refutation of the narrow task, and gives one of the whole. */
struct proof *narrowing_refutation(const struct narrowing *narrowing, struct proof *refutation);

#endif
