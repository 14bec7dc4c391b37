/* Minimises the pegs by which the state equation is missed. By duality that is the widest gap
 * that weights of bounded size can open between the start and the goal. */
#include "board/refute/separator.h"

#include "board/engine/jumps.h"
#include "board/refute/separation.h"
#include "board/refute/state_equation.h"
#include "kernel/memory.h"

#include <stdlib.h>

static const double NARROWEST_GAP = 1e-8;

struct separator {
    const struct board *board;
    struct program *program;
    size_t first_jump;    /* its column; the other jumps follow */
    struct set assumed;   /* the jumps whose columns have bounds */
    bool is_met;          /* whether the last task's equation has a solution */
    double *pegs, *guess; /* scratch, for each hole */
};

struct separator *separator_new(const struct board *board)
{
    struct separator *separator = allocate(1, sizeof *separator);
    struct program *program = equation_new(board->hole_count, 1);
    *separator = (struct separator){.board = board,
                                    .program = program,
                                    .first_jump = program_columns(program),
                                    .pegs = allocate(board->hole_count, sizeof *separator->pegs),
                                    .guess = allocate(board->hole_count, sizeof *separator->guess)};
    set_init(&separator->assumed, 3);
    for (size_t j = 0; j < board->jump_count; j++) {
        const struct jump jump = board->jumps[j];
        const struct entry entries[] = {
            {jump.from, -1}, {jump.over, -1}, {jump.to, 1}, {board->hole_count, 1}};
        program_add_column(program, NOT_NEGATIVE, 0, entries, 4);
    }
    return separator;
}

void separator_free(struct separator *separator)
{
    if (!separator)
        return;
    program_free(separator->program);
    set_clear(&separator->assumed);
    free(separator->pegs);
    free(separator->guess);
    free(separator);
}

static void bound_jump(struct separator *separator, const int64_t *places, struct interval bounds)
{
    const size_t j = jump_number(separator->board, jump_from_places(places));
    program_bound_column(separator->program, separator->first_jump + j, bounds);
}

static void assume(struct separator *separator, const struct task *task)
{
    for (size_t i = 0; i < separator->assumed.count; i++)
        bound_jump(separator, set_key(&separator->assumed, i), NOT_NEGATIVE);
    set_clear(&separator->assumed);
    set_copy(&separator->assumed, &task->assumed);
    for (size_t i = 0; i < task->assumed.count; i++) {
        const struct range times = task->ranges[i];
        bound_jump(separator, set_key(&task->assumed, i),
                   (struct interval){(double)times.low,
                                     times.high == UNBOUNDED ? INFINITY : (double)times.high});
    }
}

static void pose(struct separator *separator, const struct task *task)
{
    const struct board *board = separator->board;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        separator->pegs[hole] = task->start[hole] == MARK_PEG;
    equation_pose(separator->program, separator->pegs, task);
    if (board_count(board, task->goal, MARK_FREE) == 0) /* the other rows fix the number of jumps */
        program_bound_row(separator->program, board->hole_count, ANY_VALUE);
}

bool separator_find(struct separator *separator, const struct task *task, int64_t *values,
                    const struct effort *effort)
{
    separator->is_met = false;
    if (task_is_void(task) || effort_spent(effort))
        return false;
    pose(separator, task);
    assume(separator, task);
    if (program_solve(separator->program, PROGRAM_DUAL, effort) != PROGRAM_OPTIMAL)
        return false;
    separator->is_met = program_objective(separator->program) < NARROWEST_GAP;
    if (separator->is_met)
        return false;
    for (uint32_t hole = 0; hole < separator->board->hole_count; hole++)
        separator->guess[hole] = equation_weight(separator->program, hole);
    return round_pagoda(task, separator->guess, values);
}

const double *separator_times(const struct separator *separator)
{

    return separator->is_met ? program_values(separator->program) + separator->first_jump : NULL;
}

uint64_t separator_work(const struct separator *separator)
{
    return program_iterations(separator->program);
}
