/* Tests 64 jumps at a time, with no branch, since which are legal cannot be predicted. */
#ifndef PAGODA_KERNEL_LEGAL_H
#define PAGODA_KERNEL_LEGAL_H

#include "kernel/board.h"

enum { NIBBLE_VALUES = 16 };

/* For each filling of four holes in a row, the jumps of a bundle that it does not forbid. */
struct nibble {
    size_t first_hole;
    uint64_t allows[NIBBLE_VALUES];
};

/* Jumps 64 i to 64 i + 63 are bundle i. They touch the nibbles from first[i] up to first[i + 1]. */
struct legality {
    size_t *first;
    struct nibble *nibbles;
};

/* About the most that legality_init will take. */
size_t legality_bytes(const struct board *board);

/* Forward it is for the board's jumps. Backward it is for the reversed ones, which go over an empty
 * hole and fill it. */
void legality_init(struct legality *legality, const struct board *board, bool backward);
void legality_clear(struct legality *legality);

/* A bit for each, and perhaps some beyond the board's last jump. */
static inline uint64_t legal_jumps(const struct legality *legality, size_t bundle,
                                   const uint64_t *position)
{
    uint64_t legal = UINT64_MAX;
    for (size_t i = legality->first[bundle]; i < legality->first[bundle + 1]; i++) {
        const size_t hole = legality->nibbles[i].first_hole;
        legal &= legality->nibbles[i].allows[(position[hole / 64] >> hole % 64) % NIBBLE_VALUES];
    }
    return legal;
}

#endif
