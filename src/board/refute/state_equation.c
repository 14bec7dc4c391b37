#include "board/refute/state_equation.h"

struct program *equation_new(uint32_t holes, double miss_cost)
{
    struct program *equation = program_new();
    for (size_t row = 0; row <= holes; row++)
        program_soften_row(equation, program_add_row(equation, ANY_VALUE), miss_cost);
    return equation;
}

void equation_pose(struct program *equation, const double *pegs, const struct task *task)
{
    const uint32_t holes = task->problem->board.hole_count;
    double total = 0;
    for (uint32_t hole = 0; hole < holes; hole++) {
        const char mark = task->goal[hole];
        program_bound_row(
            equation, hole,
            (struct interval){(mark == MARK_PEG) - pegs[hole], (mark != MARK_EMPTY) - pegs[hole]});
        total += pegs[hole];
    }
    program_bound_row(equation, holes,
                      (struct interval){total - (double)task->most, total - (double)task->least});
}

void equation_pose_backward(struct program *equation, const double *pegs, const struct task *task)
{
    const struct board *board = &task->problem->board;
    double total = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        const double change = pegs[hole] - (task->start[hole] == MARK_PEG);
        program_bound_row(equation, hole, (struct interval){change, change});
        total += pegs[hole];
    }
    const double jumps = board_count(board, task->start, MARK_PEG) - total;
    program_bound_row(equation, board->hole_count, (struct interval){jumps, jumps});
}

double equation_weight(const struct program *equation, uint32_t hole)
{
    const double *duals = program_duals(equation);
    return duals[hole] - duals[program_rows(equation) - 1];
}
