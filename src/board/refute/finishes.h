/* A goal with one extra peg on any of several holes, taken hole by hole: a colouring disposes of
 * most, and each of the others may need an argument of its own. */
#ifndef PAGODA_BOARD_REFUTE_FINISHES_H
#define PAGODA_BOARD_REFUTE_FINISHES_H

#include "board/refute/arguments.h"
#include "board/refute/cases.h"

struct ends {
    struct cases cases;
    char *otherwise; /* refutes the holes that have no case */
    unsigned kept;   /* weightings that serve several cases */
};

bool task_has_ends(const struct task *task);

/* Marks empty the ends that are not of the start's class. That loses no solution. */
void narrow_ends(struct task *task, const uint64_t *class_of);

/* For a task that has ends and outlives them. Closes the cases that can be refuted at once. */
void ends_init(struct ends *ends, const struct task *task, const uint64_t *class_of,
               enum method method, const struct effort *effort);
void ends_clear(struct ends *ends);

/* Each of these closes what cases it can. */
void ends_by_weights(struct ends *ends, enum method method, const struct effort *effort);
void ends_by_argument(struct ends *ends, argument *argue, enum method method,
                      const struct effort *effort);

/* The refutation of the task as a new string, or NULL while a case is open. */
char *ends_text(const struct ends *ends);

#endif
