/* Going through jumps, and making them. */
#ifndef PAGODA_BASE_JUMPS_H
#define PAGODA_BASE_JUMPS_H

#include "kernel/play.h"

/* Calls `visit` with the three places of every jump of a board, or of every jump of an army that
 * lands on one of `cells`. */
void each_jump(const struct problem *problem, const struct set *cells,
               void (*visit)(void *context, const int64_t *jump), void *context);

/* The numbers that a jump's places have in the set. False if one is not in it. */
bool number_jump(const struct set *places, const int64_t *jump, struct jump *numbers);

/* The least and the greatest coordinate of the cells on an axis; with no cells, low > high. */
struct range cells_extent(const struct set *cells, size_t axis);

/* Whether a play with unjumps would undo the jump here. */
static inline bool is_undoing(const char *marks, struct jump jump)
{
    return marks[jump.to] == MARK_PEG && marks[jump.over] == MARK_EMPTY &&
           marks[jump.from] == MARK_EMPTY;
}

/* Undoes the jump if that is what the marks allow, and otherwise makes it, legal or not. */
void make_jump(char *marks, struct jump jump);

/* The marks of a board after the first `length` jumps of a play, which are legal, and after any
 * choice of a vacancy. The caller frees them. */
char *position_after(const struct problem *problem, const struct play *play, size_t length);

/* For each jump of a play from the start, whether it is undone. The caller frees the list. */
bool *find_undone(const struct problem *problem, const struct play *play);

/* Whether the problem's rules let the jump be made or undone here. */
static inline bool is_playable(const struct problem *problem, const char *marks, struct jump jump)
{
    return is_legal(jump, marks) || (problem->unjumps && is_undoing(marks, jump));
}

void play_extend(struct play *play, const struct play *more);

#endif
