/* How few jumps take an army to its targets? */
#include "army/linear/backjumping.h"
#include "army/linear/relaxation.h"
#include "army/weights/greedy.h"
#include "base/text.h"
#include "solve/portfolio.h"
#include "solve/strategies.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    FIRST_PLAY_WORK = 30000, /* before the linear program, which may be long */
    SMALL_BOUND = 20,
    SMALL_TREE_TURNS = 5,
    BACKJUMPER_AFTER = 1000000, /* in turns with the same aim */
    BACKJUMPER_TURNS = 8,
    PROOF_SHARE = 8,      /* a bound is banked after this many times the work of its proof */
    BANK_AFTER = 1000000, /* if that is more than this, and so might not fit into the grace */
};

static const double SECONDS_PER_WORK = 1e-6;
static const double LP_SHARE = 0.25; /* of the time */

struct bounding {
    struct portfolio portfolio;
    int64_t lower; /* the best bound whose refutation is written out */
    char *refutation;

    int64_t counted;            /* by the linear program */
    struct army_search *guided; /* by its weights, and later by those of the tree's cases */
    size_t guides;              /* taken from the tree so far */
    int64_t banked_at;

    int64_t aim, aimed_at;         /* the bound that a backjumper would prove, and since when */
    struct backjumper *backjumper; /* NULL until it is laid */
};

/* Takes over a refutation, which may be NULL, if it is of more than the last. */
static void raise_lower(struct bounding *bounding, int64_t lower, char *refutation)
{
    if (!refutation || (bounding->refutation && lower <= bounding->lower)) {
        free(refutation);
        return;
    }
    free(bounding->refutation);
    bounding->lower = lower;
    bounding->refutation = refutation;
}

static void bound_greedily(struct bounding *bounding)
{
    int64_t lower;
    char *refutation = greedy_bound(&bounding->portfolio.task, &lower, bounding->portfolio.effort);
    raise_lower(bounding, lower, refutation);
}

static void bound_by_count(struct bounding *bounding, const struct effort *effort)
{
    struct portfolio *portfolio = &bounding->portfolio;
    struct lp_bound bound;
    lp_bound_find(&bound, &portfolio->task, effort);
    if (bound.shortfall)
        answer_note(portfolio->answer, "The linear program was not solved to the end: %s.",
                    bound.shortfall);
    if (bound.lower > 0) {
        struct text text;
        count_write(text_open(&text), portfolio->problem, &bound.count);
        raise_lower(bounding, bound.lower, text_close(&text));
    }
    if (bound.lower > 0 && bound.lower != UNBOUNDED) {
        bounding->counted = bound.lower;
        army_search_guide(bounding->guided, &bound.count.weights, &bound.count.gain, NULL);
    }
    count_clear(&bound.count);
}

static int64_t best_lower(const struct bounding *bounding)
{
    const struct portfolio *portfolio = &bounding->portfolio;
    int64_t lower = portfolio->tree ? army_tree_lower(portfolio->tree) : 0;
    if (portfolio->has_play && lower > (int64_t)portfolio->play.length)
        return (int64_t)portfolio->play.length;
    return lower > bounding->lower ? lower : bounding->lower;
}

static bool is_settled(const struct bounding *bounding)
{
    const struct portfolio *portfolio = &bounding->portfolio;
    return best_lower(bounding) ==
           (portfolio->has_play ? (int64_t)portfolio->play.length : UNBOUNDED);
}

/* Takes over a refutation, which may be NULL, and certifies it. */
static bool bank_proof(struct bounding *bounding, int64_t lower, char *refutation)
{
    if (!refutation || !portfolio_certify(&bounding->portfolio, lower, refutation)) {
        free(refutation);
        return false;
    }
    raise_lower(bounding, lower, refutation);
    return true;
}

/* Certifies the tree's bound, if it is the best. */
static bool bank(struct bounding *bounding)
{
    int64_t lower = best_lower(bounding);
    if (lower <= bounding->lower)
        return false;
    bounding->banked_at = bounding->portfolio.spent;
    return bank_proof(bounding, lower, portfolio_tree_proof(&bounding->portfolio, lower));
}

static void conclude(struct bounding *bounding)
{
    const struct portfolio *portfolio = &bounding->portfolio;
    if (bank(bounding))
        return;
    bool has_upper = answer_upper(portfolio->answer) == (int64_t)portfolio->play.length;
    if (answer_lower(portfolio->answer) != bounding->lower || (portfolio->has_play && !has_upper))
        portfolio_certify(&bounding->portfolio, bounding->lower, bounding->refutation);
}

/* Whether the time that is left is needed to write and check a long proof. */
static bool must_conclude(const struct bounding *bounding)
{
    const struct portfolio *portfolio = &bounding->portfolio;
    int64_t work = portfolio->tree ? army_tree_proof_work(portfolio->tree) : 0;
    return work > BANK_AFTER && best_lower(bounding) > bounding->lower &&
           seconds_now() + (double)work * SECONDS_PER_WORK > portfolio->effort->deadline;
}

