/* Twins are holes that can be exchanged at will. These take disjoint lines of them, and a position
 * as a set of bits. */
#ifndef PAGODA_KERNEL_TWINS_H
#define PAGODA_KERNEL_TWINS_H

#include "kernel/board.h"

/* Moves the pegs among each line to its first holes. */
void twins_pack(const struct line *lines, size_t count, uint64_t *position);

/* Fills `idle`, of so many words, with the twins that no jump needs. A jump takes two pegs and one
 * empty hole, and to undo it takes the opposite. In a line the first that are so will do for any.
 */
void twins_idle(const struct line *lines, size_t count, const uint64_t *position, bool backward,
                uint64_t *idle, size_t words);

#endif
