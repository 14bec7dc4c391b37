/* Two jumps with no hole in common may be made in either order, and a walk needs only one of the
 * two. A jump's footprint has a bit for each of its holes, which it shares with its images. A jump
 * sleeps after another if their footprints have no bit in common and its own is the smaller. */
#ifndef PAGODA_KERNEL_FOOTPRINTS_H
#define PAGODA_KERNEL_FOOTPRINTS_H

#include "kernel/enumeration.h"

/* Of one bundle, for each bit: the jumps that have it, and those that have it or a higher one. */
struct treads {
    uint64_t on[64], from[64];
};

struct footprints {
    uint64_t *of;           /* each jump */
    struct treads *bundles; /* of 64 jumps */
};

enum { FOOTPRINT_BYTES = 24 }; /* for each jump */

/* Where strides are moves, or there are twins, every footprint is 0. */
void footprints_init(struct footprints *footprints, const struct task *task,
                     const struct devices *devices, bool backward);
void footprints_clear(struct footprints *footprints);

/* The jumps of a bundle that do not sleep after one with this footprint. */
static inline uint64_t awake_jumps(const struct footprints *footprints, size_t bundle,
                                   uint64_t footprint)
{
    if (footprint == 0)
        return UINT64_MAX;
    const struct treads *treads = &footprints->bundles[bundle];
    const uint64_t upper = footprint & (footprint - 1);
    return treads->on[__builtin_ctzll(footprint)] |
           treads->on[__builtin_ctzll(upper ? upper : footprint)] |
           treads->from[63 - __builtin_clzll(footprint)];
}

#endif
