/* Plays as the literature writes them: d2-d4, f3-d3-b3, or (-1,0)-(1,0) in an army. Where two
 * jumps share both ends, the hole between is named too: a-[b]-c. A jump that is undone stands
 * alone, as undo:d2-d4. */
#ifndef PAGODA_SHOW_NOTATION_H
#define PAGODA_SHOW_NOTATION_H

#include "kernel/play.h"

void print_place(FILE *out, const struct problem *problem, const int64_t *place);

/* Each of these is a new string, which the caller frees. */
char *place_notation(const struct problem *problem, const int64_t *place);
char *jump_notation(const struct problem *problem, const int64_t *jump);

/* The first `length` jumps of a play from the start, with a comma and a space between moves. */
char *play_notation(const struct problem *problem, const struct play *play, size_t length);

/* Whether a jump on a board is made by another peg than the jump before it. */
bool begins_move(const struct play *play, size_t number);

#endif
