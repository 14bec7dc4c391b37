/* Bounds on armies: against the naive oracle, and in parts. */
#include "army/linear/branch.h"
#include "army/linear/fence.h"
#include "army/methods.h"
#include "army/search/guide.h"
#include "base/random.h"
#include "base/text.h"
#include "kernel/memory.h"
#include "solve/solve.h"
#include "tests/support/naive.h"
#include "tests/support/reading.h"
#include "tests/support/solo.h"
#include "tests/support/tap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 5, COLUMNS = 3, ARMIES = 200 };
enum { BACKJUMPED_ARMIES = 60 };

static void parse(struct problem *problem, char *text)
{
    struct fault fault;
    if (!problem_parse(problem, text, strlen(text), &(struct problem_options){0}, &fault)) {
        tap_note("%s\n%s", text, fault.reason);
        exit(EXIT_FAILURE);
    }
    free(text);
}

/* The soldiers stand behind a slanting line on a small rectangle. */
static void random_army(struct problem *problem, struct random *random)
{
    struct text text;
    FILE *out = text_open(&text);
    fprintf(out, "army\njumps %s\n", lattice_names[random_below(random, LATTICE_COUNT)]);
    fprintf(out, "ground 0 <= row <= %d and 0 <= column <= %d\n", ROWS - 1, COLUMNS - 1);
    fprintf(out, "soldiers row + row + column <= %u\n", 2 + random_below(random, 5));
    uint32_t cell = ROWS * COLUMNS - 1 - random_below(random, 6);
    fputs("target", out);
    for (uint32_t left = 1 + random_below(random, 2); left > 0; left--) {
        fprintf(out, " %u,%u", cell / COLUMNS, cell % COLUMNS);
        cell -= 1 + random_below(random, 4);
    }
    fputc('\n', out);
    parse(problem, text_close(&text));
}

/* Extra soldiers never hurt, so the army needs as many jumps as the board that holds them all. */
static int64_t fewest_on_board(const struct army *army)
{
    char start[ROWS * COLUMNS], goal[ROWS * COLUMNS];
    for (int64_t i = 0; i < ROWS * COLUMNS; i++) {
        const int64_t cell[] = {i / COLUMNS, i % COLUMNS};
        start[i] = army_has_soldier(army, cell) ? MARK_PEG : MARK_EMPTY;
        goal[i] = set_has(&army->targets, cell) ? MARK_PEG : MARK_FREE;
    }
    struct problem board = {.start = duplicate(start, sizeof start, 1),
                            .goal = duplicate(goal, sizeof goal, 1),
                            .most = ANY_NUMBER};
    board_init_grid(&board.board, (struct grid){army->lattice, ROWS, COLUMNS, 1}, start,
                    &(struct fault){0});
    struct naive naive;
    naive_solve(&naive, &board);
    int64_t fewest = naive.fewest[MEASURE_JUMPS];
    naive_clear(&naive);
    problem_clear(&board);
    return fewest;
}

static bool agrees(const struct problem *problem, struct question question, int64_t fewest)
{
    struct answer answer = {0};
    solve(&answer, problem, &question, &ample);
    bool right = answer_settles(&answer, &question) && !answer.notes;
    if (fewest == NAIVE_NONE)
        right = right && (question.argument == BY_GREEDY || question.argument == BY_LP ||
                          answer_verdict(&answer) == VERDICT_IMPOSSIBLE);
    else if (question.measure == MEASURE_NONE)
        right = right && answer_verdict(&answer) == VERDICT_SOLVABLE;
    else if (question.argument == BY_ANY)
        right = right && answer_lower(&answer) == fewest;
    else
        right = right && answer_lower(&answer) >= 0 && answer_lower(&answer) <= fewest;
    if (!right)
        tap_note("%s%s", answer.text ? answer.text : "", answer.notes ? answer.notes : "");
    answer_clear(&answer);
    return right;
}

