#include "solve/portfolio.h"

#include "army/linear/rounding.h"
#include "army/weights/census.h"
#include "army/weights/golden.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOMENT = 200000, WEIGHING_SHARE = 8, LONGEST_PLAY = 10000000 };

void portfolio_init(struct portfolio *portfolio, struct answer *answer,
                    const struct problem *problem, const struct effort *effort)
{
    *portfolio = (struct portfolio){.answer = answer, .problem = problem, .effort = effort};
    const struct army *army = &problem->army;
    int64_t soldiers = census(army, &army->soldiers), targets = (int64_t)army->targets.count;
    if (soldiers != UNBOUNDED && soldiers >= targets && census(army, &army->ground) == UNBOUNDED)
        task_init(&portfolio->task, problem, MEASURE_JUMPS, soldiers - targets + 1);
    else
        task_init(&portfolio->task, problem, MEASURE_NONE, 0);
    portfolio->has_play = task_starts_at_goal(&portfolio->task);
    play_init(&portfolio->play, problem->army.dimension);
    portfolio->search = army_search_new(problem);
}

void portfolio_clear(struct portfolio *portfolio)
{
    army_tree_free(portfolio->tree);
    army_search_free(portfolio->search);
    play_clear(&portfolio->play);
    task_clear(&portfolio->task);
}

bool portfolio_go_on(struct portfolio *portfolio)
{
    portfolio->spent += portfolio->turn;
    portfolio->turn = FIRST_TURN + portfolio->spent / 2;
    if (portfolio->turn > LONGEST_TURN)
        portfolio->turn = LONGEST_TURN;
    return !effort_spent(portfolio->effort);
}

bool portfolio_is_hopeless(const struct portfolio *portfolio, int64_t lower)
{
    const struct task *task = &portfolio->task;
    if (task_is_outrun(task, lower)) {
        answer_note(portfolio->answer,
                    "The army has %" PRId64 " soldiers, enough for only %" PRId64 " jumps. No rule "
                    "counts soldiers on endless ground; draw it as a finite board to settle it.",
                    task->budget + (int64_t)task->targets.count, task->budget);
        return true;
    }
    if (lower > LONGEST_PLAY)
        answer_note(portfolio->answer, "The search does not try for plays of over %d jumps.",
                    LONGEST_PLAY);
    return lower > LONGEST_PLAY;
}

bool portfolio_certify(const struct portfolio *portfolio, int64_t lower, const char *refutation)
{
    if (lower == UNBOUNDED)
        return answer_certify(portfolio->answer, portfolio->problem,
                              (struct claim){.kind = CLAIM_IMPOSSIBLE}, NULL, refutation,
                              portfolio->effort);
    return answer_certify_bounds(portfolio->answer, portfolio->problem, MEASURE_JUMPS,
                                 portfolio->has_play ? &portfolio->play : NULL, lower, refutation,
                                 portfolio->effort);
}

bool portfolio_refute(struct portfolio *portfolio, char *refutation)
{
    bool refuted = refutation && portfolio_certify(portfolio, UNBOUNDED, refutation);
    free(refutation);
    return refuted;
}

bool portfolio_weigh(struct portfolio *portfolio)
{
    return portfolio_refute(portfolio, golden_refute(&portfolio->task, MOMENT, portfolio->effort));
}

bool portfolio_weigh_cases(struct portfolio *portfolio)
{
    int64_t work = FIRST_TURN + portfolio->spent / WEIGHING_SHARE;
    if (portfolio->has_play || work < 2 * portfolio->weighed)
        return false;
    portfolio->weighed = work;
    return portfolio_refute(portfolio,
                            golden_refute_cases(&portfolio->task, work, portfolio->effort));
}

void portfolio_search(struct portfolio *portfolio, struct army_search *search, int64_t most,
                      int64_t work)
{
    portfolio->has_play |= army_search_run(search, most, work, portfolio->effort, &portfolio->play);
}

enum tree_state portfolio_branch(struct portfolio *portfolio, int64_t work)
{
    if (!portfolio->tree)
        portfolio->tree = army_tree_new(&portfolio->task, portfolio->effort);
    if (portfolio->has_play)
        army_tree_limit(portfolio->tree, (int64_t)portfolio->play.length);
    enum tree_state state = army_tree_grow(portfolio->tree, work, portfolio->effort);
    const struct play *play = army_tree_play(portfolio->tree);
    if (play && (!portfolio->has_play || play->length < portfolio->play.length)) {
        play_clear(&portfolio->play);
        play_init(&portfolio->play, play->width);
        for (size_t i = 0; i < play->length; i++)
            play_append(&portfolio->play, play_jump(play, i));
        portfolio->has_play = true;
    }
    return state;
}

char *portfolio_tree_proof(const struct portfolio *portfolio, int64_t lower)
{
    struct text text;
    bool written = army_tree_write(portfolio->tree, lower, NULL, text_open(&text));
    char *refutation = text_close(&text);
    if (written)
        return refutation;
    answer_note(portfolio->answer, "A proof by cases could not be put into exact numbers.");
    free(refutation);
    return NULL;
}
