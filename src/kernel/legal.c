#include "kernel/legal.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

static size_t bundle_count(const struct board *board)
{
    return (board->jump_count + 63) / 64;
}

size_t legality_bytes(const struct board *board)
{
    const size_t nibbles = board->hole_count / 4 + 1, most = 3 * 64;
    return bundle_count(board) * (nibbles < most ? nibbles : most) * sizeof(struct nibble);
}

/* Forbids a jump, of the last bundle so far, unless the hole is as it needs. */
static void demand(struct legality *legality, size_t jump, uint32_t hole, bool peg)
{
    size_t *end = &legality->first[jump / 64 + 1], i = end[-1];
    while (i < *end && legality->nibbles[i].first_hole != hole - hole % 4)
        i++;
    if (i == *end) {
        legality->nibbles = grow(legality->nibbles, (*end)++, sizeof *legality->nibbles);
        legality->nibbles[i].first_hole = hole - hole % 4;
        memset(legality->nibbles[i].allows, 0xff, sizeof legality->nibbles[i].allows);
    }
    for (size_t value = 0; value < NIBBLE_VALUES; value++)
        legality->nibbles[i].allows[value] &=
            ~((uint64_t)((value >> hole % 4 & 1) != peg) << jump % 64);
}

void legality_init(struct legality *legality, const struct board *board, bool backward)
{
    const struct jump *jumps = backward ? board->reversed : board->jumps;
    *legality = (struct legality){.first = allocate(bundle_count(board) + 1, sizeof(size_t))};
    for (size_t j = 0; j < board->jump_count; j++) {
        if (j % 64 == 0)
            legality->first[j / 64 + 1] = legality->first[j / 64];
        demand(legality, j, jumps[j].from, true);
        demand(legality, j, jumps[j].over, !backward);
        demand(legality, j, jumps[j].to, false);
    }
}

void legality_clear(struct legality *legality)
{
    free(legality->first);
    free(legality->nibbles);
}
