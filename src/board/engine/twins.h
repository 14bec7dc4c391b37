/* Holes that can be exchanged at will, such as the leaves of a star. Only the number of pegs on
 * them matters. */
#ifndef PAGODA_BOARD_ENGINE_TWINS_H
#define PAGODA_BOARD_ENGINE_TWINS_H

#include "board/engine/position.h"
#include "proof/leaves.h"

/* Initialises the sets of two or more holes, each ascending, whose every permutation keeps the
 * board, the start and the goal. */
void twins_find(struct hole_lists *twins, const struct task *task);

/* The base-2 logarithm of the factor by which they cut down the number of positions. */
double twins_saving(const struct hole_lists *twins);

/* Marks the twins that no jump needs: every jump has an equivalent that uses only the first two
 * pegs and the first empty hole of each set. */
INLINE void twins_idle(const struct hole_lists *twins, const uint64_t *position,
                       uint64_t *restrict idle, size_t words)
{
    for (size_t i = 0; i < words; i++)
        idle[i] = 0;
    for (const struct line *line = twins->list; line < twins->list + twins->count; line++)
        for (size_t i = 0, pegs = 0, empties = 0; i < line->length; i++)
            if (position_has(position, line->holes[i], words) ? ++pegs > 2 : ++empties > 1)
                position_flip(idle, line->holes[i], words);
}

/* Moves the pegs among each set of twins to its first holes. */
INLINE void twins_pack(const struct hole_lists *twins, uint64_t *position, size_t words)
{
    for (const struct line *line = twins->list; line < twins->list + twins->count; line++)
        for (size_t i = 0, packed = 0; i < line->length; i++)
            if (position_has(position, line->holes[i], words)) {
                position_flip(position, line->holes[i], words);
                position_flip(position, line->holes[packed++], words);
            }
}

#endif
