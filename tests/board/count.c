/* The counts, by every route, against the naive oracle. */
#include "board/count/level.h"
#include "kernel/memory.h"
#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/tap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 400, MOST_HOLES = 14, WIDE_HOLES = 60, MEMORY = 1 << 28 };

/* Half of a route chooses the number of inner holes. */
enum { WINNING_ONLY = 1, PORTABLE = 6, ROUTES = 8 };

static void count_by(struct counts *counts, const struct problem *problem, unsigned route,
                     unsigned threads, size_t memory)
{
    const struct effort effort = {.deadline = INFINITY, .memory = memory, .threads = threads};
    static const uint32_t inner_holes[] = {MOST_INNER, 5, 0, 8};
    const struct count_request request = {route & WINNING_ONLY, .portable_code = route >= PORTABLE,
                                          .listed_only = route > WINNING_ONLY,
                                          .fewer_inner = MOST_INNER - inner_holes[route / 2]};
    count_problem(counts, problem, request, &effort);
}

static bool is_least_image(const struct group *group, int64_t position)
{
    for (size_t g = 1; g < group->order; g++) {
        int64_t image = 0;
        for (uint32_t hole = 0; hole < group->hole_count; hole++)
            image |= (position >> hole & 1) << group_element(group, g)[hole];
        if (image < position)
            return false;
    }
    return true;
}

/* The oracle's figures other than solutions, by pegs. */
struct expected {
    struct naive naive;
    uint64_t rows[NAIVE_MAX_HOLES + 1][FIGURE_SOLUTIONS];
};

static void expect(struct expected *expected, const struct problem *problem)
{
    struct naive *naive = &expected->naive;
    struct group group;
    naive_solve(naive, problem);
    group_find(&group, &problem->board, problem->start, problem->goal, MAX_GROUP);
    for (size_t pegs = 0; pegs <= NAIVE_MAX_HOLES; pegs++) {
        const uint64_t row[] = {naive->by_pegs[pegs].reachable, 0, naive->by_pegs[pegs].winning, 0};
        memcpy(expected->rows[pegs], row, sizeof row);
    }
    for (size_t i = 0; i < naive->positions.count; i++) {
        const int64_t position = *set_key(&naive->positions, i);
        uint64_t *row = expected->rows[__builtin_popcountll((uint64_t)position)];
        const bool is_least = is_least_image(&group, position);
        row[FIGURE_REACHABLE_CLASSES] += is_least;
        row[FIGURE_WINNING_CLASSES] += is_least && naive->wins[i];
    }
    group_clear(&group);
}

/* Whether every figure that is known is right. */
static bool agrees(const struct counts *counts, const struct expected *expected)
{
    bool right = true;
    for (uint32_t pegs = 0; pegs <= counts->pegs; pegs++) {
        const struct figures *row = &counts->by_pegs[pegs];
        for (size_t f = 0; f < FIGURE_SOLUTIONS; f++)
            right &= !row->known[f] || mpz_cmp_ui(row->value[f], expected->rows[pegs][f]) == 0;
        right &=
            !row->known[FIGURE_SOLUTIONS] ||
            mpz_cmp(row->value[FIGURE_SOLUTIONS], expected->naive.by_pegs[pegs].solutions) == 0;
        right &= !row->known[FIGURE_GAMES] ||
                 mpz_cmp(row->value[FIGURE_GAMES], expected->naive.by_pegs[pegs].games) == 0;
    }
    return right;
}

static bool is_complete(const struct counts *counts, unsigned route)
{
    const bool *known = counts->total.known;
    return counts->end == COUNT_FINISHED && known[FIGURE_WINNING] &&
           (route & WINNING_ONLY ||
            (known[FIGURE_REACHABLE] && known[FIGURE_SOLUTIONS] && known[FIGURE_GAMES]));
}

static bool every_route_agrees(const struct problem *problem)
{
    struct expected expected;
    expect(&expected, problem);
    bool right = true;
    for (unsigned route = 0; route < ROUTES && right; route++) {
        struct counts counts;
        count_by(&counts, problem, route, 1, MEMORY);
        right = is_complete(&counts, route) && agrees(&counts, &expected) &&
                mpz_cmp_ui(counts.total.value[FIGURE_WINNING], expected.naive.total.winning) == 0;
        if (!right) {
            tap_note("route %u", route);
            note_problem(problem);
        }
        counts_clear(&counts);
    }
    naive_clear(&expected.naive);
    return right;
}

static void leave_alone(struct problem *problem, struct random *random)
{
    (void)problem, (void)random;
}

static void vary_rules(struct problem *problem, struct random *random)
{
    problem_clear(problem);
    random_variant(problem, random, MOST_HOLES - 2);
    problem->unjumps = false;
}

static void aim_at_complement(struct problem *problem, struct random *random)
{
    (void)random;
    for (uint32_t hole = 0; hole < problem->board.hole_count; hole++)
        problem->goal[hole] = problem->start[hole] == MARK_PEG ? MARK_EMPTY : MARK_PEG;
    problem->most = ANY_NUMBER;
}

