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

/* The jumps that seem to keep the total. */
static struct sum *tight_jumps(const struct board *board, const double *guess, size_t *count)
{
    struct sum *sums = allocate(board->jump_count + 1, sizeof *sums);
    *count = 0;
    for (size_t j = 0; j < board->jump_count; j++) {
        const struct jump jump = board->jumps[j];
        const double from = guess[jump.from], over = guess[jump.over];
        if (fabs(from + over - guess[jump.to]) <= SAME * (fabs(from) + fabs(over)))
            sums[(*count)++] = (struct sum){jump.from, jump.over, jump.to};
    }
    return sums;
}

/* For weights that grow like Fibonacci numbers, far past the precision of a double. */
static bool solve_for_weights(struct weights *weights, const struct task *task, const double *guess,
                              const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    size_t count;
    struct sum *sums = tight_jumps(board, guess, &count);
    mpz_t *integers = exact_solution(guess, board->hole_count, sums, count, effort);
    free(sums);
    if (!integers)
        return false;
    weights_init(weights, task->problem);
    for (int64_t hole = 0; hole < board->hole_count; hole++) {
        if (mpz_sgn(integers[hole]) != 0)
            mpz_set(weights_add(weights, &hole)->whole, integers[hole]);
        mpz_clear(integers[hole]);
    }
    free(integers);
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
