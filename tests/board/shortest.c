/* The fewest moves and jumps, and each device behind them, against the naive oracle. */
#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/tap.h"

#include "base/text.h"
#include "board/engine/plays.h"
#include "board/search/heuristic_learner.h"
#include "board/search/neighbourhood.h"
#include "board/search/upper_bound.h"
#include "proof/write.h"
#include "solve/solve.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { PROBLEMS = 600, MOST_HOLES = 16, MEMORY = 1 << 28 };

struct tally {
    size_t wrong_answers, wrong_methods, wrong_bidirectionals, wrong_beams, wrong_gains,
        wrong_patches;
    size_t long_problems, heuristics, backward_bidirectionals, beam_plays, moves_saved;
};

struct trial {
    const struct problem *problem;
    const struct naive *naive;
    struct task task;
    int64_t fewest;
    struct effort effort;
    struct allowance allowance;
    struct tally *tally;
};

static struct answer ask(const struct trial *trial, enum method method)
{
    struct answer answer = {0};
    const struct question question = {.measure = trial->task.measure, .method = method};
    solve(&answer, trial->problem, &question, &trial->effort);
    if (answer.notes)
        tap_note("%s", answer.notes);
    return answer;
}

static bool answer_is_exact(const struct trial *trial)
{
    struct answer answer = ask(trial, METHOD_ANY);
    const bool exact = trial->naive->solvable ? answer_lower(&answer) == trial->fewest &&
                                                    answer_upper(&answer) == trial->fewest
                                              : answer_verdict(&answer) == VERDICT_IMPOSSIBLE;
    const bool right = exact && !answer.notes;
    answer_clear(&answer);
    return right;
}

static bool method_gives_a_bound(const struct trial *trial)
{
    struct answer answer =
        ask(trial, trial->task.measure == MEASURE_MOVES ? METHOD_REGIONS : METHOD_LP);
    const bool right = answer.certificate && !answer.notes &&
                       (!trial->naive->solvable || answer_lower(&answer) <= trial->fewest);
    answer_clear(&answer);
    return right;
}

static bool kernel_accepts(const struct trial *trial, const struct play *play, int64_t bound,
                           const char *refutation)
{
    struct answer answer = {0};
    const struct claim claim = {play ? CLAIM_AT_MOST : CLAIM_AT_LEAST, trial->task.measure, bound};
    const bool accepted =
        answer_certify(&answer, trial->problem, claim, play, refutation, &trial->effort);
    answer_clear(&answer);
    return accepted;
}

/* Below the fewest a two-sided search refutes, and the kernel agrees. At the fewest it finds a
 * play, and with the same devices the kernel refuses the bound that is one too high. */
static bool bidirectional_is_right(struct trial *trial, struct heuristic_learner *learner,
                                   int64_t limit)
{
    struct bidirectional bidirectional;
    bidirectional_init(&bidirectional, learner->generator, limit, &trial->allowance);
    while (bidirectional.state == BIDIRECTIONAL_GOING) {
        learner->generator->work += 1 << 20; /* or the learner would not think it worth while */
        heuristic_learner_study(learner, &bidirectional);
        bidirectional_advance(&bidirectional);
    }
    char *refutation = heuristic_learner_refutation(learner, &bidirectional);
    const bool refuted = kernel_accepts(trial, NULL, limit + 1, refutation);
    const bool right = limit < trial->fewest
                           ? bidirectional.state == BIDIRECTIONAL_REFUTED && refuted
                           : bidirectional.state == BIDIRECTIONAL_MET && !refuted &&
                                 kernel_accepts(trial, &bidirectional.play, limit, NULL);
    trial->tally->backward_bidirectionals += bidirectional.depths[BACKWARD] > 0;
    free(refutation);
    bidirectional_clear(&bidirectional);
    return right;
}

static bool beam_is_right(struct trial *trial, struct generator *generator)
{
    struct upper_bound upper_bound;
    upper_bound_init(&upper_bound, &trial->task);
    upper_bound_step(&upper_bound, generator, &trial->allowance);
    const bool found = upper_bound.play.length > 0;
    const bool right =
        !found || kernel_accepts(trial, &upper_bound.play, upper_bound.strides, NULL);
    trial->tally->beam_plays += found && upper_bound.strides == trial->fewest;
    upper_bound_clear(&upper_bound);
    return right;
}

