#include "board/survey/sample.h"

#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

void sample_add(struct sample *sample, const uint64_t *view, double share)
{
    sample->views = grow(sample->views, sample->count, sample->words * sizeof *view);
    sample->shares = grow(sample->shares, sample->count, sizeof share);
    position_copy(sample_view(sample, sample->count), view, sample->words);
    sample->shares[sample->count++] = share;
}

void sample_clear(struct sample *sample)
{
    free(sample->views);
    free(sample->shares);
    *sample = (struct sample){.words = sample->words};
}

double sample_total(const struct sample *sample)
{
    double total = 0;
    for (size_t i = 0; i < sample->count; i++)
        total += sample->shares[i];
    return total;
}

void sample_move(struct sample *sample, size_t to, size_t from)
{
    position_copy(sample_view(sample, to), sample_view(sample, from), sample->words);
    sample->shares[to] = sample->shares[from];
}

double view_weight(const uint64_t *view, const double *weights, uint32_t hole_count)
{
    double total = 0;
    for (size_t i = 0; i < words_for_holes(hole_count); i++)
        for (uint64_t rest = view[i]; rest; rest &= rest - 1)
            total += weights[i * WORD_BITS + lowest_bit(rest)];
    return total;
}

/* Systematic resampling. */
void sample_thin(struct sample *sample, size_t most, const double *tilt, uint32_t hole_count)
{
    const size_t count = sample->count;
    if (count <= most)
        return;
    double *chances = allocate(count, sizeof *chances), heaviest = -INFINITY, sum = 0, due = 0.5;
    for (size_t i = 0; i < count; i++) {
        chances[i] = view_weight(sample_view(sample, i), tilt, hole_count);
        heaviest = chances[i] > heaviest ? chances[i] : heaviest;
    }
    for (size_t i = 0; i < count; i++)
        sum += chances[i] = sample->shares[i] * exp(chances[i] - heaviest);
    sample->count = 0;
    for (size_t i = 0; i < count; i++) {
        const double chance = fmin(1, chances[i] * (double)most / sum);
        if ((due += chance) < 1)
            continue;
        due -= 1;
        sample->shares[i] /= chance;
        sample_move(sample, sample->count++, i);
    }
    free(chances);
}
