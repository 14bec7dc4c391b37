#include "board/refute/pagoda.h"

#include "board/engine/hole_values.h"
#include "board/methods.h"
#include "board/refute/potential.h"
#include "board/refute/separation.h"
#include "kernel/memory.h"
#include "lp/exact.h"
#include "proof/leaves.h"

#include <math.h>
#include <stdlib.h>

/* Two numbers that an exact solver rounded to doubles are taken to be equal within this ratio. */
static const double SAME = 1e-13;

static bool round_to_weights(struct weights *weights, const struct task *task, const double *guess)
{
    int64_t *values = allocate(task->problem->board.hole_count, sizeof *values);
    const bool found = round_pagoda(task, guess, values);
    if (found)
        weights_from_values(weights, task->problem, values);
    free(values);
    return found;
}

/* For weights that grow like Fibonacci numbers, far past the precision of a double: solves the
 * equations of the jumps that seem to keep the total. */
static bool solve_for_weights(struct weights *weights, const struct task *task, const double *guess,
                              const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    struct equations *system = equations_new(guess, board->hole_count);
    struct zphi factors[3];
    for (size_t i = 0; i < 3; i++) {
        zphi_init(&factors[i]);
        zphi_set_si(&factors[i], i < 2 ? 1 : -1, 0);
    }
    for (size_t j = 0; j < board->jump_count && !effort_spent(effort); j++) {
        const struct jump jump = board->jumps[j];
        const double from = guess[jump.from], over = guess[jump.over];
        if (fabs(from + over - guess[jump.to]) <= SAME * (fabs(from) + fabs(over)))
            equations_add(system, (size_t[]){jump.from, jump.over, jump.to}, factors);
    }
    for (size_t i = 0; i < 3; i++)
        zphi_clear(&factors[i]);
    weights_init(weights, task->problem);
    for (int64_t hole = 0; hole < board->hole_count; hole++)
        weights_add(weights, &hole);
    if (!effort_spent(effort))
        equations_solve(system, SIZE_MAX, weights->values);
    equations_free(system);
    if (weights_separate(weights, task))
        return true;
    weights_clear(weights);
    return false;
}

struct proof *pagoda_refutation(const struct task *task, bool thorough, const struct effort *effort)
{
    struct weights weights;
    double *guess = allocate(task->problem->board.hole_count, sizeof *guess);
    const bool likely = potential_guess(task, NULL, thorough, guess, effort);
    bool found = likely && round_to_weights(&weights, task, guess);
    if (likely && !found && (thorough || potential_guess(task, NULL, true, guess, effort)))
        found = solve_for_weights(&weights, task, guess, effort);
    free(guess);
    if (!found)
        return NULL;
    struct proof *proof = proof_weights(task->problem, &weights, 0);
    weights_clear(&weights);
    return proof;
}

static enum progress step(struct turn *turn)
{
    struct subproblem *subproblem = turn->subproblem;
    const bool is_asked_for = subproblem->request.question.argument == BY_PAGODA;
    offer_refutation(subproblem, pagoda_refutation(&subproblem->task, is_asked_for, turn->effort));
    return FINISHED;
}

const struct method pagoda_method = {step, .first_attempt = USUAL_ATTEMPT};
