#include "solve/jobs/work.h"

#include "solve/scheduler.h"

#include <stdlib.h>

static const double SEARCH_SHARE = 0.8; /* of the time; the rest is for the kernel */

static void take_findings(struct job_part *part, const struct job *job, struct subproblem *found,
                          const struct effort *effort)
{
    const struct problem *problem = job->task.problem;
    const int64_t enough = subproblem_enough(found);
    if (found->lower > 0)
        job_part_refute(part, problem, found->lower < enough ? found->lower : enough,
                        found->refutation);
    if (found->upper == UNBOUNDED)
        return;
    for (uint32_t hole = 0; hole < problem->board.hole_count; hole++)
        if (job->task.start[hole] != problem->start[hole])
            found->play.vacancy = hole;
    if (job->question.measure == MEASURE_NONE)
        answer_certify(&part->answer, problem, (struct claim){.kind = CLAIM_SOLVABLE}, &found->play,
                       NULL, effort);
    else
        answer_certify_bounds(&part->answer, problem, job->question.measure, &found->play, 0,
                              found->upper == 0 ? found->refutation : NULL, effort);
}

void job_work(struct job_part *part, const struct job *job, const struct effort *effort)
{
    if (job->scope == SCOPE_WHOLE) {
        solve(&part->answer, job->task.problem, &job->question, effort);
        return;
    }
    struct allowance allowance = {effort->memory};
    const struct request request = {job->question, ROLE_BOTH, {0, job->bound}, &allowance};
    const struct effort search = effort_part(effort, SEARCH_SHARE);
    struct schedule *schedule = schedule_new(&job->task, &request);
    schedule_run(schedule, ANY_TICKS, &search);
    schedule_stop(schedule);
    note_shortfall(&part->answer, schedule);
    take_findings(part, job, &schedule->subproblem, effort);
    schedule_free(schedule);
    struct fault fault;
    if (job_part_check(part, job, effort, &fault))
        return;
    answer_note(&part->answer, "A proof was found but not confirmed: %s.", fault.reason);
    free(part->refutation);
    part->refutation = NULL;
}
