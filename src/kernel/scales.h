/* One side's weightings, several to a word, so that few additions keep all their totals. */
#ifndef PAGODA_KERNEL_SCALES_H
#define PAGODA_KERNEL_SCALES_H

#include "kernel/enumeration.h"

struct scales {
    const struct devices *devices;
    bool backward;
    size_t words;
    struct field *fields; /* for each weighting */
    uint64_t *offsets;    /* for each word: what makes each field's top bit say that it passes */
    uint64_t *tops;       /* those bits */
};

void scales_init(struct scales *scales, const struct devices *devices, bool backward);
void scales_clear(struct scales *scales);

/* Adds a peg's weights to some totals. Totals may be added and subtracted as whole words. */
void scales_add_peg(const struct scales *scales, size_t hole, uint64_t *totals);

/* Sets the strides that are left, for scales_drop. */
void scales_allow(struct scales *scales, int64_t strides);

/* Whether some weighting shows that they are too few. */
static inline bool scales_drop(const struct scales *scales, const uint64_t *totals)
{
    uint64_t failed = 0;
    for (size_t w = 0; w < scales->words; w++)
        failed |= ~(totals[w] + scales->offsets[w]) & scales->tops[w];
    return failed != 0;
}

#endif
