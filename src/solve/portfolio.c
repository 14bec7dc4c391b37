#include "solve/portfolio.h"

#include "army/linear/rounding.h"
#include "army/weights/census.h"
#include "army/weights/golden.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOMENT = 200000, WEIGHING_SHARE = 8, LONGEST_PLAY = 10000000 };

void campaign_init(struct campaign *campaign, struct answer *answer, const struct problem *problem,
                   const struct effort *effort)
{
    *campaign = (struct campaign){.answer = answer, .problem = problem, .effort = effort};
    const struct army *army = &problem->army;
    int64_t soldiers = census(army, &army->soldiers), targets = (int64_t)army->targets.count;
    if (soldiers != UNBOUNDED && soldiers >= targets && census(army, &army->ground) == UNBOUNDED)
        task_init(&campaign->task, problem, MEASURE_JUMPS, soldiers - targets + 1);
    else
        task_init(&campaign->task, problem, MEASURE_NONE, 0);
    campaign->has_play = task_starts_at_goal(&campaign->task);
    play_init(&campaign->play, problem->army.dimension);
    campaign->search = army_search_new(problem);
}

void campaign_clear(struct campaign *campaign)
{
    army_tree_free(campaign->tree);
    army_search_free(campaign->search);
    play_clear(&campaign->play);
    task_clear(&campaign->task);
}

bool campaign_go_on(struct campaign *campaign)
{
    campaign->spent += campaign->turn;
    campaign->turn = FIRST_TURN + campaign->spent / 2;
    if (campaign->turn > LONGEST_TURN)
        campaign->turn = LONGEST_TURN;
    return !effort_spent(campaign->effort);
}

bool campaign_is_hopeless(const struct campaign *campaign, int64_t lower)
{
    const struct task *task = &campaign->task;
    if (task_is_outrun(task, lower)) {
        answer_note(campaign->answer,
                    "The army has %" PRId64 " soldiers, enough for only %" PRId64 " jumps. No rule "
                    "counts soldiers on endless ground; draw it as a finite board to settle it.",
                    task->budget + (int64_t)task->targets.count, task->budget);
        return true;
    }
    if (lower > LONGEST_PLAY)
        answer_note(campaign->answer, "The search does not try for plays of over %d jumps.",
                    LONGEST_PLAY);
    return lower > LONGEST_PLAY;
}

bool campaign_certify(const struct campaign *campaign, int64_t lower, const char *refutation)
{
    if (lower == UNBOUNDED)
        return answer_certify(campaign->answer, campaign->problem,
                              (struct claim){.kind = CLAIM_IMPOSSIBLE}, NULL, refutation,
                              campaign->effort);
    return answer_certify_bounds(campaign->answer, campaign->problem, MEASURE_JUMPS,
                                 campaign->has_play ? &campaign->play : NULL, lower, refutation,
                                 campaign->effort);
}

bool campaign_refute(struct campaign *campaign, char *refutation)
{
    bool refuted = refutation && campaign_certify(campaign, UNBOUNDED, refutation);
    free(refutation);
    return refuted;
}

bool campaign_weigh(struct campaign *campaign)
{
    return campaign_refute(campaign, golden_refute(&campaign->task, MOMENT, campaign->effort));
}

bool campaign_weigh_cases(struct campaign *campaign)
{
    int64_t work = FIRST_TURN + campaign->spent / WEIGHING_SHARE;
    if (campaign->has_play || work < 2 * campaign->weighed)
        return false;
    campaign->weighed = work;
    return campaign_refute(campaign, golden_refute_cases(&campaign->task, work, campaign->effort));
}

void campaign_search(struct campaign *campaign, struct army_search *search, int64_t most,
                     int64_t work)
{
    campaign->has_play |= army_search_run(search, most, work, campaign->effort, &campaign->play);
}

enum tree_state campaign_branch(struct campaign *campaign, int64_t work)
{
    if (!campaign->tree)
        campaign->tree = army_tree_new(&campaign->task, campaign->effort);
    if (campaign->has_play)
        army_tree_limit(campaign->tree, (int64_t)campaign->play.length);
    enum tree_state state = army_tree_grow(campaign->tree, work, campaign->effort);
    const struct play *play = army_tree_play(campaign->tree);
    if (play && (!campaign->has_play || play->length < campaign->play.length)) {
        play_clear(&campaign->play);
        play_init(&campaign->play, play->width);
        for (size_t i = 0; i < play->length; i++)
            play_append(&campaign->play, play_jump(play, i));
        campaign->has_play = true;
    }
    return state;
}

char *campaign_tree_proof(const struct campaign *campaign, int64_t lower)
{
    struct text text;
    bool written = army_tree_write(campaign->tree, lower, NULL, text_open(&text));
    char *refutation = text_close(&text);
    if (written)
        return refutation;
    answer_note(campaign->answer, "A proof by cases could not be put into exact numbers.");
    free(refutation);
    return NULL;
}
