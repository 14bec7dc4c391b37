/* Writes the prover's certificates for random problems with one-way jumps, unjumps, dead ends or
 * any vacancy to $PAGODA_KEEP_JUDGED, for agreement.sh.
 * Usage: variants PROBLEMS */
#include "solve/solve.h"
#include "tests/support/judge.h"
#include "tests/support/random_problem.h"

#include <math.h>
#include <stdlib.h>

static void keep_proof(const struct problem *problem, struct question question)
{
    const struct effort ample = {.deadline = INFINITY, .memory = generous.memory, .threads = 1};
    struct answer answer = {0};
    if (question_fits(&question, problem, &(struct fault){0}))
        solve(&answer, problem, &question, &ample);
    if (answer.text)
        keep_for_second_checker(answer.text, answer.size);
    answer_clear(&answer);
}

int main(int argc, char **argv)
{
    static const enum argument arguments[] = {BY_ANY, BY_EXHAUST, BY_DIAGRAM};
    struct random random = {1};
    for (long left = argc > 1 ? strtol(argv[1], NULL, 10) : 0; left > 0; left--) {
        struct problem problem;
        random_variant(&problem, &random, 5 + random_below(&random, 8));
        for (enum measure measure = MEASURE_NONE; measure <= MEASURE_PEGS_LEFT; measure++)
            for (size_t i = 0; i < sizeof arguments / sizeof *arguments; i++)
                keep_proof(&problem, (struct question){measure, .argument = arguments[i]});
        problem_clear(&problem);
    }
    return EXIT_SUCCESS;
}
