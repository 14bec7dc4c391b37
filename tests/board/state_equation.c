/* Rounding, and the two linear programmes for pagoda functions. */
#include "tests/support/judge.h"
#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/tap.h"

#include "board/refute/branch.h"
#include "board/refute/pagoda.h"
#include "lp/round.h"
#include "proof/answer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BOARDS = 100, STARTS = 8, HOLES = 14, TICKS = 300000 };
static const struct effort ample = {.deadline = INFINITY, .memory = 1 << 28, .threads = 1};

static void test_rounding(void)
{
    const double noisy[] = {1.0 / 3 + 1e-14, -0.5, 1e-15, 5.0 / 7};
    int64_t integers[4];
    tap_ok(round_to_ratios(noisy, 4, 1000, integers) &&
               memcmp(integers, (int64_t[]){14, -21, 0, 30}, sizeof integers) == 0,
           "noisy fractions become the smallest integers in their ratios");
    tap_ok(!round_to_ratios(noisy, 4, 29, integers), "but not past the limit");
    tap_ok(!round_to_ratios((double[]){1, M_PI}, 2, 1000, integers),
           "an irrational ratio has none");
    tap_ok(!round_to_ratios((double[]){0, 0}, 2, 1000, integers), "nor has zero");
    round_to_scale((double[]){-2, 0.5, 1.01, 0}, 4, 100, integers);
    tap_ok(memcmp(integers, (int64_t[]){-100, 25, 51, 0}, sizeof integers) == 0,
           "scaling fixes the largest size");
}

struct tally {
    size_t found, false_claims, disagreements;
};

static void compare(struct tally *tally, struct state_equation *equation,
                    const struct problem *problem)
{
    struct task task;
    task_init(&task, problem, MEASURE_NONE, 0);
    int64_t values[HOLES];
    const bool separated = !task_is_void(&task) && equation_solve(equation, NULL, &task, &ample) &&
                           equation_pagoda(equation, values);
    struct proof *pagoda = task_is_void(&task) ? NULL : pagoda_refutation(&task, true, &ample);
    const bool weighed = pagoda;
    proof_free(pagoda);
    if (separated) {
        struct naive naive;
        naive_solve(&naive, problem);
        tally->false_claims += naive.solvable;
        naive_clear(&naive);
    }
    tally->found += separated;
    tally->disagreements += separated != weighed;
    task_clear(&task);
}

static void test_programmes(void)
{
    struct random random = {5};
    struct tally tally = {0};
    for (int i = 0; i < BOARDS; i++) {
        struct problem problem;
        random_problem(&problem, &random, HOLES);
        struct state_equation *equation = equation_new(&problem.board);
        for (int k = 0; k < STARTS; k++) {
            compare(&tally, equation, &problem);
            problem.start[random_below(&random, problem.board.hole_count)] ^= MARK_PEG ^ MARK_EMPTY;
        }
        equation_free(equation);
        problem_clear(&problem);
    }
    tap_ok(tally.found > BOARDS && tally.false_claims == 0,
           "the warm state equation refutes many tasks, and none that the oracle solves");
    tap_ok(tally.disagreements == 0, "it finds a pagoda just when the exact programme does");
}

/* Refutes the problem if it can, and counts what the kernel makes of that. */
static void branch(const struct problem *problem, size_t *splits, size_t *refusals)
{
    struct task task;
    task_init(&task, problem, MEASURE_NONE, 0);
    struct state_equation *equation = equation_new(&problem->board);
    struct effort effort = ample;
    effort.meter = &(struct meter){.limit = TICKS};
    struct proof *refutation =
        task_is_void(&task) ? NULL : branch_refutation(equation, &task, &effort);
    struct answer answer = {0};
    if (refutation)
        *refusals += !answer_certify(&answer, problem, (struct claim){.kind = CLAIM_IMPOSSIBLE},
                                     NULL, refutation, &ample);
    *splits += rule_uses(&answer, RULE_SPLIT);
    answer_clear(&answer);
    proof_free(refutation);
    equation_free(equation);
    task_clear(&task);
}

static void test_branching(void)
{
    struct random random = {6};
    size_t splits = 0, refusals = 0;
    for (int i = 0; i < 3 * BOARDS; i++) {
        struct problem problem;
        random_problem(&problem, &random, HOLES);
        branch(&problem, &splits, &refusals);
        problem_clear(&problem);
    }
    tap_ok(splits > BOARDS && refusals == 0, "the kernel accepts each tree of splits on jumps");
}

int main(void)
{
    test_rounding();
    test_programmes();
    test_branching();
    return tap_done();
}
