#include "board/refute/branch.h"

#include "kernel/memory.h"
#include "proof/leaves.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_DEPTH = 100 };
static const double WHOLE = 1e-6; /* a count this near to an integer is one */
static const size_t NO_JUMP = SIZE_MAX;

static size_t most_fractional(const struct board *board, const double *times)
{
    size_t best = NO_JUMP;
    double largest = WHOLE;
    for (size_t j = 0; j < board->jump_count; j++) {
        const double fraction = fabs(times[j] - round(times[j]));
        if (fraction > largest) {
            best = j;
            largest = fraction;
        }
    }
    return best;
}

static struct proof *refute(struct state_equation *equation, const struct task *task,
                            unsigned depth, const struct effort *effort);

static struct proof *split(struct state_equation *equation, const struct task *task, size_t j,
                           int64_t most, unsigned depth, const struct effort *effort)
{
    const struct range sides[] = {{most + 1, UNBOUNDED}, {0, most}};
    int64_t places[3];
    jump_to_places(task->problem->board.jumps[j], places);
    struct proof *proof = proof_split(SPLIT_JUMP);
    for (size_t side = 0; proof && side < 2; side++) {
        struct task narrowed;
        task_copy(&narrowed, task);
        task_assume(&narrowed, places, sides[side]);
        struct proof *refutation = refute(equation, &narrowed, depth + 1, effort);
        task_clear(&narrowed);
        proof_add_case(proof, task->problem, (struct proof_case){places, sides[side], refutation});
        if (!refutation) {
            proof_free(proof);
            proof = NULL;
        }
    }
    return proof;
}

static struct proof *refute(struct state_equation *equation, const struct task *task,
                            unsigned depth, const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    if (depth > MOST_DEPTH || !equation_solve(equation, NULL, task, effort))
        return NULL;
    const double *times = equation_times(equation);
    if (times) {
        const size_t j = most_fractional(board, times);
        return j == NO_JUMP ? NULL : split(equation, task, j, (int64_t)times[j], depth, effort);
    }
    int64_t *values = allocate(board->hole_count, sizeof *values);
    struct proof *proof =
        equation_pagoda(equation, values) ? proof_hole_weights(task->problem, values, 0) : NULL;
    free(values);
    return proof;
}

struct proof *branch_refutation(struct state_equation *equation, const struct task *task,
                                const struct effort *effort)
{
    return refute(equation, task, 0, effort);
}
