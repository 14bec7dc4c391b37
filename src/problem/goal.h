/* The start and the goal of a problem on a board, from words. */
#ifndef PAGODA_PROBLEM_GOAL_H
#define PAGODA_PROBLEM_GOAL_H

#include "problem/places.h"

/* Gives a problem whose board is built a peg in every hole, and the goal `any`. */
void problem_fill(struct problem *problem);

/* A peg in every hole but those listed; or `any`, which leaves the choice to the player. */
bool parse_vacancy(struct problem *problem, enum naming naming, const char *text,
                   struct fault *fault);

/* `HOLE...`, `any`, `stuck`, `at-most N` or `reach HOLE...`. */
bool parse_goal(struct problem *problem, enum naming naming, const char *text, struct fault *fault);

/* Whether a list of holes that begins so could be taken for such words, and needs quotes. */
bool reads_as_words(const char *text);

/* What to write for `vacancy any` and `goal stuck`, since a hole may have either name. */
const char *any_vacancy_words(const struct board *board);
const char *stuck_words(const struct board *board);

#endif
