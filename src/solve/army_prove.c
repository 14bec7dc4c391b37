/* Can an army reach its targets? */
#include "army/weights/golden.h"
#include "army/weights/greedy.h"
#include "solve/portfolio.h"
#include "solve/strategies.h"

#include <stdlib.h>

enum { CASES_WORK = 10000, BRANCH_SHARE = 4 };

static void prove_by_golden(struct portfolio *portfolio)
{
    const struct task *task = &portfolio->task;
    if (!portfolio_refute(portfolio, golden_refute(task, ENDLESS_WORK, portfolio->effort)) &&
        !portfolio_refute(portfolio, golden_refute_cases(task, CASES_WORK, portfolio->effort)))
        answer_note(portfolio->answer, "Golden weights do not show the army to be too light.");
}

/* Branching refutes on a bounded ground, and now and then comes on a play. Says whether it has
 * shown that there is no play to look for. */
static bool branch(struct portfolio *portfolio)
{
    if (portfolio_branch(portfolio, portfolio->turn / BRANCH_SHARE) != TREE_DONE ||
        portfolio->has_play)
        return false;
    int64_t lower = army_tree_lower(portfolio->tree);
    char *refutation = portfolio_tree_proof(portfolio, lower);
    if (refutation && portfolio_certify(portfolio, lower, refutation) && lower != UNBOUNDED)
        portfolio_is_hopeless(portfolio, lower);
    free(refutation);
    return true;
}

static bool needs_too_many(struct portfolio *portfolio)
{
    int64_t lower;
    char *refutation = greedy_bound(&portfolio->task, &lower, portfolio->effort);
    bool hopeless = portfolio_is_hopeless(portfolio, lower);
    if (hopeless)
        portfolio_certify(portfolio, lower, refutation);
    free(refutation);
    return hopeless;
}

static void take_turns(struct portfolio *portfolio, bool only_search)
{
    while (!portfolio->has_play && portfolio_go_on(portfolio)) {
        portfolio_search(portfolio, portfolio->search, UNBOUNDED, portfolio->turn);
        if (!portfolio->has_play && !only_search &&
            (portfolio_weigh_cases(portfolio) ||
             (portfolio->spent == 0 && needs_too_many(portfolio)) || branch(portfolio)))
            return;
    }
    if (portfolio->has_play)
        answer_certify(portfolio->answer, portfolio->problem,
                       (struct claim){.kind = CLAIM_SOLVABLE}, &portfolio->play, NULL,
                       portfolio->effort);
}

void army_prove(struct answer *answer, const struct problem *problem,
                const struct question *question, const struct effort *effort)
{
    struct portfolio portfolio;
    portfolio_init(&portfolio, answer, problem, effort);
    if (question->method == METHOD_GOLDEN)
        prove_by_golden(&portfolio);
    else if (question->method == METHOD_PLAY || !portfolio_weigh(&portfolio))
        take_turns(&portfolio, question->method == METHOD_PLAY);
    portfolio_clear(&portfolio);
}
