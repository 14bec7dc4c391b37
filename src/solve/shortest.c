/* Two-sided searches refute one number of strides after another, and in between the upper bound
 * works on the play. The last two-sided search, which would cost most, is saved if the upper bound
 * gets there first. */
#include "solve/shortest.h"

#include "base/text.h"
#include "board/refute/narrowing.h"
#include "board/search/heuristic_learner.h"
#include "board/search/upper_bound.h"
#include "solve/strategies.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* Checking a two-sided search may take this many times as long as the two-sided search did. So much
 * time is kept back for the kernel, less a part of its grace. */
static const double CHECKING_FACTOR = 3, OVERTIME_SECONDS = 1;

/* The share of the time that finding out whether there is any solution may take. */
static const double SOLVING_SHARE = 0.8;

/* Two-sided searches get a head start in work, and then as much as the upper bound. Once the gap is
 * narrow enough for them to close, they get more. */
enum { HEAD_START = 20000, NARROW_GAP = 4, NARROW_RATIO = 3 };

struct contest {
    const struct task *task;
    struct task narrow; /* the same, without the finishing holes that a colouring rules out */
    char *preamble;     /* of a refutation: it takes the one task to the other */
    const struct effort *effort;
    struct effort turn; /* the same, less the time kept back */
    struct allowance allowance;
    struct generator generator;
    struct heuristic_learner learner;

    struct lower_bound lower, earlier; /* the best, and the one before, which is quicker to check */
    double lower_seconds;              /* that the best took to find */
    struct bidirectional bidirectional; /* of as many strides as the lower bound */
    double bidirectional_seconds;
    bool lacked_memory;

    struct upper_bound upper;
};

/* When to stop, so that a two-sided search that took so long can still be checked. */
static double last_moment(const struct contest *contest, double seconds)
{
    return contest->effort->deadline - fmax(CHECKING_FACTOR * seconds - OVERTIME_SECONDS, 0);
}

static void raise_lower(struct contest *contest)
{
    free(contest->earlier.refutation);
    contest->earlier = contest->lower;
    char *rule = heuristic_learner_refutation(&contest->learner, &contest->bidirectional);
    contest->lower.refutation = text_format("%s%s", contest->preamble, rule);
    contest->lower.value++;
    free(rule);
    contest->lower_seconds = contest->bidirectional_seconds;
    contest->bidirectional_seconds = 0;
}

/* A two-sided search goes on when it is too late to have it checked, because it may still find a
 * play. */
static void bidirectional_turn(struct contest *contest)
{
    struct bidirectional *bidirectional = &contest->bidirectional;
    heuristic_learner_study(&contest->learner, bidirectional);
    const double taught = seconds_now();
    bidirectional_advance(bidirectional);
    contest->bidirectional_seconds += seconds_now() - taught;
    if (bidirectional->state == BIDIRECTIONAL_GOING)
        return;
    const bool raises = bidirectional->state == BIDIRECTIONAL_REFUTED &&
                        seconds_now() <= last_moment(contest, contest->bidirectional_seconds);
    contest->lacked_memory =
        bidirectional->state == BIDIRECTIONAL_STOPPED && !effort_spent(&contest->turn);
    if (bidirectional->state == BIDIRECTIONAL_MET)
        upper_bound_adopt(&contest->upper, &bidirectional->play);
    if (raises)
        raise_lower(contest);
    bidirectional_clear(bidirectional);
    if (raises && contest->lower.value < contest->upper.strides)
        bidirectional_init(bidirectional, &contest->generator, contest->lower.value,
                           &contest->allowance);
}

static bool is_bidirectionals_turn(const struct contest *contest)
{
    const struct upper_bound *upper = &contest->upper;
    const uint64_t ratio = upper->strides - contest->lower.value <= NARROW_GAP ? NARROW_RATIO : 1;
    const uint64_t earned =
        HEAD_START + ratio * (upper->beam_work + upper->patch_work + upper->last_work);
    const uint64_t used = contest->generator.work - upper->beam_work;
    return contest->bidirectional.state == BIDIRECTIONAL_GOING &&
           (upper_bound_is_finished(upper) || used + contest->bidirectional.next_work / 2 < earned);
}

