/* The fewest moves and jumps, and each device behind them, against the naive oracle. */
#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/tap.h"

#include "board/engine/strides.h"
#include "board/search/bidirectional.h"
#include "board/search/learner.h"
#include "kernel/memory.h"
#include "proof/leaves.h"
#include "solve/solve.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { PROBLEMS = 600, MOST_HOLES = 16, MEMORY = 1 << 28 };

struct tally {
    size_t wrong_answers, wrong_methods, wrong_searches, wrong_gains;
    size_t long_problems, weightings, backward_searches;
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

static struct answer ask(const struct trial *trial, enum argument method)
{
    struct answer answer = {0};
    const struct question question = {.measure = trial->task.measure, .argument = method};
    solve(&answer, trial->problem, &question, &trial->effort);
    if (answer.notes)
        tap_note("%s", answer.notes);
    return answer;
}

static bool answer_is_exact(const struct trial *trial)
{
    struct answer answer = ask(trial, BY_ANY);
    const bool exact = trial->naive->solvable ? answer_lower(&answer) == trial->fewest &&
                                                    answer_upper(&answer) == trial->fewest
                                              : answer_verdict(&answer) == VERDICT_IMPOSSIBLE;
    const bool right = exact && !answer.notes;
    answer_clear(&answer);
    return right;
}

static bool method_gives_a_bound(const struct trial *trial)
{
    struct answer answer = ask(trial, trial->task.measure == MEASURE_MOVES ? BY_REGIONS : BY_LP);
    const bool right = answer.certificate && !answer.notes &&
                       (!trial->naive->solvable || answer_lower(&answer) <= trial->fewest);
    answer_clear(&answer);
    return right;
}

static bool kernel_accepts(const struct trial *trial, const struct play *play, int64_t bound,
                           const struct proof *refutation)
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
static bool search_is_right(struct trial *trial, struct space *space, struct learner *learner,
                            int64_t limit)
{
    struct bidirectional search;
    bidirectional_init(&search, space, limit, &trial->allowance, &trial->effort);
    while (search.state == SEARCH_GOING) {
        struct course *course = &space->courses[search.next];
        size_t known = learner->weightings->count;
        learner_study(learner,
                      &(struct lesson){course, *frontier_front(&search.sides[search.next]),
                                       bidirectional_left(&search, search.next), MEMORY, 0, true},
                      &trial->effort);
        for (; known < learner->weightings->count; known++)
            course_prune(course, &course->pruner, set_key(learner->weightings, known));
        bidirectional_advance(&search, &trial->effort);
    }
    struct proof *refutation = space_refutation(space, search.back, learner->weightings, 0);
    const bool refuted = kernel_accepts(trial, NULL, limit + 1, refutation);
    const bool right = limit < trial->fewest ? search.state == SEARCH_REFUTED && refuted
                                             : search.state == SEARCH_MET && !refuted &&
                                                   kernel_accepts(trial, &search.play, limit, NULL);
    trial->tally->backward_searches += search.sides[BACKWARD].depth > 0;
    proof_free(refutation);
    bidirectional_clear(&search);
    return right;
}

/* For moves, with or without wide windows, and with or without a list of them. */
static bool searches_are_right(struct trial *trial, struct random *random)
{
    struct space space;
    struct set weightings;
    struct learner learner;
    space_init(&space, &trial->task, SPACE_TWINS);
    set_init(&weightings, trial->problem->board.hole_count + 1);
    learner_init(&learner, &trial->task, &space.group, &weightings);
    learner.counts_strides = true;
    struct partition *partition = NULL;
    if (trial->task.measure == MEASURE_MOVES) {
        const size_t size = 3 * (size_t)random_below(random, 3);
        learner.partition = partition =
            partition_new(&space, size, random_below(random, 2) ? MEMORY : 0, &trial->effort);
        space_cover(&space, partition_cover(partition), &weightings);
    }
    const bool right = search_is_right(trial, &space, &learner, trial->fewest - 1) &&
                       search_is_right(trial, &space, &learner, trial->fewest) &&
                       trial->allowance.left == MEMORY;
    trial->tally->wrong_searches += !right;
    trial->tally->weightings += weightings.count;
    trial->tally->long_problems++;
    learner_clear(&learner);
    partition_free(partition);
    set_clear(&weightings);
    space_clear(&space);
    return right;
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
static bool kernel_refuses_gain(const struct trial *trial, int64_t *weights, int64_t gain)
{
    char full[MOST_HOLES], any[MOST_HOLES];
    struct problem problem = *trial->problem;
    problem.start = memset(full, MARK_PEG, sizeof full);
    problem.goal = memset(any, MARK_FREE, sizeof any);
    problem.most = 1;
    struct exhaust exhaust;
    exhaust_init(&exhaust, &problem.board, 0);
    weights[problem.board.hole_count] = gain;
    set_add(&exhaust.prunes, weights);
    struct proof *rule = proof_exhaust(&problem, &exhaust);
    exhaust_clear(&exhaust);
    struct answer answer = {0};
    const struct claim claim = {CLAIM_AT_LEAST, MEASURE_MOVES, 1};
    answer_certify(&answer, &problem, claim, NULL, rule, &trial->effort);
    const bool refused = answer.notes && strstr(answer.notes, "a stride gains too much");
    answer_clear(&answer);
    proof_free(rule);
    return refused;
}

/* Over every filling of a small board, no real move gains more than the best listed stride, and the
 * kernel refuses a gain that is less than a real move's. */
static bool strides_are_complete(const struct trial *trial, struct random *random)
{
    const struct board *board = &trial->problem->board;
    char full[MOST_HOLES];
    int64_t weights[MOST_HOLES + 1], best = 0;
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
    const bool is_listed = strides_init(&strides, &task, UINT64_MAX, &trial->effort);
    const size_t actions = board->hole_count + board->jump_count;
    int64_t *gains = allocate(actions + strides.count, sizeof *gains);
    for (size_t j = 0; j < board->jump_count; j++)
        gains[board->hole_count + j] = jump_gain(board->jumps[j], weights);
    strides_weigh(&strides, gains, gains + actions);
    bool complete = best == 0;
    for (size_t i = 0; is_listed && i < strides.count; i++)
        complete |= gains[actions + i] >= best;
    free(gains);
    strides_clear(&strides);
    return complete && (best < 2 || kernel_refuses_gain(trial, weights, best - 1));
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
    if ((trial.fewest >= 2 && !searches_are_right(&trial, random)) || !exact || !bounded)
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
    tap_ok(tally.wrong_searches == 0,
           "the search and the kernel refute what is too few, and no more");
    tap_ok(tally.long_problems > PROBLEMS / 4 && tally.weightings > tally.long_problems &&
               tally.backward_searches > tally.long_problems / 8,
           "on %zu problems, with %zu weightings and %zu backward sides", tally.long_problems,
           tally.weightings, tally.backward_searches);
    return tap_done();
}
