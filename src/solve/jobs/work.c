#include "solve/jobs/work.h"

#include "solve/portfolio.h"
#include "solve/schedule.h"

#include <stdlib.h>

static const double SEARCH_SHARE = 0.8;         /* of the time; the rest is for the kernel */
enum { GUIDED_SHARE = 4, UNGUIDED_SHARE = 16 }; /* of a turn, for plays, beside the branching */

static void work_on_board(struct job_part *part, const struct job *job, const struct effort *search,
                          const struct effort *effort)
{
    struct schedule schedule;
    schedule_init(&schedule, &job->task, job->question.method, search);
    schedule_pursue(&schedule, ANY_WORK, search);
    struct finding *finding = &schedule.finding;
    if (finding->outcome == OUTCOME_PLAY) {
        answer_certify(&part->answer, job->task.problem, (struct claim){.kind = CLAIM_SOLVABLE},
                       &finding->play, NULL, effort);
    } else if (finding->outcome == OUTCOME_REFUTED) {
        part->refutation = finding->refutation;
        part->lower = UNBOUNDED;
        finding->refutation = NULL;
    } else if (finding->learnt) {
        answer_note(&part->answer, "%s", finding->learnt);
    }
    schedule_clear(&schedule);
}

/* There is no use in proving more than this. */
static int64_t enough(const struct portfolio *portfolio, const struct job *job)
{
    const int64_t length = portfolio->has_play ? (int64_t)portfolio->play.length : UNBOUNDED;
    return length < job->bound ? length : job->bound;
}

static bool is_open(const struct portfolio *portfolio, const struct job *job)
{
    return army_tree_lower(portfolio->tree) < enough(portfolio, job);
}

/* If the case holds a play below the job's bound, only finding it can finish the job. */
static void branch_and_search(struct portfolio *portfolio, const struct job *job)
{
    struct army_search *guided = army_search_new(portfolio->problem);
    for (size_t turn = 0; is_open(portfolio, job) && portfolio_go_on(portfolio); turn++) {
        portfolio_branch(portfolio, portfolio->turn);
        if (is_open(portfolio, job) && army_tree_guide(portfolio->tree, turn, guided))
            portfolio_search(portfolio, guided, army_tree_lower(portfolio->tree),
                             portfolio->turn / GUIDED_SHARE);
        const int64_t most = enough(portfolio, job);
        if (is_open(portfolio, job))
            portfolio_search(portfolio, portfolio->search, most == UNBOUNDED ? most : most - 1,
                             portfolio->turn / UNGUIDED_SHARE);
    }
    army_search_free(guided);
}

static void work_on_army(struct job_part *part, const struct job *job, const struct effort *search,
                         const struct effort *effort)
{
    struct portfolio portfolio;
    portfolio_init(&portfolio, &part->answer, job->task.problem, search);
    portfolio.tree = army_tree_new(&job->task, search);
    army_tree_limit(portfolio.tree, job->bound);
    branch_and_search(&portfolio, job);
    part->lower =
        is_open(&portfolio, job) ? army_tree_lower(portfolio.tree) : enough(&portfolio, job);
    if (part->lower > 0)
        part->refutation = portfolio_tree_proof(&portfolio, part->lower);
    if (portfolio.has_play)
        answer_certify_bounds(&part->answer, job->task.problem, MEASURE_JUMPS, &portfolio.play, 0,
                              portfolio.play.length ? NULL : "void\n", effort);
    portfolio_clear(&portfolio);
}

void job_work(struct job_part *part, const struct job *job, const struct effort *effort)
{
    if (job->scope == SCOPE_WHOLE) {
        solve(&part->answer, job->task.problem, &job->question, effort);
        return;
    }
    const struct effort search = effort_part(effort, SEARCH_SHARE);
    (job->task.problem->is_army ? work_on_army : work_on_board)(part, job, &search, effort);
    struct fault fault;
    if (job_part_check(part, job, effort, &fault))
        return;
    answer_note(&part->answer, "A proof was found but not confirmed: %s.", fault.reason);
    free(part->refutation);
    part->refutation = NULL;
}