static void compete(struct contest *contest)
{
    const char *measure = measure_names[contest->task->measure];
    task_copy(&contest->narrow, contest->task);
    contest->preamble = narrow_finishes(&contest->narrow, contest->effort);
    generator_init(&contest->generator, &contest->narrow, &contest->turn);
    heuristic_learner_init(&contest->learner, &contest->generator);
    bidirectional_init(&contest->bidirectional, &contest->generator, contest->lower.value,
                       &contest->allowance);
    while (contest->lower.value < contest->upper.strides) {
        contest->turn.deadline = last_moment(contest, contest->lower_seconds);
        if (effort_spent(&contest->turn))
            break;
        effort_progress(contest->effort, "at least %" PRId64 " %s", contest->lower.value, measure);
        if (is_bidirectionals_turn(contest))
            bidirectional_turn(contest);
        else if (!upper_bound_is_finished(&contest->upper))
            upper_bound_step(&contest->upper, &contest->generator, &contest->allowance);
        else
            break;
    }
    bidirectional_clear(&contest->bidirectional);
    heuristic_learner_clear(&contest->learner);
    generator_clear(&contest->generator);
    task_clear(&contest->narrow);
    free(contest->preamble);
}

static bool certify(struct answer *answer, const struct contest *contest, struct lower_bound lower)
{
    return answer_certify_bounds(answer, contest->task->problem, contest->task->measure,
                                 contest->upper.play.length > 0 ? &contest->upper.play : NULL,
                                 lower.value, lower.refutation, contest->effort);
}

static void close_gap(struct answer *answer, const struct task *task, struct lower_bound first,
                      const struct effort *effort)
{
    struct contest contest = {.task = task,
                              .effort = effort,
                              .turn = *effort,
                              .allowance = {effort->memory / 2},
                              .lower = {first.value, text_format("%s", first.refutation)}};
    upper_bound_init(&contest.upper, task);
    if (answer_play(answer))
        upper_bound_adopt(&contest.upper, answer_play(answer));
    if (contest.lower.value < contest.upper.strides)
        compete(&contest);
    if (contest.upper.play.length > 0) { /* what stopped the search for one no longer matters */
        free(answer->notes);
        answer->notes = NULL;
    }
    if (contest.lower.value < contest.upper.strides)
        answer_note(answer, "The search for a higher bound ran out of %s.",
                    contest.lacked_memory ? "memory" : "time");
    if (!certify(answer, &contest, contest.lower) && contest.earlier.refutation &&
        !certify(answer, &contest, contest.earlier))
        certify(answer, &contest, first);
    upper_bound_clear(&contest.upper);
    free(contest.lower.refutation);
    free(contest.earlier.refutation);
}

/* A bound beyond the length of any play means that the state equation has no solution. */
static void bound_at_once(struct answer *answer, const struct task *task, first_bound *first,
                          const struct effort *effort)
{
    const struct problem *problem = task->problem;
    const struct lower_bound lower = first(task, effort);
    if (task->measure == MEASURE_JUMPS &&
        lower.value >= board_count(&problem->board, task->start, MARK_PEG))
        board_prove(answer, problem, &(struct question){.method = METHOD_PAGODA}, effort);
    if (!answer->certificate)
        answer_certify_bounds(answer, problem, task->measure, NULL, lower.value, lower.refutation,
                              effort);
    free(lower.refutation);
}

static void solve_and_bound(struct answer *answer, const struct task *task, bool advise,
                            first_bound *first, const struct effort *effort)
{
    const struct effort solving = effort_part(effort, SOLVING_SHARE);
    board_prove(answer, task->problem, &(struct question){.advise = advise}, &solving);
    if (answer_verdict(answer) == VERDICT_IMPOSSIBLE)
        return;
    const struct lower_bound lower = first(task, effort);
    close_gap(answer, task, lower, effort);
    free(lower.refutation);
}

void bound_shortest(struct answer *answer, const struct problem *problem,
                    const struct question *question, first_bound *first,
                    const struct effort *effort)
{
    static const struct play no_jumps = {.width = 1};
    struct task task;
    task_init(&task, problem, question->measure, MAX_HOLES);
    if (task_is_void(&task))
        answer_certify(answer, problem, (struct claim){.kind = CLAIM_IMPOSSIBLE}, NULL, "void\n",
                       effort);
    else if (task_starts_at_goal(&task))
        answer_certify_bounds(answer, problem, task.measure, &no_jumps, 0, "void\n", effort);
    else if (question->method != METHOD_ANY)
        bound_at_once(answer, &task, first, effort);
    else
        solve_and_bound(answer, &task, question->advise, first, effort);
    task_clear(&task);
}