/* Leaves a run of a few pegs, which the oracle can follow on a large board. */
static void thin_out(struct problem *problem, struct random *random)
{
    enum { RUN = 9 };
    const uint32_t holes = problem->board.hole_count, first = random_below(random, holes - RUN);
    memset(problem->start, MARK_EMPTY, holes);
    memset(problem->start + first, MARK_PEG, RUN - 2);
    memset(problem->goal, MARK_FREE, holes);
    problem->most = 1 + random_below(random, 4);
}

static void test_random(const char *what, int rounds, uint32_t most_holes,
                        void (*alter)(struct problem *, struct random *))
{
    struct random random = {most_holes};
    bool right = true;
    for (int round = 0; round < rounds && right; round++) {
        struct problem problem;
        random_problem(&problem, &random, most_holes);
        alter(&problem, &random);
        right = every_route_agrees(&problem);
        problem_clear(&problem);
    }
    tap_ok(right, "every route agrees with the oracle on %s", what);
}

static bool same_totals(const struct counts *a, const struct counts *b)
{
    bool same = a->end == COUNT_FINISHED && b->end == COUNT_FINISHED;
    for (size_t figure = 0; figure < FIGURE_COUNT; figure++)
        same &=
            !b->total.known[figure] || mpz_cmp(a->total.value[figure], b->total.value[figure]) == 0;
    return same;
}

static void test_twins(void)
{
    struct random random = {2};
    bool same = true;
    for (int round = 0; round < ROUNDS / 2; round++) {
        struct problem problem, twin;
        struct counts counts, twin_counts;
        random_problem(&problem, &random, MOST_HOLES);
        random_twin(&twin, &problem, &random, NULL);
        count_by(&counts, &problem, 0, 1, MEMORY);
        count_by(&twin_counts, &twin, 0, 1, MEMORY);
        same &= same_totals(&counts, &twin_counts);
        counts_clear(&counts);
        counts_clear(&twin_counts);
        problem_clear(&problem);
        problem_clear(&twin);
    }
    tap_ok(same, "counts do not change under rotation, reflection or renaming");
}

/* A grid with no cell missing, whose goal is at most `most` pegs. */
static struct problem rectangle(enum lattice lattice, uint32_t rows, uint32_t columns, int64_t most)
{
    const uint32_t holes = rows * columns;
    struct problem problem = {.start = memset(allocate(holes + 1, 1), MARK_PEG, holes),
                              .goal = memset(allocate(holes + 1, 1), MARK_FREE, holes),
                              .most = most};
    struct fault fault = {0};
    board_init_grid(&problem.board, (struct grid){lattice, rows, columns, 1}, problem.start,
                    &fault);
    return problem;
}

static void test_diagrams(void)
{
    enum { HOLES = 200, SMALL = 1 << 24 };
    struct random random = {8};
    size_t counted = 0, wrong = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct problem problem;
        struct expected expected;
        struct counts counts;
        random_problem(&problem, &random, MOST_HOLES);
        expect(&expected, &problem);
        count_by(&counts, &problem, WINNING_ONLY, 1, MEMORY);
        counted += counts.total.known[FIGURE_REACHABLE]; /* which only a diagram gives here */
        wrong += !agrees(&counts, &expected);
        counts_clear(&counts);
        naive_clear(&expected.naive);
        problem_clear(&problem);
    }
    tap_ok(counted > ROUNDS / 4 && wrong == 0, "diagrams agree with the oracle on %zu boards",
           counted);
    struct problem row = rectangle(LATTICE_ORTHOGONAL, 1, HOLES, 1);
    for (size_t hole = 1; hole < HOLES; hole += 5)
        row.start[hole] = MARK_EMPTY;
    struct counts counts;
    count_by(&counts, &row, 0, 1, SMALL);
    tap_ok(counts.total.known[FIGURE_REACHABLE] && counts.total.known[FIGURE_SOLUTIONS] &&
               mpz_sizeinbase(counts.total.value[FIGURE_REACHABLE], 2) > 64 &&
               counts.end == COUNT_OUT_OF_MEMORY && !counts.total.known[FIGURE_GAMES],
           "and count a row that is too long to list");
    counts_clear(&counts);
    problem_clear(&row);
}

static void test_threads(void)
{
    struct problem problem = rectangle(LATTICE_BOTH, 3, 6, 1);
    problem.start[1] = MARK_EMPTY;
    struct counts alone;
    count_by(&alone, &problem, 0, 1, MEMORY);
    bool same = true;
    for (unsigned route = 0; route < PORTABLE; route++) {
        struct counts shared;
        count_by(&shared, &problem, route, 3, MEMORY);
        same &= same_totals(&alone, &shared);
        counts_clear(&shared);
    }
    tap_ok(same, "nor with the number of threads");
    counts_clear(&alone);
    problem_clear(&problem);
}

/* Separate lines, each like xx.x.x. Each can be cleared in two ways, which differ in the last jump,
 * and has 2 * JUMPS positions. The solutions are the ways to interleave those plays. */
