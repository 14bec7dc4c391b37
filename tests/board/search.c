/* The beam and the enumeration against the naive oracle and the kernel. */
#include "base/text.h"
#include "board/methods.h"
#include "board/search/frontier.h"
#include "board/search/space.h"
#include "kernel/memory.h"
#include "solve/solve.h"
#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/reading.h"
#include "tests/support/solo.h"
#include "tests/support/tap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 240, MOST_HOLES = 14, MEMORY = 1 << 28 };

static const struct effort TOGETHER = {.deadline = INFINITY, .memory = MEMORY, .threads = 3};

/* Whether a method alone comes to these bounds, and the kernel accepts them. */
static bool finds(const struct method *method, const struct problem *problem, enum measure measure,
                  struct range bounds, const struct effort *effort)
{
    struct solo solo;
    solo_init(&solo, method, problem, measure, effort);
    solo_run(&solo, ANY_TICKS, effort);
    const bool right = solo.subproblem.lower >= bounds.low &&
                       solo.subproblem.upper == bounds.high && solo_is_sound(&solo);
    return solo_clear(&solo) && right;
}

static bool agrees(const struct problem *problem, const struct naive *naive)
{
    const int64_t jumps = naive->fewest[MEASURE_JUMPS], pegs = naive->fewest[MEASURE_PEGS_LEFT];
    const int64_t verdict = naive->solvable ? 0 : UNBOUNDED;
    return finds(&beam_method, problem, MEASURE_NONE, (struct range){0, verdict}, &ample) &&
           finds(&beam_method, problem, MEASURE_PEGS_LEFT, (struct range){0, pegs}, &ample) &&
           finds(&enumeration_method, problem, MEASURE_NONE, (struct range){verdict, verdict},
                 &ample) &&
           (!naive->solvable || finds(&enumeration_method, problem, MEASURE_JUMPS,
                                      (struct range){jumps, jumps}, &ample));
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
    struct answer answer = {0};
    solve(&answer, &problem, &(struct question){0}, &TOGETHER);
    tap_ok(answer_verdict(&answer) == (solvable ? VERDICT_SOLVABLE : VERDICT_IMPOSSIBLE),
           "%s from %s to %s is %s", name, vacancy, finish, solvable ? "solved" : "refuted");
    answer_clear(&answer);
    problem_clear(&problem);
}

/* A sum of the positions in the first layers of an enumeration. */
static uint64_t transcript(const struct task *task, bool tuned, const struct effort *effort)
{
    enum { POSITIONS = 20000 };
    struct space space;
    struct frontier side;
    space_init(&space, task, SPACE_TWINS);
    space.engine.tuned &= tuned;
    frontier_init(&side, &space.courses[FORWARD], &space.canon, &(struct allowance){MEMORY});
    while (frontier_total(&side) < POSITIONS)
        frontier_advance(&side, MAX_HOLES, effort);
    uint64_t sum = frontier_total(&side);
    for (size_t i = 0; i < frontier_front(&side)->count; i++)
        sum += position_hash(frontier_front(&side)->positions + i * space.engine.words,
                             space.engine.words);
    frontier_clear(&side);
    space_clear(&space);
    return sum;
}

static void expect_twins(const char *name)
{
    struct problem problem = named(name, NULL, NULL);
    for (enum measure measure = MEASURE_JUMPS; measure <= MEASURE_MOVES; measure++) {
        struct task task;
        task_init(&task, &problem, measure, MAX_HOLES);
        tap_ok(transcript(&task, false, &ample) == transcript(&task, true, &TOGETHER),
               "by %s on %s, tuned code on threads agrees with portable code",
               measure_names[measure], name);
        task_clear(&task);
    }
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
        struct solo solo;
        solo_init(&solo, &beam_method, &problem, MEASURE_NONE, &ample);
        solo_run(&solo, WORK, &ample);
        crosses = solo.subproblem.upper == 0 && solo_is_sound(&solo);
        solo_clear(&solo);
    }
    problem_clear(&problem);
    free(bytes);
    return crosses;
}

static bool gives_up(struct effort effort, const char *reason)
{
    struct problem problem = named("wiegleb", "e5", "e5");
    struct answer answer = {0};
    solve(&answer, &problem, &(struct question){.argument = BY_EXHAUST}, &effort);
    const bool right = answer_verdict(&answer) == VERDICT_UNKNOWN &&
                       (reason ? answer.notes && strstr(answer.notes, reason) : !answer.notes);
    answer_clear(&answer);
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
    tap_ok(finds(&enumeration_method, &triangle, MEASURE_NONE, (struct range){0, 0}, &TOGETHER),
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
