#include "board/refute/golden.h"

#include "base/tuning.h"
#include "board/methods.h"
#include "board/refute/separation.h"
#include "kernel/memory.h"
#include "proof/leaves.h"

#include <math.h>
#include <stdlib.h>

enum { FIRST_HORIZON = 48, HORIZON_STEP = 4, LAST_HORIZON = 3072 };
static const uint32_t OUT_OF_REACH = UINT32_MAX;
static const double GOLDEN_R = 0.6180339887498949, NEARLY = 1 + 1e-9;

/* Measures from `centre`, or from all the goal's pegs if that is NO_HOLE. A jump that lands at
 * distance d passes over d + 1 or less from d + 2 or less, so it gains nothing. Returns the
 * greatest distance. */
static uint32_t measure(const struct task *task, uint32_t centre, uint32_t *distance)
{
    const struct board *board = &task->problem->board;
    uint32_t *queue = allocate(board->hole_count, sizeof *queue), length = 0, level = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        const bool is_centre = centre == NO_HOLE ? task->goal[hole] == MARK_PEG : hole == centre;
        distance[hole] = is_centre ? 0 : OUT_OF_REACH;
        if (is_centre)
            queue[length++] = hole;
    }
    /* Holes of the last level pass on one step, and those of the level before it two. */
    for (uint32_t before = 0, last = 0; before < length; level++) {
        const uint32_t end = length;
        for (uint32_t i = before; i < end; i++)
            for (size_t j = board->first_jump[queue[i]]; j < board->first_jump[queue[i] + 1]; j++) {
                const uint32_t next = i < last ? board->jumps[j].to : board->jumps[j].over;
                if (distance[next] == OUT_OF_REACH) {
                    distance[next] = level + 1;
                    queue[length++] = next;
                }
            }
        before = last;
        last = end;
    }
    free(queue);
    return level;
}

/* Floating point cannot see a narrow gap, so this lets a tie through. */
static bool looks_promising(const struct task *task, const uint32_t *distance)
{
    double start = 0, goal = 0;
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++) {
        const bool in_start = task->start[hole] == MARK_PEG, in_goal = task->goal[hole] == MARK_PEG;
        if (distance[hole] != OUT_OF_REACH && in_start != in_goal)
            *(in_start ? &start : &goal) += pow(GOLDEN_R, distance[hole]);
    }
    return start < goal * NEARLY;
}

/* Holes past the horizon weigh as much as those on it, which keeps the numbers short. */
static void weigh(struct weights *weights, const struct task *task, const uint32_t *distance,
                  uint32_t horizon)
{
    weights_init(weights, task->problem);
    for (int64_t hole = 0; hole < task->problem->board.hole_count; hole++)
        if (distance[hole] != OUT_OF_REACH)
            zphi_set_r_power(weights_add(weights, &hole),
                             distance[hole] < horizon ? distance[hole] : horizon);
}

void golden_about_hole(struct weights *weights, const struct task *task, uint32_t centre)
{
    uint32_t *distance = allocate(task->problem->board.hole_count, sizeof *distance);
    measure(task, centre, distance);
    weigh(weights, task, distance, LAST_HORIZON);
    free(distance);
}

static bool try_horizon(struct weights *weights, const struct task *task, const uint32_t *distance,
                        uint32_t horizon)
{
    weigh(weights, task, distance, horizon);
    if (weights_separate(weights, task))
        return true;
    weights_clear(weights);
    return false;
}

static bool try_centre(struct weights *weights, const struct task *task, uint32_t centre)
{
    uint32_t *distance = allocate(task->problem->board.hole_count, sizeof *distance);
    const uint32_t farthest = measure(task, centre, distance);
    bool found = false, more = looks_promising(task, distance);
    for (uint32_t horizon = FIRST_HORIZON; more && !found; horizon *= HORIZON_STEP) {
        found = try_horizon(weights, task, distance, horizon);
        more = horizon < farthest && horizon < LAST_HORIZON;
    }
    free(distance);
    return found;
}

static bool golden_pagoda(struct weights *weights, const struct task *task)
{
    const struct board *board = &task->problem->board;
    unsigned centres = 0;
    for (uint32_t hole = 0; hole < board->hole_count && centres < GOLDEN_CENTRES; hole++) {
        if (task->goal[hole] != MARK_PEG)
            continue;
        if (try_centre(weights, task, hole))
            return true;
        centres++;
    }
    return centres > 1 && try_centre(weights, task, NO_HOLE);
}

/* Where the goal is one position, small integers are easier to read. So it lets a linear programme
 * go first, if the board is small enough for one to be due by then. */
static enum progress step(struct turn *turn)
{
    const struct task *task = &turn->subproblem->task;
    if (turn->is_first && task_extra_pegs(task).high == 0) {
        turn->rest = GOLDEN_REST;
        return GOING;
    }
    struct weights weights;
    if (golden_pagoda(&weights, task)) {
        offer_refutation(turn->subproblem, proof_weights(task->problem, &weights, 0));
        weights_clear(&weights);
    }
    return FINISHED;
}

const struct method golden_method = {.step = step};
