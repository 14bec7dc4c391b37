/* The start and the goal of a problem on a board, from words. */
#ifndef PAGODA_PROBLEM_GOAL_H
#define PAGODA_PROBLEM_GOAL_H

#include "problem/naming.h"

/* Gives a problem whose board is built a peg in every hole, and the goal `any`. */
void problem_fill(struct problem *problem);

/* A peg in every hole but those listed. */
bool parse_vacancy(struct problem *problem, enum naming naming, const char *text,
                   struct fault *fault);

/* `HOLE...`, `any`, `at-most N` or `reach HOLE...`. */
bool parse_goal(struct problem *problem, enum naming naming, const char *text, struct fault *fault);

#endif
