#include "board/refute/state_equation.h"

#include "board/engine/jumps.h"
#include "board/refute/separation.h"
#include "kernel/memory.h"

#include <stdlib.h>

static const double NARROWEST_GAP = 1e-8;

struct state_equation {
    const struct board *board;
    struct program *program;
    size_t first_column; /* after those that soften the rows */
    struct task task;    /* of the last solve, from where it started */
};

struct program *equation_rows(const struct board *board, double miss_cost)
{
    struct program *program = program_new();
    for (size_t row = 0; row <= board->hole_count; row++)
        program_soften_row(program, program_add_row(program, ANY_VALUE), miss_cost);
    return program;
}

void equation_entries(const struct board *board, struct jump jump, struct entry *entries)
{
    entries[0] = (struct entry){jump.from, -1};
    entries[1] = (struct entry){jump.over, -1};
    entries[2] = (struct entry){jump.to, 1};
    entries[3] = (struct entry){board->hole_count, 1};
}

static struct state_equation *with_costs(const struct board *board, double miss_cost,
                                         double jump_cost)
{
    struct state_equation *equation = allocate(1, sizeof *equation);
    struct program *program = equation_rows(board, miss_cost);
    *equation = (struct state_equation){board, program, .first_column = program_columns(program)};
    for (size_t j = 0; j < board->jump_count; j++) {
        struct entry entries[EQUATION_ENTRIES];
        equation_entries(board, board->jumps[j], entries);
        program_add_column(program, NOT_NEGATIVE, jump_cost, entries, EQUATION_ENTRIES);
    }
    return equation;
}

struct state_equation *equation_new(const struct board *board)
{
    return with_costs(board, 1, 0);
}

struct state_equation *equation_of_jumps(const struct board *board, double heaviest)
{
    return with_costs(board, heaviest, 1);
}

void equation_free(struct state_equation *equation)
{
    if (!equation)
        return;
    program_free(equation->program);
    task_clear(&equation->task);
    free(equation);
}

void equation_park(struct state_equation *equation)
{
    program_park(equation->program);
}

/* Puts the task's assumptions on the columns, or takes them off. */
static void assume(struct state_equation *equation, bool on)
{
    const struct task *task = &equation->task;
    for (size_t i = 0; i < task->assumed.count; i++) {
        const struct range times = on ? task->ranges[i] : (struct range){0, UNBOUNDED};
        const size_t j = jump_number(equation->board, jump_from_places(set_key(&task->assumed, i)));
        program_bound_column(equation->program, equation->first_column + j,
                             (struct interval){(double)times.low, times.high == UNBOUNDED
                                                                      ? INFINITY
                                                                      : (double)times.high});
    }
}

void equation_pose(struct program *program, const double *pegs, const struct task *task)
{
    const struct board *board = &task->problem->board;
    double total = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        const double peg = pegs ? pegs[hole] : task->start[hole] == MARK_PEG;
        const char mark = task->goal[hole];
        program_bound_row(program, hole,
                          (struct interval){(mark == MARK_PEG) - peg, (mark != MARK_EMPTY) - peg});
        total += peg;
    }
    /* With no free hole, the other rows fix the number of jumps. */
    program_bound_row(
        program, board->hole_count,
        board_count(board, task->goal, MARK_FREE) == 0
            ? ANY_VALUE
            : (struct interval){total - (double)task->most, total - (double)task->least});
}

double equation_weight(const struct program *program, const struct board *board, uint32_t hole)
{
    return program_duals(program)[hole] - program_duals(program)[board->hole_count];
}

int64_t equation_round(const struct state_equation *equation, int64_t scale, int64_t *weights)
{
    const struct board *board = equation->board;
    int64_t most = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        weights[hole] = llround(equation_weight(equation->program, board, hole) * (double)scale);
    for (size_t j = 0; j < board->jump_count; j++) {
        const int64_t gain = jump_gain(board->jumps[j], weights);
        most = gain > most ? gain : most;
    }
    return most;
}

bool equation_solve(struct state_equation *equation, const double *pegs, const struct task *task,
                    const struct effort *effort)
{
    assume(equation, false);
    task_clear(&equation->task);
    task_copy(&equation->task, task);
    assume(equation, true);
    for (uint32_t hole = 0; pegs && hole < equation->board->hole_count; hole++)
        equation->task.start[hole] = pegs[hole] > 0.5 ? MARK_PEG : MARK_EMPTY;
    equation_pose(equation->program, pegs, task);
    return !effort_spent(effort) &&
           program_solve(equation->program, PROGRAM_DUAL, effort) == PROGRAM_OPTIMAL;
}

const double *equation_times(const struct state_equation *equation)
{
    return program_objective(equation->program) < NARROWEST_GAP
               ? program_values(equation->program) + equation->first_column
               : NULL;
}

bool equation_pagoda(struct state_equation *equation, int64_t *values)
{
    if (equation_times(equation))
        return false;
    double *guess = allocate(equation->board->hole_count, sizeof *guess);
    for (uint32_t hole = 0; hole < equation->board->hole_count; hole++)
        guess[hole] = equation_weight(equation->program, equation->board, hole);
    const bool found = round_pagoda(&equation->task, guess, values);
    free(guess);
    return found;
}
