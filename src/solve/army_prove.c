/* Can an army reach its targets? */
#include "army/weights/golden.h"
#include "army/weights/greedy.h"
#include "solve/portfolio.h"
#include "solve/strategies.h"

#include <stdlib.h>

enum { CASES_WORK = 10000, BRANCH_SHARE = 4 };

static void prove_by_golden(struct campaign *campaign)
{
    const struct task *task = &campaign->task;
    if (!campaign_refute(campaign, golden_refute(task, ENDLESS_WORK, campaign->effort)) &&
        !campaign_refute(campaign, golden_refute_cases(task, CASES_WORK, campaign->effort)))
        answer_note(campaign->answer, "Golden weights do not show the army to be too light.");
}

/* Branching refutes on a bounded ground, and now and then comes on a play. Says whether it has
 * shown that there is no play to look for. */
static bool branch(struct campaign *campaign)
{
    if (campaign_branch(campaign, campaign->turn / BRANCH_SHARE) != TREE_DONE || campaign->has_play)
        return false;
    int64_t lower = army_tree_lower(campaign->tree);
    char *refutation = campaign_tree_proof(campaign, lower);
    if (refutation && campaign_certify(campaign, lower, refutation) && lower != UNBOUNDED)
        campaign_is_hopeless(campaign, lower);
    free(refutation);
    return true;
}

static bool needs_too_many(struct campaign *campaign)
{
    int64_t lower;
    char *refutation = greedy_bound(&campaign->task, &lower, campaign->effort);
    bool hopeless = campaign_is_hopeless(campaign, lower);
    if (hopeless)
        campaign_certify(campaign, lower, refutation);
    free(refutation);
    return hopeless;
}

static void take_turns(struct campaign *campaign, bool only_search)
{
    while (!campaign->has_play && campaign_go_on(campaign)) {
        campaign_search(campaign, campaign->search, UNBOUNDED, campaign->turn);
        if (!campaign->has_play && !only_search &&
            (campaign_weigh_cases(campaign) || (campaign->spent == 0 && needs_too_many(campaign)) ||
             branch(campaign)))
            return;
    }
    if (campaign->has_play)
        answer_certify(campaign->answer, campaign->problem, (struct claim){.kind = CLAIM_SOLVABLE},
                       &campaign->play, NULL, campaign->effort);
}

void army_prove(struct answer *answer, const struct problem *problem,
                const struct question *question, const struct effort *effort)
{
    struct campaign campaign;
    campaign_init(&campaign, answer, problem, effort);
    if (question->method == METHOD_GOLDEN)
        prove_by_golden(&campaign);
    else if (question->method == METHOD_PLAY || !campaign_weigh(&campaign))
        take_turns(&campaign, question->method == METHOD_PLAY);
    campaign_clear(&campaign);
}