static void test_against_oracle(void)
{
    static const struct question questions[] = {
        {.measure = MEASURE_NONE},
        {.measure = MEASURE_JUMPS},
        {.measure = MEASURE_JUMPS, .argument = BY_GREEDY},
        {.measure = MEASURE_JUMPS, .argument = BY_LP},
    };
    struct random random = {1};
    int wrong = 0, solvable = 0;
    for (int i = 0; i < ARMIES; i++) {
        struct problem problem;
        random_army(&problem, &random);
        int64_t fewest = fewest_on_board(&problem.army);
        solvable += fewest != NAIVE_NONE;
        for (size_t k = 0; k < sizeof questions / sizeof *questions; k++)
            wrong += !agrees(&problem, questions[k], fewest);
        problem_clear(&problem);
    }
    tap_ok(wrong == 0 && solvable > ARMIES / 5 && solvable < ARMIES - ARMIES / 5,
           "every method agrees with the oracle on %d armies, %d of them solvable", ARMIES,
           solvable);
}

/* Best-first search's refutation of fewer than `lower` jumps, if it comes so far. */
static struct proof *branch(const struct task *task, int64_t lower)
{
    struct solo solo;
    solo_init(&solo, &best_first_method, task->problem, MEASURE_JUMPS, &ample);
    task_clear(&solo.subproblem.task);
    task_copy(&solo.subproblem.task, task);
    solo.subproblem.request.aim.high = lower;
    solo_run(&solo, ANY_TICKS, &ample);
    struct proof *proof =
        solo.subproblem.lower >= lower ? proof_share(solo.subproblem.refutation) : NULL;
    solo_clear(&solo);
    return proof;
}

static bool refute_part(void *context, struct proof *open, const struct task *task)
{
    ++*(size_t *)context;
    open->cited = branch(task, task->budget + 1);
    return open->cited;
}

static bool proves_in_parts(const struct problem *problem, int64_t lower, size_t *parts)
{
    struct task task;
    task_init(&task, problem, MEASURE_JUMPS, lower);
    struct play play;
    play_init(&play, problem_width(problem));
    int64_t bound = lower;
    struct proof *refutation = army_cases(&task, 2, &bound, &play, &ample);
    struct answer answer = {0};
    const bool proved =
        proof_each_open(refutation, &task, refute_part, parts) &&
        answer_certify_bounds(&answer, problem, MEASURE_JUMPS, NULL, lower, refutation, &ample);
    answer_clear(&answer);
    proof_free(refutation);
    play_clear(&play);
    task_clear(&task);
    return proved;
}

static void test_parts(void)
{
    struct problem problem;
    problem_load(&problem, "pablito", &(struct problem_options){.row = "6"}, &(struct fault){0});
    size_t parts = 0;
    tap_ok(proves_in_parts(&problem, 52, &parts) && parts == 2,
           "the open cases of a tree, refuted apart, make one proof");
    tap_ok(!proves_in_parts(&problem, 53, &parts), "but not of one jump more than the least");
    problem_clear(&problem);
}

/* Whether a tree shows that making the jumps of a least play of row 4 takes this many. */
static bool assumed_jumps_prove(int64_t lower)
{
    struct problem problem;
    problem_load(&problem, "conway", &(struct problem_options){.row = "4"}, &(struct fault){0});
    struct answer answer = {0};
    solve(&answer, &problem, &(struct question){.measure = MEASURE_JUMPS}, &ample);
    struct task task;
    task_init(&task, &problem, MEASURE_JUMPS, lower);
    for (size_t i = 0; i < answer_play(&answer)->length; i++)
        task_assume(&task, play_jump(answer_play(&answer), i), (struct range){1, UNBOUNDED});
    struct proof *proof = branch(&task, lower);
    const bool proved = proof;
    proof_free(proof);
    task_clear(&task);
    answer_clear(&answer);
    problem_clear(&problem);
    return proved;
}

/* Told of a play that is too long, backjumping alone climbs to the fewest and finds a play. */
static bool backjumper_settles(const struct problem *problem, int64_t fewest, unsigned threads)
{
    struct effort effort = ample;
    effort.threads = threads;
    const int64_t too_long = fewest == NAIVE_NONE ? ROWS * COLUMNS : fewest + 2;
    struct solo solo;
    solo_init(&solo, &backjumping_method, problem, MEASURE_JUMPS, &ample);
    if (!solo.subproblem.is_settled)
        solo.subproblem.upper = too_long;
    solo_run(&solo, ANY_TICKS, &effort);
    const struct range found = {solo.subproblem.lower, solo.subproblem.upper};
    if (found.high == too_long)
        solo.subproblem.upper = UNBOUNDED;
    const bool is_sound = solo_is_sound(&solo);
    solo_clear(&solo);
    return is_sound && found.low == found.high &&
           found.low == (fewest == NAIVE_NONE ? too_long : fewest);
}