static bool searches_are_right(struct trial *trial)
{
    struct tally *tally = trial->tally;
    const size_t wrong = tally->wrong_bidirectionals + tally->wrong_beams;
    struct generator generator;
    struct heuristic_learner learner;
    generator_init(&generator, &trial->task, &trial->effort);
    heuristic_learner_init(&learner, &generator);
    tally->wrong_bidirectionals += !bidirectional_is_right(trial, &learner, trial->fewest - 1);
    tally->wrong_bidirectionals += !bidirectional_is_right(trial, &learner, trial->fewest);
    tally->wrong_beams += !beam_is_right(trial, &generator);
    tally->heuristics += learner.heuristics.count;
    tally->long_problems++;
    heuristic_learner_clear(&learner);
    generator_clear(&generator);
    tally->wrong_bidirectionals += atomic_load(&trial->allowance.left) != MEMORY;
    return wrong == tally->wrong_bidirectionals + tally->wrong_beams;
}

/* The most that a real move of the peg on `hole` can gain, or 0. */
static int64_t best_move(const struct board *board, uint64_t pegs, uint32_t hole,
                         const int64_t *weights)
{
    int64_t best = 0;
    for (size_t j = board->first_jump[hole]; j < board->first_jump[hole + 1]; j++) {
        const struct jump jump = board->jumps[j];
        const uint64_t from = UINT64_C(1) << jump.from, over = UINT64_C(1) << jump.over,
                       to = UINT64_C(1) << jump.to;
        if ((pegs & (from | over | to)) != (from | over))
            continue;
        const int64_t gain = weights[jump.to] - weights[jump.from] - weights[jump.over] +
                             best_move(board, pegs ^ from ^ over ^ to, jump.to, weights);
        best = gain > best ? gain : best;
    }
    return best;
}

/* On the full board, where no stride is too long, and under a claim that needs no other device. */
static bool kernel_refuses_gain(const struct trial *trial, const int64_t *weights, int64_t gain)
{
    char full[MOST_HOLES], any[MOST_HOLES];
    struct problem problem = *trial->problem;
    problem.start = memset(full, MARK_PEG, sizeof full);
    problem.goal = memset(any, MARK_FREE, sizeof any);
    problem.most = 1;
    struct text rule;
    fprintf(text_open(&rule), "exhaust 0\nprune %" PRId64 "\n", gain);
    write_hole_values(rule.out, &problem, weights);
    struct answer answer = {0};
    const struct claim claim = {CLAIM_AT_LEAST, MEASURE_MOVES, 1};
    answer_certify(&answer, &problem, claim, NULL, text_close(&rule), &trial->effort);
    const bool refused = answer.notes && strstr(answer.notes, "a stride gains too much");
    answer_clear(&answer);
    free(rule.bytes);
    return refused;
}

/* Over every filling of a small board, no real move gains more than the best listed stride, and the
 * kernel refuses a gain that is less than a real move's. */
static bool strides_are_complete(const struct trial *trial, struct random *random)
{
    const struct board *board = &trial->problem->board;
    char full[MOST_HOLES];
    int64_t weights[MOST_HOLES], best = 0;
    memset(full, MARK_PEG, sizeof full);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        weights[hole] = (int64_t)random_below(random, 21) - 12;
    for (uint64_t pegs = 0; pegs < UINT64_C(1) << board->hole_count; pegs++)
        for (uint32_t hole = 0; hole < board->hole_count; hole++) {
            const int64_t gain = best_move(board, pegs, hole, weights);
            best = gain > best ? gain : best;
        }
    const struct task task = {.problem = trial->problem, .start = full, .measure = MEASURE_MOVES};
    struct strides strides;
    const bool complete = strides_init(&strides, &task, UINT64_MAX, &trial->effort) &&
                          strides_weigh(&strides, weights) >= best;
    strides_clear(&strides);
    return complete && (best < 2 || kernel_refuses_gain(trial, weights, best - 1));
}

