/* The restarted beam and the refuter against the naive oracle and the kernel. */
#include "board/search/search.h"

#include "base/text.h"
#include "board/refute/pattern_database.h"
#include "board/search/refuter.h"
#include "board/search/restarts.h"
#include "kernel/memory.h"
#include "problem/load.h"
#include "proof/answer.h"
#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/tap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 240, MOST_HOLES = 14, MEMORY = 1 << 28 };

static const struct effort ALONE = {.deadline = INFINITY, .memory = MEMORY, .threads = 1};
static const struct effort TOGETHER = {.deadline = INFINITY, .memory = MEMORY, .threads = 3};

/* Clears the finding. `measure` and `bound` are those that its task was made with. */
static bool is_certified(struct finding *finding, const struct problem *problem, bool solvable,
                         enum measure measure, int64_t bound)
{
    const struct claim play = {measure ? CLAIM_AT_MOST : CLAIM_SOLVABLE, measure, bound - 1};
    const struct claim none = {measure ? CLAIM_AT_LEAST : CLAIM_IMPOSSIBLE, measure, bound};
    struct answer answer = {0};
    const bool certified =
        finding->outcome == (solvable ? OUTCOME_PLAY : OUTCOME_REFUTED) &&
        answer_certify(&answer, problem, solvable ? play : none, solvable ? &finding->play : NULL,
                       finding->refutation, &ALONE);
    answer_clear(&answer);
    finding_clear(finding);
    return certified;
}

static bool refuter_says(const struct problem *problem, bool solvable, enum measure measure,
                         int64_t bound, const struct effort *effort)
{
    struct task task;
    task_init(&task, problem, measure, bound);
    bool right = !solvable;
    if (!task_is_void(&task)) {
        struct finding finding;
        search_refute(&finding, &task, ANY_WORK, effort);
        right = is_certified(&finding, problem, solvable, measure, bound);
        search_exhaust(&finding, &task, ANY_WORK, effort);
        right &= is_certified(&finding, problem, solvable, measure, bound);
    }
    task_clear(&task);
    return right;
}

/* Windows must not refute what can be done, and the kernel must accept what they write. */
static bool windows_say(const struct problem *problem, bool solvable)
{
    struct task task;
    task_init(&task, problem, MEASURE_NONE, 0);
    bool right = true;
    if (!task_is_void(&task)) {
        struct finding finding = {.outcome = OUTCOME_REFUTED,
                                  .refutation =
                                      pattern_database_refutation(&task, ANY_WORK, &ALONE)};
        if (finding.refutation)
            right = !solvable && is_certified(&finding, problem, false, MEASURE_NONE, 0);
        finding_clear(&finding);
    }
    task_clear(&task);
    return right;
}

static bool restarts_says(const struct problem *problem, bool solvable, const struct effort *effort)
{
    struct task task;
    task_init(&task, problem, MEASURE_NONE, 0);
    bool right = !solvable;
    if (!task_is_void(&task)) {
        struct finding finding;
        search_find(&finding, &task, ANY_WORK, effort);
        right = solvable ? is_certified(&finding, problem, true, MEASURE_NONE, 0)
                         : finding.outcome == OUTCOME_UNKNOWN;
        finding_clear(&finding);
    }
    task_clear(&task);
    return right;
}

static bool leaves(const struct problem *problem, int64_t pegs)
{
    struct task task;
    struct finding finding;
    task_init(&task, problem, MEASURE_NONE, 0);
    search_fewest_pegs(&finding, &task, 0, ANY_WORK, &ALONE);
    task_clear(&task);
    return is_certified(&finding, problem, true, MEASURE_PEGS_LEFT, pegs + 1);
}

static bool agrees(const struct problem *problem, const struct naive *naive)
{
    const int64_t jumps = naive->fewest[MEASURE_JUMPS], pegs = naive->fewest[MEASURE_PEGS_LEFT];
    return restarts_says(problem, naive->solvable, &ALONE) &&
           windows_say(problem, naive->solvable) &&
           refuter_says(problem, naive->solvable, MEASURE_NONE, 0, &ALONE) &&
           leaves(problem, pegs) && refuter_says(problem, false, MEASURE_PEGS_LEFT, pegs, &ALONE) &&
           (!naive->solvable || (refuter_says(problem, false, MEASURE_JUMPS, jumps, &ALONE) &&
                                 refuter_says(problem, true, MEASURE_JUMPS, jumps + 1, &ALONE)));
}

