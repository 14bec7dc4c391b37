/* The cases of a split on a board. Of the cases that a symmetry of the task maps to each other,
 * only the first, their leader, needs a refutation. */
#ifndef PAGODA_BOARD_REFUTE_CASES_H
#define PAGODA_BOARD_REFUTE_CASES_H

#include "board/engine/symmetry.h"
#include "proof/proof.h"

struct leader {
    size_t key;               /* its number among the keys */
    struct proof *refutation; /* NULL while it is open; freed with the cases */
    int64_t lower;            /* that it proves, for a vacancy */
};

struct cases {
    const struct task *task;
    enum split_kind kind;
    struct set keys; /* a hole or a jump for each case */
    struct group group;
    size_t leader_count;
    struct leader *leaders;
};

/* A case for each jump that can be first, or last. The task must outlive the cases. */
void cases_init_jumps(struct cases *cases, const struct task *task, enum split_kind kind);

/* A case for each hole that is free in `marks`. The task has exactly one extra peg, and its
 * symmetries keep `marks`. */
void cases_init_finish(struct cases *cases, const struct task *task, const char *marks);

/* A case for each vacancy of a first task that leaves it to the player. */
void cases_init_vacancy(struct cases *cases, const struct task *task);

/* Cases that are all zeros may be cleared. */
void cases_clear(struct cases *cases);

/* Initialises `task` as what a leader must refute. */
void cases_task(const struct cases *cases, size_t leader, struct task *task);

size_t cases_open(const struct cases *cases);

/* The whole split, once no case is open. A split on the finish takes over `otherwise`. */
struct proof *cases_proof(const struct cases *cases, struct proof *otherwise);

#endif