static void test_big_numbers(void)
{
    enum { RUNS = 4, JUMPS = 12, SPAN = 2 * JUMPS + 1 };
    struct problem problem = {.start = allocate(RUNS * SPAN + 1, 1), .most = RUNS};
    problem.goal = memset(allocate(RUNS * SPAN + 1, 1), MARK_FREE, RUNS * SPAN);
    struct fault fault = {0};
    board_init_graph(&problem.board, BOARD_LINES);
    uint32_t line[SPAN];
    for (uint32_t hole = 0; hole < RUNS * SPAN; hole++) {
        char name[16];
        board_add_hole(&problem.board, name, (size_t)snprintf(name, sizeof name, "h%u", hole),
                       &fault);
        line[hole % SPAN] = hole;
        problem.start[hole] = hole % SPAN == 0 || hole % SPAN % 2 ? MARK_PEG : MARK_EMPTY;
        if (hole % SPAN == SPAN - 1)
            board_add_line(&problem.board, line, SPAN, &fault);
    }
    board_finish(&problem.board, &fault);
    mpz_t orders, within;
    mpz_inits(orders, within, NULL);
    mpz_fac_ui(orders, RUNS * JUMPS);
    mpz_fac_ui(within, JUMPS);
    mpz_pow_ui(within, within, RUNS);
    mpz_divexact(orders, orders, within);
    mpz_mul_2exp(orders, orders, RUNS);
    struct counts counts;
    count_by(&counts, &problem, 0, 2, MEMORY);
    tap_ok(mpz_sizeinbase(orders, 2) > 64 &&
               !mpz_cmp(counts.total.value[FIGURE_SOLUTIONS], orders) &&
               !mpz_cmp_ui(counts.total.value[FIGURE_REACHABLE], 24 * 24 * 24 * 24),
           "solutions beyond 64 bits are exact, on a board of two words");
    mpz_clears(orders, within, NULL);
    counts_clear(&counts);
    problem_clear(&problem);
}

/* The English board. */
static struct problem cross(const char *start, const char *goal)
{
    struct problem problem = {.start = duplicate(start, strlen(start) + 1, 1),
                              .goal = duplicate(goal, strlen(goal) + 1, 1),
                              .most = ANY_NUMBER};
    struct fault fault = {0};
    board_init_grid(&problem.board, (struct grid){LATTICE_ORTHOGONAL, 7, 7, 1},
                    "--xxx----xxx--xxxxxxxxxxxxxxxxxxxxx--xxx----xxx--", &fault);
    return problem;
}

static void test_pruning(const char *what, const char *start, const char *goal,
                         enum course_kind kind)
{
    struct problem problem = cross(start, goal);
    const struct effort effort = {.deadline = INFINITY, .memory = MEMORY, .threads = 2};
    struct counts plain, pruned;
    count_problem(&plain, &problem, (struct count_request){.winning_only = true, .unpruned = true},
                  &effort);
    count_problem(&pruned, &problem, (struct count_request){.winning_only = true}, &effort);
    tap_ok(pruned.pagodas[kind] > 0 && mpz_sgn(plain.total.value[FIGURE_WINNING]) > 0 &&
               same_totals(&plain, &pruned),
           "pagodas lose no winning position %s", what);
    counts_clear(&plain);
    counts_clear(&pruned);
    problem_clear(&problem);
}

static void test_memory(void)
{
    struct problem problem = rectangle(LATTICE_ORTHOGONAL, 4, 4, 1);
    problem.start[1] = MARK_EMPTY;
    struct expected expected;
    expect(&expected, &problem);
    bool right = true;
    int stopped = 0, runs = 0;
    for (size_t memory = 0; memory < 200000; memory += memory / 4 + 3)
        for (unsigned route = 0; route < PORTABLE; route++, runs++) {
            struct counts counts;
            count_by(&counts, &problem, route, 1, memory);
            stopped += counts.end == COUNT_OUT_OF_MEMORY;
            right &= agrees(&counts, &expected) &&
                     (counts.end == COUNT_OUT_OF_MEMORY || is_complete(&counts, route));
            counts_clear(&counts);
        }
    tap_ok(right && stopped > 0 && stopped < runs, "wherever memory ends, what is known is right");
    naive_clear(&expected.naive);
    problem_clear(&problem);
}

int main(void)
{
    test_random("small problems", ROUNDS, MOST_HOLES, leave_alone);
    test_random("one-way jumps, dead ends and any vacancy", ROUNDS, MOST_HOLES, vary_rules);
    test_random("complements", ROUNDS / 2, MOST_HOLES - 1, aim_at_complement);
    test_random("large boards", ROUNDS / 10, WIDE_HOLES, thin_out);
    test_twins();
    test_diagrams();
    test_threads();
    test_big_numbers();
    test_pruning("from both ends", "xx..xx.x.xxx.xxx.xxx.xxxxx.xxx.x.",
                 "................x................", COURSE_BACKWARD);
    test_pruning("on the way to a partial goal", "...xxx.xxxxx.xxx.xxx.xxxxx.xxx.x.",
                 "x?x??????????????????????????????", COURSE_FORWARD);
    test_memory();
    return tap_done();
}
