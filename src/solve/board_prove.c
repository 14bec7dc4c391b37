#include "board/refute/arguments.h"
#include "solve/advice.h"
#include "solve/fewest_pegs.h"
#include "solve/schedule.h"
#include "solve/strategies.h"

/* The parts share the number of pegs that the goal allows. */
static void settle_by_count(struct finding *finding, const struct problem *problem,
                            enum method method, const struct effort *effort)
{
    struct fewest_pegs fewest;
    fewest_pegs_init(&fewest, problem, problem->most, method);
    while (fewest_pegs_round(&fewest, effort))
        continue;
    *finding = (struct finding){.outcome = OUTCOME_UNKNOWN};
    fewest_pegs_play(&fewest, &finding->play);
    if (fewest.upper <= problem->most) {
        finding->outcome = OUTCOME_PLAY;
    } else if (fewest.lower > problem->most) {
        finding->outcome = OUTCOME_REFUTED;
        finding->refutation = fewest_pegs_refutation(&fewest);
    }
    fewest_pegs_clear(&fewest);
}

static bool is_search(enum method method)
{
    return method_allows(method, METHOD_PLAY) || method == METHOD_EXHAUST;
}

static void settle(struct schedule *schedule, const struct effort *effort)
{
    const struct task *task = &schedule->task;
    struct parts parts;
    parts_init(&parts, task);
    if (parts.count <= 1 || !is_search(schedule->method)) {
        schedule_pursue(schedule, ANY_WORK, effort);
    } else {
        finding_clear(&schedule->finding);
        if (task->problem->most == ANY_NUMBER)
            parts_settle(&schedule->finding, task, &parts, schedule->method, effort);
        else
            settle_by_count(&schedule->finding, task->problem, schedule->method, effort);
    }
    parts_clear(&parts);
}

void board_prove(struct answer *answer, const struct problem *problem,
                 const struct question *question, const struct effort *effort)
{
    struct task task;
    struct schedule schedule;
    task_init(&task, problem, MEASURE_NONE, 0);
    schedule_init(&schedule, &task, question->method, effort);
    const struct finding *finding = &schedule.finding;
    if (finding->outcome == OUTCOME_UNKNOWN)
        settle(&schedule, effort);

    if (finding->outcome == OUTCOME_PLAY)
        answer_certify(answer, problem, (struct claim){.kind = CLAIM_SOLVABLE}, &finding->play,
                       NULL, effort);
    else if (finding->outcome == OUTCOME_REFUTED)
        answer_certify(answer, problem, (struct claim){.kind = CLAIM_IMPOSSIBLE}, NULL,
                       finding->refutation, effort);
    else if (finding->learnt)
        answer_note(answer, "%s", finding->learnt);

    if (question->advise && answer_verdict(answer) == VERDICT_IMPOSSIBLE)
        advise(answer, problem, effort);
    schedule_clear(&schedule);
    task_clear(&task);
}
