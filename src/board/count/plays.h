/* Counts plays level by level: the plays to a position are those to the positions one jump before
 * it, added up. */
#ifndef PAGODA_BOARD_COUNT_PLAYS_H
#define PAGODA_BOARD_COUNT_PLAYS_H

#include "board/count/level.h"

/* A big number for each place of a level, and 0 for place 0, stored digit after digit. The digits
 * are short enough that those of all a position's neighbours can be added before carrying. */
struct plays {
    size_t places, digits;
    uint64_t *values;
    size_t bytes;
};

/* One play to each position of the top level. */
void plays_init(struct counter *counter, struct plays *plays, struct level top);
void plays_clear(struct counter *counter, struct plays *plays);

/* Replaces the plays to one level by those to the next. */
void plays_advance(struct counter *counter, struct plays *plays, struct level from,
                   struct level to);

/* Sets a level's figure of solutions or of games. */
void plays_tally(struct counter *counter, const struct plays *plays, struct level level,
                 struct figures *row, enum figure figure);

#endif
