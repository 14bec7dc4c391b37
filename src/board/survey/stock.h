/* The pagoda functions and patterns that have been found for one course. No jump raises any of
 * them, so they serve for every task on the board. */
#ifndef PAGODA_BOARD_SURVEY_STOCK_H
#define PAGODA_BOARD_SURVEY_STOCK_H

#include "base/random.h"
#include "board/engine/direction.h"
#include "board/refute/state_equation.h"
#include "board/survey/sample.h"

/* Starts as all zeros but for the cover. */
struct stock {
    const struct cover
        *cover; /* whose windows the patterns have; if there are none, nor are they */
    size_t count;
    struct potential *list;
};

void stock_clear(struct stock *stock);

/* Takes them all out of the course's pruner. */
void stock_withdraw(struct stock *stock, struct course *course);

/* Positions that a course has reached, and what may be spent on cutting them off. */
struct trial {
    struct course *course;
    struct sample positions;
    struct state_equation *equation;
    bool seeks_patterns;
};

/* Puts in the course's pruner those, old or new, that cut off enough of the positions to be worth
 * testing everywhere. It drops the positions that they do cut off. */
void stock_prune(struct stock *stock, struct trial *trial, const struct effort *effort);

/* Adds those that are in the course's pruner to an enumeration's. */
void stock_list(const struct stock *stock, enum direction side, struct exhaust *exhaust);

#endif
