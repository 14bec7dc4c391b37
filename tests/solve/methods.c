/* Each row of the table of methods, alone, on random boards: the kernel accepts whatever it offers,
 * the oracle agrees, and it gives its memory back. A new row is tested here with no more ado. */
#include "solve/methods.h"

#include "solve/solve.h"
#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/solo.h"
#include "tests/support/tap.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum { PROBLEMS = 240, MOST_HOLES = 15, TICKS = 300000 };

struct tally {
    size_t tries, gains, faults;
};

/* Some methods wait for a play, or for a first bound. */
static void prime(struct subproblem *subproblem, const struct problem *problem,
                  enum measure measure)
{
    struct answer answer = {0};
    if (measure == MEASURE_PEGS_LEFT) {
        if (!problem->any_vacancy)
            offer_bound(subproblem, 1, proof_new(RULE_PARTS));
    } else if (measure != MEASURE_NONE) {
        solve(&answer, problem, &(struct question){0}, &ample);
        if (answer_play(&answer))
            offer_play(subproblem, answer_play(&answer));
    }
    answer_clear(&answer);
}

static void try_row(struct tally *tally, const struct method_row *row,
                    const struct problem *problem, const struct naive *naive, enum measure measure,
                    bool is_primed)
{
    struct solo solo;
    solo_init(&solo, row->method, problem, measure, &ample);
    struct subproblem *found = &solo.subproblem;
    if (!found->is_settled && (is_primed || measure == MEASURE_PEGS_LEFT))
        prime(found, problem, measure);
    const struct range before = {found->lower, found->upper};
    solo_run(&solo, TICKS, &ample);
    const int64_t truth =
        measure == MEASURE_NONE ? (naive->solvable ? 0 : NAIVE_NONE) : naive->fewest[measure];
    const bool is_true = truth == NAIVE_NONE ? found->upper == UNBOUNDED
                                             : found->lower <= truth && truth <= found->upper;
    tally->tries++;
    tally->gains += found->lower > before.low || found->upper < before.high;
    const bool is_right = is_true && solo_is_sound(&solo);
    if (!solo_clear(&solo) || !is_right) {
        tally->faults++;
        note_problem(problem);
    }
}

int main(void)
{
    struct tally *tallies = allocate(method_row_count, sizeof *tallies);
    struct random random = {7};
    for (uint32_t i = 0; i < PROBLEMS; i++) {
        struct problem problem;
        struct naive naive;
        (i % 3 ? random_problem : random_variant)(&problem, &random, MOST_HOLES - i % 5);
        naive_solve(&naive, &problem);
        for (enum measure measure = MEASURE_NONE; (int)measure < MEASURE_COUNT; measure++)
            for (size_t row = 0; row < method_row_count; row++)
                if (!(problem.unjumps && measure == MEASURE_MOVES) &&
                    row_applies(&method_rows[row],
                                &(struct task){
                                    &problem,
                                    .stuck = problem.stuck && measure != MEASURE_PEGS_LEFT,
                                    .unjumps = problem.unjumps, .any_vacancy = problem.any_vacancy},
                                &(struct request){{.measure = measure}, .roles = ROLE_BOTH}))
                    try_row(&tallies[row], &method_rows[row], &problem, &naive, measure, i % 2);
        naive_clear(&naive);
        problem_clear(&problem);
    }
    for (size_t row = 0; row < method_row_count; row++)
        if (tallies[row].tries > 0)
            tap_ok(tallies[row].faults == 0 && tallies[row].gains > 0,
                   "%s is right, and of use in %zu of %zu tries", method_rows[row].name,
                   tallies[row].gains, tallies[row].tries);
    free(tallies);
    return tap_done();
}