/* Starts from the first play that comes, which takes no care over moves. */
static bool polishing_is_right(struct trial *trial, struct random *random)
{
    struct answer first = {0};
    struct upper_bound holder;
    solve(&first, trial->problem, &(struct question){0}, &trial->effort);
    upper_bound_init(&holder, &trial->task);
    upper_bound_adopt(&holder, answer_play(&first));
    const int64_t before = holder.strides;
    struct play play;
    play_init(&play, 1);
    play_extend(&play, &holder.play);
    bool right = true;
    for (size_t size = 2; right && size <= play.length; size += 2) {
        const struct patch_plan plan = {random_below(random, (uint32_t)play.length), size,
                                        UINT64_MAX};
        neighbourhood_improve(&play, trial->problem, plan, &trial->allowance, &(uint64_t){0},
                              &trial->effort);
        right = kernel_accepts(trial, &play, holder.strides, NULL);
        upper_bound_adopt(&holder, &play);
    }
    trial->tally->moves_saved += (size_t)(before - holder.strides);
    play_clear(&play);
    upper_bound_clear(&holder);
    answer_clear(&first);
    return right;
}

static void try_problem(const struct problem *problem, const struct naive *naive,
                        enum measure measure, struct random *random, struct tally *tally)
{
    struct trial trial = {
        .problem = problem,
        .naive = naive,
        .fewest = naive->fewest[measure],
        .effort = {.deadline = seconds_now() + 600, .memory = MEMORY, .threads = 1},
        .allowance = {MEMORY},
        .tally = tally};
    task_init(&trial.task, problem, measure, MAX_HOLES);
    const bool exact = answer_is_exact(&trial), bounded = method_gives_a_bound(&trial);
    tally->wrong_answers += !exact;
    tally->wrong_methods += !bounded;
    if (measure == MEASURE_MOVES && problem->board.hole_count <= 9)
        tally->wrong_gains += !strides_are_complete(&trial, random);
    if (measure == MEASURE_MOVES && trial.fewest >= 1)
        tally->wrong_patches += !polishing_is_right(&trial, random);
    if ((trial.fewest >= 2 && !searches_are_right(&trial)) || !exact || !bounded)
        note_problem(problem);
    task_clear(&trial.task);
}

int main(void)
{
    struct random random = {5};
    struct tally tally = {0};
    for (uint32_t i = 0; i < PROBLEMS; i++) {
        struct problem problem;
        struct naive naive;
        random_problem(&problem, &random, MOST_HOLES - i % 9);
        naive_solve(&naive, &problem);
        try_problem(&problem, &naive, MEASURE_MOVES, &random, &tally);
        try_problem(&problem, &naive, MEASURE_JUMPS, &random, &tally);
        naive_clear(&naive);
        problem_clear(&problem);
    }
    tap_ok(tally.wrong_answers == 0, "the fewest moves and jumps are the oracle's");
    tap_ok(tally.wrong_methods == 0, "regions alone and the linear programme give true bounds");
    tap_ok(tally.wrong_gains == 0, "neither the search nor the kernel overlooks a move's gain");
    tap_ok(tally.wrong_bidirectionals == 0,
           "sweeps and the kernel refute what is too few, and no more");
    tap_ok(tally.long_problems > PROBLEMS / 4 && tally.heuristics > tally.long_problems &&
               tally.backward_bidirectionals > tally.long_problems / 8,
           "on %zu problems, with %zu gauges and %zu backward sides", tally.long_problems,
           tally.heuristics, tally.backward_bidirectionals);
    tap_ok(tally.wrong_beams == 0, "a beam's play is a solution");
    tap_ok(tally.beam_plays > tally.long_problems / 2, "and %zu of them are shortest",
           tally.beam_plays);
    tap_ok(tally.wrong_patches == 0 && tally.moves_saved > 0,
           "polishing keeps a solution, never adds a move, and saved %zu", tally.moves_saved);
    return tap_done();
}
