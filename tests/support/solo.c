#include "tests/support/solo.h"

#include "kernel/memory.h"
#include "proof/answer.h"
#include "tests/support/tap.h"

#include <math.h>
#include <stdlib.h>

enum { TURN = 1 << 16 };

const struct effort ample = {.deadline = INFINITY, .memory = 1 << 28, .threads = 1};

void solo_init(struct solo *solo, const struct method *method, const struct problem *problem,
               enum measure measure, const struct effort *effort)
{
    *solo = (struct solo){method, {effort->memory}, .memory = effort->memory};
    const struct request request = {
        {.measure = measure}, ROLE_BOTH, {0, UNBOUNDED}, .allowance = &solo->allowance};
    struct task task;
    task_init(&task, problem, problem->is_army ? MEASURE_NONE : measure, MAX_COUNT);
    subproblem_init(&solo->subproblem, &task, &request);
    task_clear(&task);
}

bool solo_clear(struct solo *solo)
{
    if (solo->state && solo->method->clear)
        solo->method->clear(solo->state);
    free(solo->state);
    subproblem_clear(&solo->subproblem);
    return solo->allowance.left == solo->memory;
}

void solo_run(struct solo *solo, uint64_t ticks, const struct effort *effort)
{
    solo->progress = solo->progress == WAITING ? GOING : solo->progress;
    for (uint64_t spent = 0; spent < ticks && solo->progress == GOING &&
                             !solo->subproblem.is_settled && !effort_spent(effort);) {
        struct effort own = effort_branch(effort, &solo->subproblem.is_settled);
        own.meter = &(struct meter){.limit = solo->method->first_attempt ? ticks : ANY_TICKS};
        struct turn turn = {&solo->subproblem, &own, TURN + spent / 2, .is_first = !solo->state,
                            .report = solo->report};
        turn.state = solo->state =
            solo->state ? solo->state : allocate(1, solo->method->state_size + 1);
        solo->progress = solo->method->step(&turn);
        spent += 1 + effort_ticks(&own);
    }
}

static bool is_accepted_as(const struct solo *solo, struct claim claim, const struct play *play,
                           const struct proof *refutation)
{
    struct answer answer = {0};
    const bool accepted =
        answer_certify(&answer, solo->subproblem.task.problem, claim, play, refutation, &ample);
    if (!accepted)
        tap_note("%s", answer.notes);
    answer_clear(&answer);
    return accepted;
}

bool solo_is_sound(struct solo *solo)
{
    const struct subproblem *found = &solo->subproblem;
    const enum measure measure = found->request.question.measure;
    const struct claim low = found->lower == UNBOUNDED
                                 ? (struct claim){.kind = CLAIM_IMPOSSIBLE}
                                 : (struct claim){CLAIM_AT_LEAST, measure, found->lower};
    const struct claim high = {measure ? CLAIM_AT_MOST : CLAIM_SOLVABLE, measure, found->upper};
    return (found->lower == 0 || is_accepted_as(solo, low, NULL, found->refutation)) &&
           (found->upper == UNBOUNDED || is_accepted_as(solo, high, &found->play, NULL));
}