static bool backjumper_settles_row(const char *name, const char *row, int64_t fewest,
                                   unsigned threads)
{
    struct problem problem;
    problem_load(&problem, name, &(struct problem_options){.row = row}, &(struct fault){0});
    bool settled = backjumper_settles(&problem, fewest, threads);
    problem_clear(&problem);
    return settled;
}

static void test_backjumpers(void)
{
    struct random random = {2};
    int wrong = 0;
    for (int i = 0; i < BACKJUMPED_ARMIES; i++) {
        struct problem problem;
        random_army(&problem, &random);
        wrong += !backjumper_settles(&problem, fewest_on_board(&problem.army), 1);
        problem_clear(&problem);
    }
    tap_ok(wrong == 0, "backjumping agrees with the oracle on %d armies", BACKJUMPED_ARMIES);
    tap_ok(backjumper_settles_row("conway", "4", 19, 1) &&
               backjumper_settles_row("pablito", "6", 52, 1),
           "it proves the least number of jumps, and answers one more with a play");
    tap_ok(backjumper_settles_row("pablito", "6", 52, 3), "and does so on several threads");
}

static void test_fence(void)
{
    enum { FEWEST = 19 };
    struct problem problem;
    problem_load(&problem, "conway", &(struct problem_options){.row = "4"}, &(struct fault){0});
    struct task task;
    task_init(&task, &problem, MEASURE_JUMPS, FEWEST);
    struct proof *proof = army_fence(&task, FEWEST, &ample);
    size_t parts = 0;
    struct answer answer = {0};
    tap_ok(proof && proof_each_open(proof, &task, refute_part, &parts) && parts == 1 &&
               answer_certify_bounds(&answer, &problem, MEASURE_JUMPS, NULL, FEWEST, proof, &ample),
           "a fence and a refutation inside it make one proof");
    answer_clear(&answer);
    proof_free(proof);
    task_clear(&task);
    problem_clear(&problem);
}

/* The programme's bound for this row is a whole number, which a play meets just if it is `fewest`.
 */
static bool settles_on_face(const char *jumps, const char *row, int64_t fewest)
{
    struct problem problem;
    problem_load(&problem, "conway", &(struct problem_options){.jumps = jumps, .row = row},
                 &(struct fault){0});
    struct solo solo;
    solo_init(&solo, &relaxation_method, &problem, MEASURE_JUMPS, &ample);
    solo_run(&solo, ANY_TICKS, &ample);
    relaxation_method.clear(solo.state);
    free(solo.state);
    struct guide *guide = latest_guide(&solo.subproblem);
    const int64_t enough = guide->lower + 1;
    solo.subproblem.upper = enough;
    solo.state = NULL;
    solo.method = &backjumping_method;
    solo.progress = GOING;
    solo_run(&solo, ANY_TICKS, &ample);
    const bool is_settled = solo.subproblem.is_settled && solo.subproblem.lower == fewest;
    if (solo.subproblem.upper == enough)
        solo.subproblem.upper = UNBOUNDED;
    const bool was_on_face = guide->has_face && guide->owners == 3, is_sound = solo_is_sound(&solo);
    guide_release(guide);
    solo_clear(&solo);
    problem_clear(&problem);
    return is_settled && was_on_face && is_sound;
}

int main(void)
{
    test_against_oracle();
    test_parts();
    test_backjumpers();
    test_fence();
    tap_ok(settles_on_face("orthogonal", "4", 19), "a refutation on the optimal face holds off it");
    tap_ok(settles_on_face("orthogonal", "3", 7), "and a play that meets the bound is found on it");
    tap_ok(assumed_jumps_prove(5) && assumed_jumps_prove(19) && !assumed_jumps_prove(20),
           "a tree starts from many assumed jumps");
    return tap_done();
}
