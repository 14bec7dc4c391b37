#include "solve/jobs/work.h"

#include "solve/portfolio.h"
#include "solve/schedule.h"

#include <stdlib.h>

static const double SEARCH_SHARE = 0.8;         /* of the time; the rest is for the kernel */
enum { GUIDED_SHARE = 4, UNGUIDED_SHARE = 16 }; /* of a turn, for plays, beside the branching */

static void work_on_board(struct job_part *part, const struct job *job, const struct effort *search,
                          const struct effort *effort)
{
    struct inquiry inquiry;
    inquiry_init(&inquiry, &job->task, job->question.method, search);
    inquiry_pursue(&inquiry, ANY_WORK, search);
    struct finding *finding = &inquiry.finding;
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
    inquiry_clear(&inquiry);
}

/* There is no use in proving more than this. */
static int64_t enough(const struct campaign *campaign, const struct job *job)
{
    const int64_t length = campaign->has_play ? (int64_t)campaign->play.length : UNBOUNDED;
    return length < job->bound ? length : job->bound;
}

static bool is_open(const struct campaign *campaign, const struct job *job)
{
    return army_tree_lower(campaign->tree) < enough(campaign, job);
}

/* If the case holds a play below the job's bound, only finding it can finish the job. */
static void branch_and_search(struct campaign *campaign, const struct job *job)
{
    struct army_search *guided = army_search_new(campaign->problem);
    for (size_t turn = 0; is_open(campaign, job) && campaign_go_on(campaign); turn++) {
        campaign_branch(campaign, campaign->turn);
        if (is_open(campaign, job) && army_tree_guide(campaign->tree, turn, guided))
            campaign_search(campaign, guided, army_tree_lower(campaign->tree),
                            campaign->turn / GUIDED_SHARE);
        const int64_t most = enough(campaign, job);
        if (is_open(campaign, job))
            campaign_search(campaign, campaign->search, most == UNBOUNDED ? most : most - 1,
                            campaign->turn / UNGUIDED_SHARE);
    }
    army_search_free(guided);
}

static void work_on_army(struct job_part *part, const struct job *job, const struct effort *search,
                         const struct effort *effort)
{
    struct campaign campaign;
    campaign_init(&campaign, &part->answer, job->task.problem, search);
    campaign.tree = army_tree_new(&job->task, search);
    army_tree_limit(campaign.tree, job->bound);
    branch_and_search(&campaign, job);
    part->lower = is_open(&campaign, job) ? army_tree_lower(campaign.tree) : enough(&campaign, job);
    if (part->lower > 0)
        part->refutation = campaign_tree_proof(&campaign, part->lower);
    if (campaign.has_play)
        answer_certify_bounds(&part->answer, job->task.problem, MEASURE_JUMPS, &campaign.play, 0,
                              campaign.play.length ? NULL : "void\n", effort);
    campaign_clear(&campaign);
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
