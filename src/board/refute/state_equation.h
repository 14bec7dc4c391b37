/* A board's state equation as a linear programme: a row for each hole's change in pegs and one for
 * the number of jumps. A row may be missed at a cost, so the programme is always feasible, and its
 * duals are weights of bounded size. Each solve starts from the basis of the one before. */
#ifndef PAGODA_BOARD_REFUTE_STATE_EQUATION_H
#define PAGODA_BOARD_REFUTE_STATE_EQUATION_H

#include "kernel/task.h"
#include "lp/program.h"

struct state_equation;

/* Jumps are free. The duals are then the pagoda function with the widest gap beside its largest
 * weight, which tends to cut off many other positions too. */
struct state_equation *equation_new(const struct board *board);

/* Each jump costs 1. The duals are then weights that no jump raises by more than 1, and none is
 * above twice `heaviest`. */
struct state_equation *equation_of_jumps(const struct board *board, double heaviest);

void equation_free(struct state_equation *equation); /* takes NULL */
void equation_park(struct state_equation *equation); /* see program_park */

/* Asks for a way to the goal of a task that is not void, under its assumptions. It is from `pegs`,
 * a number from 0 to 1 for each hole, or from the task's start if that is NULL. */
bool equation_solve(struct state_equation *equation, const double *pegs, const struct task *task,
                    const struct effort *effort);

/* The rest are about the last solve. With free jumps: how often each is made, perhaps in fractions,
 * or NULL if the equation has no solution. */
const double *equation_times(const struct state_equation *equation);

/* If it has none, fills in integers that no jump raises, unless the task limits how often it is
 * made, and that weigh the start less than the goal. The start is `pegs`, rounded. */
bool equation_pagoda(struct state_equation *equation, int64_t *values);

/* With a cost on jumps: the weights as integers. Returns their gain, which is about `scale`. */
int64_t equation_round(const struct state_equation *equation, int64_t scale, int64_t *weights);

/* For a programme that goes on from these rows: the rows, a jump's entries in them, their bounds
 * as for equation_solve, and a hole's weight after a solve. */
enum { EQUATION_ENTRIES = 4 };
struct program *equation_rows(const struct board *board, double miss_cost);
void equation_entries(const struct board *board, struct jump jump, struct entry *entries);
void equation_pose(struct program *program, const double *pegs, const struct task *task);
double equation_weight(const struct program *program, const struct board *board, uint32_t hole);

#endif