static void show_progress(const struct bounding *bounding)
{
    const struct portfolio *portfolio = &bounding->portfolio;
    if (portfolio->has_play)
        effort_progress(portfolio->effort, "trying for %" PRId64 " jumps; the best play has %zu",
                        best_lower(bounding), portfolio->play.length);
    else
        effort_progress(portfolio->effort, "trying for %" PRId64 " jumps; no play yet",
                        best_lower(bounding));
}

/* Whether there are weights that say what a play must be like if it is to meet the bound. */
static bool has_guide(struct bounding *bounding)
{
    if (best_lower(bounding) == bounding->counted)
        return true;
    const struct army_tree *tree = bounding->portfolio.tree;
    return tree && army_tree_guide(tree, bounding->guides++, bounding->guided);
}

/* Lays backjumper to a bound at which branching has stalled. */
static void bebackjumper(struct bounding *bounding)
{
    struct portfolio *portfolio = &bounding->portfolio;
    int64_t aim = best_lower(bounding) + 1;
    if (aim != bounding->aim) {
        backjumper_free(bounding->backjumper);
        bounding->backjumper = NULL;
        bounding->aim = aim;
        bounding->aimed_at = portfolio->spent;
    }
    if (portfolio->spent - bounding->aimed_at < BACKJUMPER_AFTER)
        return;
    if (!bounding->backjumper)
        bounding->backjumper = backjumper_new(&portfolio->task, aim, portfolio->effort);
    int64_t work = BACKJUMPER_TURNS * portfolio->turn;
    bank_proof(bounding, aim, backjumper_run(bounding->backjumper, work, &portfolio->play));
}

/* While the linear program's bound stands, the best hope is a play that meets it. Once branching
 * has passed it, the best hope is more branching, and any shorter play within its cases. */
static void take_turn(struct bounding *bounding)
{
    struct portfolio *portfolio = &bounding->portfolio;
    int64_t turn = portfolio->turn;
    bool has_passed = best_lower(bounding) != bounding->counted;
    int64_t aim = has_passed && portfolio->has_play ? (int64_t)portfolio->play.length - 1
                                                    : best_lower(bounding);
    if (has_guide(bounding))
        portfolio_search(portfolio, bounding->guided, aim, has_passed ? turn / 2 : turn);
    if (!is_settled(bounding))
        portfolio_search(portfolio, portfolio->search,
                         portfolio->has_play ? (int64_t)portfolio->play.length - 1 : UNBOUNDED,
                         turn / 4);
    if (!is_settled(bounding))
        portfolio_branch(portfolio, has_passed ? turn : turn / 2);
    if (has_passed && portfolio->has_play && !is_settled(bounding))
        bebackjumper(bounding);
    int64_t proof_work = portfolio->tree ? army_tree_proof_work(portfolio->tree) : 0;
    if (proof_work > BANK_AFTER && !is_settled(bounding) &&
        portfolio->spent - bounding->banked_at > PROOF_SHARE * proof_work)
        bank(bounding);
    show_progress(bounding);
}

/* In the plane a small tree is done sooner than a search can fail. */
static void branch_at_once(struct bounding *bounding)
{
    for (int i = 0; i < SMALL_TREE_TURNS && !is_settled(bounding); i++)
        portfolio_branch(&bounding->portfolio, FIRST_TURN);
}

/* False if the problem was found impossible by golden weights. */
static bool close_the_gap(struct bounding *bounding)
{
    struct portfolio *portfolio = &bounding->portfolio;
    bound_greedily(bounding);
    if (portfolio_weigh_cases(portfolio))
        return false;
    if (portfolio_is_hopeless(portfolio, bounding->lower))
        return true;
    if (!portfolio->has_play)
        portfolio_search(portfolio, portfolio->search, UNBOUNDED, FIRST_PLAY_WORK);
    struct effort part = effort_part(portfolio->effort, LP_SHARE);
    bound_by_count(bounding, &part);
    if (portfolio->problem->army.dimension <= 2 && bounding->lower <= SMALL_BOUND)
        branch_at_once(bounding);
    while (!is_settled(bounding) && !portfolio_is_hopeless(portfolio, best_lower(bounding)) &&
           !must_conclude(bounding) && portfolio_go_on(portfolio)) {
        if (portfolio_weigh_cases(portfolio))
            return false;
        take_turn(bounding);
    }
    return true;
}

static void find_bound(struct bounding *bounding, enum method method)
{
    if (method == METHOD_GREEDY) {
        bound_greedily(bounding);
    } else if (method == METHOD_LP) {
        bound_by_count(bounding, bounding->portfolio.effort);
        if (!bounding->refutation)
            raise_lower(bounding, 0, text_format("void\n"));
    } else if (!close_the_gap(bounding)) {
        return;
    }
    conclude(bounding);
}

void army_bound(struct answer *answer, const struct problem *problem,
                const struct question *question, const struct effort *effort)
{
    struct bounding bounding = {.counted = NO_BOUND, .guided = army_search_new(problem)};
    portfolio_init(&bounding.portfolio, answer, problem, effort);
    if (!portfolio_weigh(&bounding.portfolio))
        find_bound(&bounding, question->method);
    backjumper_free(bounding.backjumper);
    army_search_free(bounding.guided);
    free(bounding.refutation);
    portfolio_clear(&bounding.portfolio);
}