/* The same problem, with up to `gap` idle holes before each of its own. */
static void spread_out(struct problem *wide, const struct problem *problem, uint32_t gap)
{
    const struct board *board = &problem->board;
    const uint32_t holes = board->hole_count * (gap + 1);
    struct fault fault;
    *wide = (struct problem){
        .start = allocate(holes, 1), .goal = allocate(holes, 1), .most = problem->most};
    board_init_graph(&wide->board, BOARD_LINES);
    for (uint32_t hole = 0; hole < holes; hole++) {
        char *name = text_format("h%u", hole);
        board_add_hole(&wide->board, name, strlen(name), &fault);
        free(name);
        const bool idle = hole % (gap + 1) != 0;
        wide->start[hole] = (char)(idle ? MARK_EMPTY : problem->start[hole / (gap + 1)]);
        wide->goal[hole] =
            (char)(idle && problem->most == ANY_NUMBER ? MARK_EMPTY
                                                       : problem->goal[hole / (gap + 1)]);
    }
    for (size_t i = 0; i < board->jump_count; i++) {
        const struct jump jump = board->jumps[i];
        const uint32_t line[] = {jump.from * (gap + 1), jump.over * (gap + 1), jump.to * (gap + 1)};
        board_add_line(&wide->board, line, 3, &fault);
    }
    board_finish(&wide->board, &fault);
}

static bool agrees_with_oracle(int trials, uint32_t gap)
{
    struct random random = {gap};
    bool right = true;
    for (int trial = 0; right && trial < trials; trial++) {
        struct problem problem, wide = {0};
        struct naive naive;
        random_problem(&problem, &random, MOST_HOLES);
        naive_solve(&naive, &problem);
        if (gap)
            spread_out(&wide, &problem, gap);
        right = agrees(gap ? &wide : &problem, &naive);
        if (!right)
            note_problem(&problem);
        naive_clear(&naive);
        problem_clear(&wide);
        problem_clear(&problem);
    }
    return right;
}

static struct problem named(const char *name, const char *vacancy, const char *finish)
{
    struct problem problem;
    struct fault fault;
    if (!problem_load(&problem, name,
                      &(struct problem_options){.vacancy = vacancy, .finish = finish}, &fault)) {
        tap_note("%s: %s", name, fault.reason);
        exit(EXIT_FAILURE);
    }
    return problem;
}

static void expect(const char *name, const char *vacancy, const char *finish, bool solvable)
{
    struct problem problem = named(name, vacancy, finish);
    struct task task;
    struct finding finding;
    task_init(&task, &problem, MEASURE_NONE, 0);
    search_settle(&finding, &task, &TOGETHER);
    tap_ok(is_certified(&finding, &problem, solvable, MEASURE_NONE, 0), "%s from %s to %s is %s",
           name, vacancy, finish, solvable ? "solved" : "refuted");
    task_clear(&task);
    problem_clear(&problem);
}

/* What some steps of both searches come to, as text. */
static char *transcript(const struct task *task, bool tuned, const struct effort *effort)
{
    enum { RESTARTS_STEPS = 4, POSITIONS = 20000 };
    struct engine engine;
    struct group group;
    struct restarts restarts;
    struct refuter refuter;
    struct finding finding = {0};
    engine_init(&engine, &task->problem->board);
    engine.tuned &= tuned;
    group_find(&group, engine.board, task->start, task->goal, MAX_GROUP);
    restarts_init(&restarts, &engine, &group, task);
    refuter_init(&refuter, &engine, &group, task, MEMORY);
    for (int i = 0; i < RESTARTS_STEPS && !restarts.finished; i++)
        restarts_step(&restarts, &ALONE);
    while (refuter_positions(&refuter) < POSITIONS)
        frontier_advance(&refuter.sides[FORWARD], effort);

    struct text text;
    FILE *out = text_open(&text);
    for (size_t i = 0; i < 3 * restarts.play.length; i++)
        fprintf(out, "%d ", (int)restarts.play.places[i]);
    fprintf(out, "%d", (int)refuter_positions(&refuter));
    finding_clear(&finding);
    refuter_clear(&refuter);
    restarts_clear(&restarts);
    group_clear(&group);
    engine_clear(&engine);
    return text_close(&text);
}

