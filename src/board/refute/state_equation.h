/* The rows of a board's state equation: one for each hole, for its change in pegs, and then one for
 * the number of jumps. The caller adds a column for each jump, or run of jumps. */
#ifndef PAGODA_BOARD_REFUTE_STATE_EQUATION_H
#define PAGODA_BOARD_REFUTE_STATE_EQUATION_H

#include "kernel/task.h"
#include "lp/program.h"

/* A row may be missed at a cost, which keeps the programme feasible and its duals small. */
struct program *equation_new(uint32_t holes, double miss_cost);

/* Asks for a way from `pegs`, a number from 0 to 1 for each hole, to the task's goal. */
void equation_pose(struct program *equation, const double *pegs, const struct task *task);

/* Asks for a way from the task's start to `pegs`. */
void equation_pose_backward(struct program *equation, const double *pegs, const struct task *task);

/* The weight that the last solve's duals give a hole. */
double equation_weight(const struct program *equation, uint32_t hole);

#endif
