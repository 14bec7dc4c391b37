/* How the bundles of one level lead to those of another. */
#ifndef PAGODA_BOARD_COUNT_LINKS_H
#define PAGODA_BOARD_COUNT_LINKS_H

#include "board/count/level.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* A link is taken by the positions of a bundle that have either pattern on the mask: a line that
 * is two-way is one link. Each then has `flip` changed, and becomes its preimage. */
struct link {
    struct bundle from;
    uint32_t mask, patterns[2], flip;
    uint32_t element; /* of the group */
};

/* Adds to a level the outer parts that a step from this bundle leads to. */
void add_outers_after(const struct visit *visit, enum step step, struct level *into);

/* These list `links` on the bench, and return how many: those that lead into this bundle by a step
 * from another level; and the jumps out of it, to nowhere. */
size_t list_links(const struct visit *visit, enum step step, const struct level *from);
size_t list_exits(const struct visit *visit);

INLINE bool link_is_taken(struct link link, uint32_t bits)
{
    return ((bits & link.mask) == link.patterns[0]) | ((bits & link.mask) == link.patterns[1]);
}

#ifdef __x86_64__
TUNED static inline uint64_t takers_by_lanes(const uint32_t *inners, size_t count, uint32_t mask,
                                             uint32_t one, uint32_t other)
{
    typedef uint32_t lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
    uint64_t takers = 0;
    for (size_t i = 0; i < count; i += LANES) {
        const lanes bits = *(const lanes *)(inners + i) & mask;
        takers |= (uint64_t)_mm256_movemask_ps((__m256)((bits == one) | (bits == other))) << i;
    }
    return _bzhi_u64(takers, (unsigned)count);
}
#endif

/* A bit for each of a word of positions from number `first` on, set if it takes the link. */
INLINE uint64_t link_takers(const struct counter *counter, struct link link, size_t first)
{
    const uint32_t *inners = inners_of(link.from) + first;
    const size_t count = link.from.count - first < WORD_BITS ? link.from.count - first : WORD_BITS;
#ifdef __x86_64__
    if (counter->engine.tuned)
        return takers_by_lanes(inners, count, link.mask, link.patterns[0], link.patterns[1]);
#else
    (void)counter;
#endif
    uint64_t takers = 0;
    for (size_t i = 0; i < count; i++)
        takers |= (uint64_t)link_is_taken(link, inners[i]) << i;
    return takers;
}

#endif
