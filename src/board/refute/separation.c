#include "board/refute/separation.h"

#include "board/engine/hole_values.h"
#include "board/engine/jumps.h"
#include "lp/round.h"

/* The most often that the task lets a jump be made. */
static int64_t most_times(const struct task *task, const int64_t *places)
{
    const size_t i = set_find(&task->assumed, places);
    return i == SET_ABSENT ? UNBOUNDED : task->ranges[i].high;
}

bool start_is_lighter(const struct weights *weights, const struct task *task)
{
    struct zphi start, other;
    zphi_init(&start);
    zphi_init(&other);
    weights_start(&start, weights, task);
    for (size_t i = 0; i < task->assumed.count; i++) {
        const struct range times = task->ranges[i];
        weights_gain(&other, weights, set_key(&task->assumed, i));
        zphi_addmul_si(&start, &other, zphi_sign(&other) > 0 ? times.high : times.low);
    }
    weights_goal(&other, weights, task);
    const bool holds = zphi_compare(&start, &other) < 0;
    zphi_clear(&start);
    zphi_clear(&other);
    return holds;
}

bool weights_separate(const struct weights *weights, const struct task *task)
{
    const struct board *board = &task->problem->board;
    struct zphi gain;
    zphi_init(&gain);
    bool holds = start_is_lighter(weights, task);
    for (size_t j = 0; holds && j < board->jump_count; j++) {
        int64_t places[3];
        jump_to_places(board->jumps[j], places);
        weights_gain(&gain, weights, places);
        holds = zphi_sign(&gain) <= 0 || most_times(task, places) != UNBOUNDED;
    }
    zphi_clear(&gain);
    return holds;
}

static bool values_separate(const int64_t *values, const struct task *task)
{
    struct weights weights;
    weights_from_values(&weights, task->problem, values);
    const bool holds = weights_separate(&weights, task);
    weights_clear(&weights);
    return holds;
}

/* A jump takes two pegs and gives one, so adding to every weight lowers each gain by as much. */
static void lift_to_pagoda(const struct task *task, int64_t *values)
{
    const struct board *board = &task->problem->board;
    int64_t most = 0;
    for (size_t j = 0; j < board->jump_count; j++) {
        const struct jump jump = board->jumps[j];
        const int64_t gain = jump_gain(jump, values);
        int64_t places[3];
        jump_to_places(jump, places);
        if (gain > most && most_times(task, places) == UNBOUNDED)
            most = gain;
    }
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        values[hole] += most;
}

bool round_pagoda(const struct task *task, const double *guess, int64_t *values)
{
    enum { LIKELY_RATIO = 1 << 20, FIRST_SCALE = 1000, SCALE_STEP = 20 };
    const struct board *board = &task->problem->board;
    if (round_to_ratios(guess, board->hole_count, LIKELY_RATIO, values) &&
        values_separate(values, task))
        return true;
    /* A lift is at most three times the scale. */
    for (int64_t scale = FIRST_SCALE; scale <= MAX_SMALL_WEIGHT / 4; scale *= SCALE_STEP) {
        round_to_scale(guess, board->hole_count, scale, values);
        lift_to_pagoda(task, values);
        if (values_separate(values, task))
            return true;
    }
    return false;
}
