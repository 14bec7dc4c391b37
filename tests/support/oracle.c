/* The oracle and the random problems, on which other tests rest. */
#include "kernel/memory.h"
#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/tap.h"

#include <string.h>

enum { ROUNDS = 600, MOST_HOLES = 12 };

/* The figures are the published ones for the triangle of 15, from its apex. */
static void test_triangle(void)
{
    struct problem problem = {.start = duplicate(".xxxxxxxxxxxxxx", 16, 1),
                              .goal = duplicate("???????????????", 16, 1),
                              .most = 1};
    struct fault fault = {0};
    board_init_grid(&problem.board, (struct grid){LATTICE_TRIANGULAR, 5, 5, 1},
                    "x----xx---xxx--xxxx-xxxxx", &fault);
    struct naive naive;
    naive_solve(&naive, &problem);
    tap_ok(naive.total.reachable == 3016 && mpz_cmp_ui(naive.total.solutions, 29760) == 0,
           "the triangle has 3,016 positions and 29,760 solutions");
    naive_clear(&naive);

    memcpy(problem.goal, "x..............", 16);
    problem.most = ANY_NUMBER;
    naive_solve(&naive, &problem);
    tap_ok(naive.fewest[MEASURE_MOVES] == 10 && naive.fewest[MEASURE_JUMPS] == 13 &&
               naive.fewest[MEASURE_PEGS_LEFT] == 1,
           "apex to apex takes 10 moves");
    naive_clear(&naive);
    problem_clear(&problem);
}

static bool same_answers(const struct naive *a, const struct naive *b)
{
    return memcmp(a->fewest, b->fewest, sizeof a->fewest) == 0 &&
           a->total.reachable == b->total.reachable && a->total.winning == b->total.winning &&
           mpz_cmp(a->total.solutions, b->total.solutions) == 0;
}

static void test_random_problems(void)
{
    struct random random = {1};
    int solvable = 0, alike = 0, small = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct problem problem, twin;
        struct naive answers, twin_answers;
        random_problem(&problem, &random, MOST_HOLES);
        random_twin(&twin, &problem, &random, NULL);
        naive_solve(&answers, &problem);
        naive_solve(&twin_answers, &twin);
        solvable += answers.solvable;
        alike += same_answers(&answers, &twin_answers);
        small += problem.board.hole_count <= MOST_HOLES;
        naive_clear(&answers);
        naive_clear(&twin_answers);
        problem_clear(&problem);
        problem_clear(&twin);
    }
    tap_ok(small == ROUNDS, "random boards keep to their size");
    tap_ok(alike == ROUNDS, "twins have the same answers");
    tap_ok(solvable > ROUNDS / 3 && solvable < 2 * ROUNDS / 3, "%d of %d problems are solvable",
           solvable, ROUNDS);
}

int main(void)
{
    test_triangle();
    test_random_problems();
    return tap_done();
}
