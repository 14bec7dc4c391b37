/* An enumeration for hard tasks, which is planned before it is made. Scouts go out from both ends,
 * and the cut is fitted to what they saw, until another round would not pay. */
#ifndef PAGODA_BOARD_SURVEY_SURVEY_H
#define PAGODA_BOARD_SURVEY_SURVEY_H

#include "proof/method.h"

/* Whether its goal is one position, on a board that is not too large. */
bool survey_suits(const struct task *task);

/* What it learns on one task, it keeps for the next. */
struct survey *survey_new(const struct board *board, const struct effort *effort);
void survey_free(struct survey *survey); /* takes NULL */

/* The task suits it, and has the start of the subproblem on which it is to take its turns. */
void survey_take_up(struct survey *survey, const struct task *task);

/* Works on that task, on all threads. When it is FINISHED it has either set `refutation`, or
 * offered a play. */
enum progress survey_step(struct survey *survey, struct turn *turn, struct proof **refutation);

#endif