static void expect_twins(const char *name)
{
    struct problem problem = named(name, NULL, NULL);
    struct task task;
    task_init(&task, &problem, MEASURE_NONE, 0);
    char *portable = transcript(&task, false, &ALONE), *tuned = transcript(&task, true, &TOGETHER);
    tap_ok(strcmp(portable, tuned) == 0, "on %s, tuned code on threads agrees with portable code",
           name);
    free(portable);
    free(tuned);
    task_clear(&task);
    problem_clear(&problem);
}

/* Four empty rows over a wide army: almost every jump is beside the point. */
static bool crosses_wide_gap(void)
{
    enum { COLUMNS = 41, EMPTY_ROWS = 4, ROWS = 24, WORK = 3000000 };
    struct text text;
    FILE *out = text_open(&text);
    fputs("start\n", out);
    for (int cell = 0; cell < ROWS * COLUMNS; cell++)
        fprintf(out, "%c%s", cell < EMPTY_ROWS * COLUMNS ? '.' : 'x',
                (cell + 1) % COLUMNS ? "" : "\n");
    fputs("goal reach u1\n", out);
    char *bytes = text_close(&text);
    struct problem problem;
    struct fault fault;
    bool crosses = problem_parse(&problem, bytes, text.size, &(struct problem_options){0}, &fault);
    if (crosses) {
        struct task task;
        struct finding finding;
        task_init(&task, &problem, MEASURE_NONE, 0);
        search_find(&finding, &task, WORK, &ALONE);
        crosses = is_certified(&finding, &problem, true, MEASURE_NONE, 0);
        task_clear(&task);
    }
    problem_clear(&problem);
    free(bytes);
    return crosses;
}

static bool gives_up(struct effort effort, const char *reason)
{
    struct problem problem = named("wiegleb", "e5", "e4");
    struct task task;
    struct finding finding;
    task_init(&task, &problem, MEASURE_NONE, 0);
    search_settle(&finding, &task, &effort);
    const bool right = finding.outcome == OUTCOME_UNKNOWN &&
                       (reason ? strstr(finding.learnt, reason) != NULL : !finding.learnt);
    finding_clear(&finding);
    task_clear(&task);
    problem_clear(&problem);
    return right;
}

int main(void)
{
    tap_ok(agrees_with_oracle(TRIALS, 0), "the searches agree with the oracle at one word");
    tap_ok(agrees_with_oracle(TRIALS / 4, 7), "at two words");
    tap_ok(agrees_with_oracle(TRIALS / 8, 30), "and at many");

    expect("english", "d4", "d4", true);
    expect("diamond41", "d2", "f2", true);
    expect("diamond41", "e1", "e3", false);
    expect("wiegleb", "e1", "e1", false);
    expect("21x21", "k11", "k11", true);

    struct problem triangle = named("triangle21", "a1", "a1");
    tap_ok(refuter_says(&triangle, true, MEASURE_NONE, 0, &TOGETHER),
           "two large sides meet in a play");
    problem_clear(&triangle);

    tap_ok(crosses_wide_gap(), "a wide army reaches the fourth row with little work");

    expect_twins("english");
    expect_twins("9x9");
    expect_twins("13x13");

    tap_ok(
        gives_up((struct effort){.deadline = INFINITY, .memory = 100000, .threads = 2}, "memory"),
        "too little memory is unknown, and says so");
    tap_ok(gives_up((struct effort){.memory = MEMORY, .threads = 1}, NULL), "and so is no time");
    return tap_done();
}
