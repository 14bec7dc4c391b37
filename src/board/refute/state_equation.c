#include "board/refute/state_equation.h"

#include "board/engine/jumps.h"
#include "board/refute/separation.h"
#include "kernel/memory.h"
#include "lp/program.h"

#include <stdlib.h>

static const double NARROWEST_GAP = 1e-8;
enum { PRICING_SCALE = 1 << 24, PRICING_NOISE = 1 << 10, STRIDES_PER_TICK = 6 };

struct state_equation {
    const struct board *board;
    struct program *program;
    size_t first_column; /* after those that soften the rows */

    struct task task; /* of the last solve, from where it started */

    /* A board has thousands of strides and an optimum uses a few dozen, so a stride becomes a
     * column only once some weights let it gain too much. */
    struct strides *strides; /* or NULL */
    bool *is_column;
};

static struct state_equation *equation_with_rows(const struct board *board, double miss_cost)
{
    struct state_equation *equation = allocate(1, sizeof *equation);
    struct program *program = program_new();
    for (size_t row = 0; row <= board->hole_count; row++)
        program_soften_row(program, program_add_row(program, ANY_VALUE), miss_cost);
    *equation = (struct state_equation){board, program, .first_column = program_columns(program)};
    return equation;
}

struct state_equation *equation_new(const struct board *board)
{
    struct state_equation *equation = equation_with_rows(board, 1);
    for (size_t j = 0; j < board->jump_count; j++) {
        const struct jump jump = board->jumps[j];
        const struct entry entries[] = {
            {jump.from, -1}, {jump.over, -1}, {jump.to, 1}, {board->hole_count, 1}};
        program_add_column(equation->program, NOT_NEGATIVE, 0, entries, 4);
    }
    return equation;
}

struct state_equation *equation_of_strides(const struct board *board, struct strides *strides,
                                           double heaviest)
{
    struct state_equation *equation = equation_with_rows(board, heaviest);
    equation->strides = strides;
    equation->is_column = allocate(strides->count, sizeof *equation->is_column);
    return equation;
}

void equation_free(struct state_equation *equation)
{
    if (!equation)
        return;
    program_free(equation->program);
    task_clear(&equation->task);
    free(equation->is_column);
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

static void pose(struct state_equation *equation, const double *pegs, const struct task *task)
{
    const uint32_t holes = equation->board->hole_count;
    assume(equation, false);
    task_clear(&equation->task);
    task_copy(&equation->task, task);
    assume(equation, true);
    double total = 0;
    for (uint32_t hole = 0; hole < holes; hole++) {
        const double peg = pegs ? pegs[hole] : task->start[hole] == MARK_PEG;
        const char mark = task->goal[hole];
        program_bound_row(equation->program, hole,
                          (struct interval){(mark == MARK_PEG) - peg, (mark != MARK_EMPTY) - peg});
        equation->task.start[hole] = peg > 0.5 ? MARK_PEG : MARK_EMPTY;
        total += peg;
    }
    /* With no free hole, the other rows fix the number of jumps. */
    program_bound_row(
        equation->program, holes,
        board_count(equation->board, task->goal, MARK_FREE) == 0
            ? ANY_VALUE
            : (struct interval){total - (double)task->most, total - (double)task->least});
}

static double weight_of(const struct state_equation *equation, uint32_t hole)
{
    const double *duals = program_duals(equation->program);
    return duals[hole] - duals[equation->board->hole_count];
}

int64_t equation_round(struct state_equation *equation, int64_t scale, int64_t *weights,
                       const struct effort *effort)
{
    for (uint32_t hole = 0; hole < equation->board->hole_count; hole++)
        weights[hole] = llround(weight_of(equation, hole) * (double)scale);
    effort_charge(effort, equation->strides->count / STRIDES_PER_TICK);
    return strides_weigh(equation->strides, weights);
}

static void add_stride(struct state_equation *equation, size_t number)
{
    const struct stride *list = equation->strides->list, *stride = &list[number];
    struct entry *entries = allocate(stride->length + 3, sizeof *entries), *entry = entries;
    *entry++ = (struct entry){equation->board->hole_count, stride->length};
    *entry++ = (struct entry){stride->jump.to, 1};
    for (;; stride = &list[stride->before]) {
        *entry++ = (struct entry){stride->jump.over, -1};
        if (stride->before == NO_STRIDE)
            break;
    }
    *entry++ = (struct entry){stride->jump.from, -1};
    program_add_column(equation->program, NOT_NEGATIVE, 1, entries, (size_t)(entry - entries));
    equation->is_column[number] = true;
    free(entries);
}

/* Adds, for each hole, the worst offender that ends there. False if there is none at all. */
static bool add_offenders(struct state_equation *equation, const struct effort *effort)
{
    const uint32_t holes = equation->board->hole_count;
    const struct stride *list = equation->strides->list;
    int64_t *prices = allocate(holes, sizeof *prices);
    const struct stride **worst = allocate(holes, sizeof(const struct stride *));
    equation_round(equation, PRICING_SCALE, prices, effort);
    for (size_t i = 0; i < equation->strides->count; i++) {
        const struct stride **rival = &worst[list[i].jump.to];
        if (list[i].gain > PRICING_SCALE + PRICING_NOISE && !equation->is_column[i] &&
            (!*rival || list[i].gain > (*rival)->gain))
            *rival = &list[i];
    }
    const size_t columns = program_columns(equation->program);
    for (uint32_t hole = 0; hole < holes; hole++)
        if (worst[hole])
            add_stride(equation, (size_t)(worst[hole] - list));
    free(worst);
    free(prices);
    return program_columns(equation->program) > columns;
}

bool equation_solve(struct state_equation *equation, const double *pegs, const struct task *task,
                    const struct effort *effort)
{
    pose(equation, pegs, task);
    for (enum program_method method = PROGRAM_DUAL;; method = PROGRAM_PRIMAL) {
        if (effort_spent(effort) ||
            program_solve(equation->program, method, effort) != PROGRAM_OPTIMAL)
            return false;
        if (!equation->strides || !add_offenders(equation, effort))
            return true;
    }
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
        guess[hole] = weight_of(equation, hole);
    const bool found = round_pagoda(&equation->task, guess, values);
    free(guess);
    return found;
}
