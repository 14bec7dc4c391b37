/* Iterative scaling: each hole in turn gets the weight that balances its own equation. */
#include "board/search/soft_pagoda.h"

#include "base/tuning.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_VISITS = 1 << 24 };
static const double SETTLED = 0.01, LARGEST_STEP = 4, LARGEST = 1e30, TRICKLE = 1e-9;

struct scaling {
    const struct adjacency *adjacency;
    const char *goal;
    const double *start;
    struct range extra;
    double rate;   /* of each jump while all weights are 0 */
    double *cheap; /* exp(-weight) */
    double *dear;  /* exp(weight) */
};

static double clamp(double x, double largest)
{
    return x > largest ? largest : x < 1 / largest ? 1 / largest : x;
}

/* Returns by how much the hole's weight changed, roughly. `free_total` sums the free holes' cheap.
 */
static double balance(const struct scaling *scaling, uint32_t hole, double free_total)
{
    const struct adjacency *adjacency = scaling->adjacency;
    double *cheap = scaling->cheap, in = 0, all = 0;
    for (size_t i = adjacency->touches.first[hole]; i < adjacency->touches.first[hole + 1]; i++) {
        const struct jump jump = adjacency->board->jumps[adjacency->touches.jumps[i]];
        const double times = cheap[jump.from] * cheap[jump.over] * scaling->dear[jump.to];
        in += jump.to == hole ? times : 0;
        all += jump.to == hole ? 0 : times;
    }
    in = TRICKLE + scaling->rate * in;
    double out = TRICKLE + scaling->rate * all;
    if (scaling->goal[hole] == MARK_FREE) /* a peg may stay */
        out += scaling->extra.low == scaling->extra.high
                   ? (double)scaling->extra.low * cheap[hole] / free_total
                   : cheap[hole] / (1 + cheap[hole]);

    /* Solves out * step - in / step = surplus. */
    const double surplus = scaling->start[hole] - (scaling->goal[hole] == MARK_PEG);
    const double step =
        clamp((surplus + sqrt(surplus * surplus + 4 * out * in)) / (2 * out), LARGEST_STEP);
    cheap[hole] = clamp(cheap[hole] * step, LARGEST);
    scaling->dear[hole] = 1 / cheap[hole];
    return fabs(step - 1);
}

static bool sweep_settles(const struct scaling *scaling)
{
    const uint32_t holes = scaling->adjacency->board->hole_count;
    double free_total = 0;
    for (uint32_t hole = 0; hole < holes; hole++)
        free_total += scaling->goal[hole] == MARK_FREE ? scaling->cheap[hole] : 0;
    bool settled = true;
    for (uint32_t hole = 0; hole < holes; hole++)
        settled &= balance(scaling, hole, free_total) < SETTLED;
    return settled;
}

void soft_pagoda(double *weights, const struct course *course, const struct adjacency *adjacency,
                 const double *start)
{
    const struct board *board = adjacency->board;
    struct scaling scaling = {.adjacency = adjacency,
                              .goal = course->task.goal,
                              .start = start,
                              .extra = task_extra_pegs(&course->task),
                              .cheap = allocate(board->hole_count, sizeof(double)),
                              .dear = weights};
    double jumps = -(double)scaling.extra.low - board_count(board, scaling.goal, MARK_PEG);
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        scaling.cheap[hole] = scaling.dear[hole] = 1;
        jumps += start[hole];
    }
    if (scaling.extra.low != scaling.extra.high)
        jumps /= 2;
    scaling.rate = fmax(jumps, 1) / (double)(board->jump_count + 1);
    for (size_t sweep = 0; sweep < SOFT_SWEEPS && sweep * board->jump_count < MAX_VISITS; sweep++)
        if (sweep_settles(&scaling))
            break;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        weights[hole] = log(scaling.dear[hole]);
    free(scaling.cheap);
}
