/* The wrapper of GLPK. */
#include "lp/program.h"
#include "base/random.h"
#include "tests/support/tap.h"

static const struct effort ample = {.deadline = INFINITY, .memory = 1 << 30, .threads = 1};

/* Minimise x + y with x + 2y >= 3 and 2x + y >= 3. */
static struct program *corner(void)
{
    struct program *program = program_new();
    program_add_row(program, (struct interval){3, INFINITY});
    program_add_row(program, (struct interval){3, INFINITY});
    program_add_column(program, NOT_NEGATIVE, 1, (struct entry[]){{0, 1}, {1, 1}, {1, 1}}, 3);
    program_add_column(program, NOT_NEGATIVE, 1, (struct entry[]){{0, 2}, {1, 1}}, 2);
    return program;
}

static bool finds(struct program *program, enum program_method method, double objective)
{
    return program_solve(program, method, &ample) == PROGRAM_OPTIMAL &&
           fabs(program_objective(program) - objective) < 1e-9;
}

static void test_solving(void)
{
    struct program *program = corner();
    tap_ok(finds(program, PROGRAM_PRIMAL, 2) && fabs(program_duals(program)[0] - 1. / 3) < 1e-9,
           "the optimum and its duals");
    program_bound_column(program, 0, (struct interval){0, 0});
    tap_ok(finds(program, PROGRAM_EXACT, 3), "exactly, after a change of bounds");
    struct effort metered = ample;
    uint64_t ticks[3];
    for (size_t i = 0; i < 3; i++) {
        metered.meter = &(struct meter){.limit = ANY_TICKS};
        program_bound_column(program, 0, i == 0 ? NOT_NEGATIVE : (struct interval){0, 0});
        program_park(program);
        program_solve(program, PROGRAM_DUAL, &metered);
        ticks[i] = effort_ticks(&metered);
    }
    tap_ok(0 < ticks[2] && ticks[2] < ticks[1], "the basis carries over, even after parking");
    program_free(program);
}

/* Whether a random system Ax >= b, x >= 0 is feasible or else has a true ray. */
static bool ray_is_right(struct random *random, int *infeasible)
{
    enum { SIZE = 5 };
    struct program *program = program_new();
    struct entry columns[SIZE][SIZE];
    double low[SIZE];
    for (size_t i = 0; i < SIZE; i++) {
        low[i] = random_below(random, 5) - 2.;
        program_add_row(program, (struct interval){low[i], INFINITY});
    }
    for (size_t j = 0; j < SIZE; j++) {
        for (size_t i = 0; i < SIZE; i++)
            columns[j][i] = (struct entry){i, random_below(random, 5) - 2.};
        program_add_column(program, NOT_NEGATIVE, 1, columns[j], SIZE);
    }
    bool right = true;
    if (program_solve(program, PROGRAM_DUAL, &ample) != PROGRAM_OPTIMAL) {
        const double *ray = program_ray(program);
        double least = 0;
        for (size_t j = 0; ray && j < SIZE; j++) {
            double sum = 0;
            for (size_t i = 0; i < SIZE; i++)
                sum += ray[i] * columns[j][i].value;
            right = right && sum < 1e-9 && ray[j] > -1e-9;
            least += ray[j] * low[j];
        }
        right = right && least > 1e-9;
        ++*infeasible;
    }
    program_free(program);
    return right;
}

static void test_failure(void)
{
    struct program *bystander = corner(), *large = program_new();
    bool before = finds(bystander, PROGRAM_DUAL, 2);
    for (size_t i = 0; i < 20000; i++)
        program_add_row(large, NOT_NEGATIVE);
    struct effort tight = ample;
    tight.memory = 1 << 20;
    tap_ok(program_solve(large, PROGRAM_DUAL, &tight) == PROGRAM_FAILED,
           "running out of memory inside GLPK is reported");
    tap_ok(before && finds(bystander, PROGRAM_DUAL, 2) && finds(large, PROGRAM_DUAL, 0),
           "and every program survives it");
    program_free(bystander);
    program_free(large);
}

int main(void)
{
    test_solving();
    struct random random = {1};
    int infeasible = 0;
    bool right = true;
    for (int i = 0; i < 300; i++)
        right = ray_is_right(&random, &infeasible) && right;
    tap_ok(right && infeasible > 50, "%d infeasible systems have true rays", infeasible);
    test_failure();
    return tap_done();
}
