#include "board/refute/narrowing.h"

#include "base/tuning.h"
#include "board/engine/classes.h"
#include "board/refute/colouring.h"
#include "kernel/memory.h"

#include <stdlib.h>

/* Each hole that is ruled out takes a colouring of every hole. */
enum { MOST_NUMBERS = 1 << 16 };

bool task_has_finishes(const struct task *task)
{
    const struct range extra = task_extra_pegs(task);
    return extra.low == 1 && extra.high == 1;
}

void narrow_finishes(struct task *task, const uint64_t *class_of)
{
    if (!task_has_finishes(task))
        return;
    const uint64_t missing = classes_missing(class_of, task);
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        if (task->goal[hole] == MARK_FREE && class_of[hole] != missing)
            task->goal[hole] = MARK_EMPTY;
}

struct proof *split_finishes(struct cases *cases, const struct task *task, const uint64_t *class_of,
                             const struct effort *effort)
{
    struct task narrow, rest;
    task_copy(&narrow, task);
    task_copy(&rest, task);
    if (class_of)
        narrow_finishes(&narrow, class_of);
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        if (narrow.goal[hole] == MARK_FREE)
            rest.goal[hole] = MARK_EMPTY;
    struct proof *otherwise =
        task_is_void(&rest) ? NULL : colouring_refutation(&rest, class_of, effort);
    cases_init_finish(cases, task, otherwise ? narrow.goal : task->goal);
    task_clear(&narrow);
    task_clear(&rest);
    return otherwise ? otherwise : proof_new(RULE_VOID);
}

/* Whether a colouring refutes each hole that the narrow task has lost. */
static bool split_off(struct cases *cases, const struct task *task, const struct task *narrow,
                      const uint64_t *class_of)
{
    char *ruled_out = allocate(task->problem->board.hole_count, 1);
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        ruled_out[hole] = narrow->goal[hole] == task->goal[hole] ? MARK_EMPTY : MARK_FREE;
    cases_init_finish(cases, task, ruled_out);
    free(ruled_out);
    for (size_t i = 0; i < cases->leader_count; i++) {
        struct task finish;
        cases_task(cases, i, &finish);
        cases->leaders[i].refutation = colouring_refutation(&finish, class_of, &endless_effort);
        task_clear(&finish);
    }
    return cases_open(cases) == 0;
}

void narrowing_init(struct narrowing *narrowing, const struct task *task, bool is_wanted)
{
    const struct board *board = &task->problem->board;
    *narrowing = (struct narrowing){0};
    task_copy(&narrowing->task, task);
    if (!is_wanted || !task_has_finishes(task) ||
        (uint64_t)board->hole_count * board_count(board, task->goal, MARK_FREE) > MOST_NUMBERS ||
        board_count(board, task->start, MARK_PEG) < NARROWING_PEGS)
        return;
    uint64_t *class_of = classes_find(board, task->start);
    narrow_finishes(&narrowing->task, class_of);
    if (task_is_void(&narrowing->task) ||
        !split_off(&narrowing->cases, task, &narrowing->task, class_of)) {
        narrowing_clear(narrowing);
        narrowing_init(narrowing, task, false);
    }
    free(class_of);
}

void narrowing_clear(struct narrowing *narrowing)
{
    task_clear(&narrowing->task);
    cases_clear(&narrowing->cases);
}

struct proof *narrowing_refutation(const struct narrowing *narrowing, struct proof *refutation)
{
    return narrowing->cases.leader_count ? cases_proof(&narrowing->cases, refutation) : refutation;
}
