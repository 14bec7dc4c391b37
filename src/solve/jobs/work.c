#include "solve/jobs/work.h"

struct worker {
    struct job_part *part;
    const struct job *job;
    const struct effort *effort;
};

/* A play of the case is one of the whole problem. If no count is lower, that is settled. */
static void keep_play(const struct worker *worker, struct subproblem *found)
{
    struct answer *answer = &worker->part->answer;
    const struct problem *problem = found->task.problem;
    const enum measure measure = worker->job->question.measure;
    if (found->upper == UNBOUNDED || found->upper == answer_upper(answer))
        return;
    if (job_vacancy(worker->job) != NO_HOLE)
        found->play.vacancy = job_vacancy(worker->job);
    if (measure == MEASURE_NONE)
        answer_certify(answer, problem, (struct claim){.kind = CLAIM_SOLVABLE}, &found->play, NULL,
                       worker->effort);
    else
        certify_play(answer, worker->job, &found->play, worker->effort);
}

static bool keep(void *context, struct subproblem *found, int64_t lower,
                 const struct proof *refutation)
{
    const struct worker *worker = context;
    struct job_part *part = worker->part, better = {0};
    keep_play(worker, found);
    /* On a board a refutation may not serve for a lower bound as it stands. */
    if (found->task.problem->is_army && lower > subproblem_enough(found))
        lower = subproblem_enough(found);
    if (lower <= part->lower || (refutation->rule == RULE_VOID && lower != UNBOUNDED))
        return true;
    struct effort grace = *worker->effort;
    struct fault fault;
    grace.deadline += GRACE_SECONDS;
    job_part_refute(&better, found->task.problem, lower, refutation);
    const bool holds = job_part_check(&better, worker->job, &grace, &fault);
    if (holds)
        job_part_take_refutation(part, &better);
    else
        answer_note(&part->answer, "A proof was found but not confirmed: %s.", fault.reason);
    job_part_clear(&better);
    return holds;
}

void job_work(struct job_part *part, const struct job *job, const struct effort *effort)
{
    if (job->scope == SCOPE_WHOLE) {
        solve(&part->answer, job->task.problem, &job->question, effort);
        return;
    }
    /* All the finishes of a start are checked by moves. That could take far longer than it took to
     * show by jumps that one of them has no play. No bound above the pegs can be shown by moves. */
    const struct request request = {
        job->question, ROLE_BOTH, .aim = {0, job->bound},
        .keeps_budget =
            job_finish(job) != NO_HOLE &&
            job->bound <= board_count(&job->task.problem->board, job->task.start, MARK_PEG)};
    solve_case(&part->answer, &job->task, request,
               &(struct keeper){keep, &(struct worker){part, job, effort}}, effort);
}
