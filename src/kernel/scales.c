/* A position passes a weighting if its total is at least a bound; backward, both are negated. The
 * bound is brought within one of the totals that can occur. Then top + total - bound is from 0 to
 * below twice `top`, so it fits the field, and borrows from no other. */
#include "kernel/scales.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

struct field {
    size_t word, shift;
    struct range totals;
    int64_t top; /* a power of two, above the difference between any two totals */
};

static int64_t weight_of(const struct scales *scales, size_t pruner, size_t hole)
{
    const int64_t weight = scales->devices->pruners[pruner].weights[hole];
    return scales->backward ? -weight : weight;
}

void scales_init(struct scales *scales, const struct devices *devices, bool backward)
{
    const size_t count = devices->weighting_count;
    *scales = (struct scales){devices,
                              backward,
                              1,
                              allocate(count, sizeof *scales->fields),
                              allocate(count, sizeof(uint64_t)),
                              allocate(count, sizeof(uint64_t))};
    for (size_t i = 0, used = 0; i < count; i++) {
        struct range totals = {0, 0};
        for (size_t hole = 0; hole < devices->cover.board->hole_count; hole++) {
            const int64_t weight = weight_of(scales, i, hole);
            *(weight < 0 ? &totals.low : &totals.high) += weight;
        }
        size_t bits = 1;
        while ((totals.high - totals.low) >> (bits - 1) > 0)
            bits++;
        if (used + bits > 64) {
            scales->words++;
            used = 0;
        }
        scales->fields[i] =
            (struct field){scales->words - 1, used, totals, INT64_C(1) << (bits - 1)};
        used += bits;
        scales->tops[scales->words - 1] |= UINT64_C(1) << (used - 1);
    }
}

void scales_clear(struct scales *scales)
{
    free(scales->fields);
    free(scales->offsets);
    free(scales->tops);
}

void scales_add_peg(const struct scales *scales, size_t hole, uint64_t *totals)
{
    for (size_t i = 0; i < scales->devices->weighting_count; i++)
        totals[scales->fields[i].word] += (uint64_t)weight_of(scales, i, hole)
                                          << scales->fields[i].shift;
}

void scales_allow(struct scales *scales, int64_t strides)
{
    memset(scales->offsets, 0, scales->words * sizeof *scales->offsets);
    for (size_t i = 0; i < scales->devices->weighting_count; i++) {
        const struct pruner *pruner = &scales->devices->pruners[i];
        const struct field field = scales->fields[i];
        int64_t bound = (scales->backward ? -pruner->start : pruner->goal) - pruner->gain * strides;
        bound = bound < field.totals.low ? field.totals.low : bound;
        bound = bound > field.totals.high ? field.totals.high + 1 : bound;
        scales->offsets[field.word] += (uint64_t)(field.top - bound) << field.shift;
    }
}
