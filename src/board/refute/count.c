/* The method behind the rule `count` on a board: the fewest jumps that the state equation allows.
 */
#include "board/methods.h"

#include "board/engine/hole_values.h"
#include "board/refute/pagoda.h"
#include "board/refute/state_equation.h"
#include "kernel/memory.h"
#include "proof/leaves.h"

#include <stdlib.h>

/* Offers the bound of these weights, which no jump raises by more than `gain`. */
static void offer_weights(struct subproblem *subproblem, const int64_t *weights, int64_t gain)
{
    const struct task *task = &subproblem->task;
    int64_t gap = lightest_goal(task, weights);
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        gap -= task->start[hole] == MARK_PEG ? weights[hole] : 0;
    const int64_t jumps = (gap + gain - 1) / gain;
    if (jumps > subproblem->lower)
        offer_bound(subproblem, jumps, proof_hole_weights(task->problem, weights, gain));
}

/* Coarse roundings come first, because people will read the weights. */
static void try_programme(const struct turn *turn, int64_t *weights)
{
    static const int64_t SCALES[] = {1, 2, 3, 4, 6, 12, 60, 2520, 720720};
    static const double HEAVIEST = 1e5;
    const struct task *task = &turn->subproblem->task;
    struct state_equation *equation = equation_of_jumps(&task->problem->board, HEAVIEST);
    const bool solved = equation_solve(equation, NULL, task, turn->effort);
    for (size_t i = 0; solved && i < sizeof SCALES / sizeof *SCALES; i++) {
        const int64_t gain = equation_round(equation, SCALES[i], weights);
        offer_weights(turn->subproblem, weights, gain > 0 ? gain : 1);
    }
    equation_free(equation);
}

/* Each jump takes one peg, which settles it if all goal positions have as many. A bound beyond the
 * length of any play means that the state equation has no solution. */
static enum progress step(struct turn *turn)
{
    struct subproblem *subproblem = turn->subproblem;
    const struct task *task = &subproblem->task;
    const struct board *board = &task->problem->board;
    int64_t *weights = allocate(board->hole_count, sizeof *weights);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        weights[hole] = -1;
    offer_weights(subproblem, weights, 1);
    const struct range extra = task_extra_pegs(task);
    if (extra.low < extra.high)
        try_programme(turn, weights);
    free(weights);
    if (subproblem->lower >= board_count(board, task->start, MARK_PEG))
        offer_refutation(subproblem, pagoda_refutation(task, true, turn->effort));
    return FINISHED;
}

const struct method count_method = {step, .first_attempt = USUAL_ATTEMPT};
