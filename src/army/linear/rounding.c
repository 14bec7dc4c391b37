#include "army/linear/rounding.h"

#include "kernel/memory.h"
#include "lp/round.h"

#include <math.h>
#include <stdlib.h>

/* An objective must pass a whole number by this much, and this share, for rounding to have room. */
static const double MARGIN = 1e-3, MARGIN_SHARE = 1e-10;

/* A solve goes this far past a whole number, and half of that may be spent on fewer assumptions. */
static const double PAST = 0.01;

/* An excess this small comes from the discount on the jumps' costs. */
static const double NO_EXCESS = 1e-5;

/* The duals of a bound gain 1, and those of a ray no more than this. */
static const double NO_GAIN = 1e-7;

/* Weights up to here, and their differences, are exact in a double. */
#define HEAVIEST (INT64_C(1) << 50)

enum { MOST_SWEEPS = 12 };

/* Weights on some open cells, and nothing on the rest. */
struct weighting {
    const struct network *network;
    const struct assumptions *assumptions;
    size_t size;
    uint32_t *cells;
    double *duals;   /* of these cells */
    double *weights; /* of every cell */
};

void count_init(struct count *count, const struct network *network)
{
    weights_init(&count->weights, network->task->problem);
    count->weights.fold = network->fold;
    zphi_init(&count->gain);
}

void count_clear(struct count *count)
{
    weights_clear(&count->weights);
    zphi_clear(&count->gain);
}

int64_t count_provable(double bound)
{
    return isinf(bound)
               ? UNBOUNDED
               : (int64_t)ceil(fmin(bound * (1 - MARGIN_SHARE) - MARGIN, (double)HEAVIEST));
}

double count_cutoff(int64_t lower)
{
    return (double)lower - 1 + PAST;
}

static void weighting_init(struct weighting *w, const struct network *network,
                           const struct dual *duals, size_t size,
                           const struct assumptions *assumptions)
{
    *w = (struct weighting){.network = network, .assumptions = assumptions};
    w->cells = allocate(size + 1, sizeof *w->cells);
    w->duals = allocate(size + 1, sizeof *w->duals);
    w->weights = allocate(network->cell_count, sizeof *w->weights);
    for (size_t i = 0; i < size; i++)
        if (duals[i].weight > 0) {
            w->cells[w->size] = duals[i].cell;
            w->duals[w->size++] = w->weights[duals[i].cell] = duals[i].weight;
        }
}

static void weighting_clear(struct weighting *w)
{
    free(w->cells);
    free(w->duals);
    free(w->weights);
}

/* The most that is gained by a jump that may be made without limit. */
static double greatest_gain(const struct weighting *w)
{
    double greatest = 0;
    for (size_t i = 0; i < w->size; i++) {
        const struct cell *cell = &w->network->cells[w->cells[i]];
        for (uint32_t j = cell->first; j < cell->end; j++) {
            double gain = jump_gain_real(w->weights, w->network->jumps[j]);
            if (gain > greatest && assumptions_on(w->assumptions, j).high == UNBOUNDED)
                greatest = gain;
        }
    }
    return greatest;
}

/* The weight that a play must make up at the rate of `gain` a jump, as the kernel reckons it. */
static long double deficit(const struct weighting *w, double gain)
{
    long double total = 0;
    for (size_t i = 0; i < w->size; i++)
        total -= (long double)w->weights[w->cells[i]] * w->network->cells[w->cells[i]].supply;
    for (size_t i = 0; i < w->assumptions->count; i++) {
        struct assumption assumed = w->assumptions->list[i];
        double excess = jump_gain_real(w->weights, w->network->jumps[assumed.jump]) - gain;
        total -= (long double)excess * (excess > 0 ? assumed.times.high : assumed.times.low);
    }
    return total;
}

/* The gain to claim. Weights that no jump raises and that refute nothing, such as none at all,
 * still count the jumps that are assumed. */
static double best_gain(const struct weighting *w)
{
    double gain = greatest_gain(w);
    return gain < NO_GAIN && deficit(w, gain) < MARGIN ? 1 : gain;
}

double count_bound(const struct network *network, const struct dual *duals, size_t size,
                   const struct assumptions *assumptions)
{
    struct weighting w;
    weighting_init(&w, network, duals, size, assumptions);
    double gain = best_gain(&w), lacking = (double)deficit(&w, gain);
    weighting_clear(&w);
    return lacking < MARGIN ? 0 : gain < NO_GAIN ? INFINITY : lacking / gain;
}

void count_trim(const struct network *network, const struct dual *duals, size_t size,
                struct assumptions *assumptions, int64_t lower)
{
    struct weighting w;
    weighting_init(&w, network, duals, size, assumptions);
    double gain = best_gain(&w);
    double spare = (double)deficit(&w, gain) - gain * (double)(lower - 1) - PAST / 2;
    for (size_t i = assumptions->count; i-- > 0;) {
        struct range *times = &assumptions->list[i].times;
        double excess = jump_gain_real(w.weights, network->jumps[assumptions->list[i].jump]) - gain;
        double worth = fmax(0, -excess) * (double)times->low;
        if (excess <= NO_EXCESS * gain)
            times->high = UNBOUNDED;
        if (worth <= fmax(spare, 0)) {
            times->low = 0;
            spare -= worth;
        }
        if (times->low == 0 && times->high == UNBOUNDED)
            assumptions->list[i] = assumptions->list[--assumptions->count];
    }
    weighting_clear(&w);
}

/* Lowers the cells on which jumps gain more than `gain`, and says whether there were any. Cells
 * are listed roughly from the targets outward, so this goes the way the changes spread. */
static bool lower_landings(const struct weighting *w, double gain)
{
    bool lowered = false;
    for (size_t i = w->size; i-- > 0;) {
        const struct cell *cell = &w->network->cells[w->cells[i]];
        for (uint32_t j = cell->first; j < cell->end; j++) {
            double excess = jump_gain_real(w->weights, w->network->jumps[j]) - gain;
            if (excess > 0 && assumptions_on(w->assumptions, j).high == UNBOUNDED) {
                w->weights[w->cells[i]] -= excess;
                lowered = true;
            }
        }
    }
    return lowered;
}

static bool refutes(const struct weighting *w, double gain, int64_t lower)
{
    return deficit(w, gain) > (long double)gain * (lower - 1);
}

static bool round_to_pagoda(const struct weighting *w)
{
    int64_t *integers = allocate(w->size + 1, sizeof *integers);
    bool found = round_to_ratios(w->duals, w->size, HEAVIEST, integers);
    for (size_t i = 0; found && i < w->size; i++)
        w->weights[w->cells[i]] = (double)integers[i];
    free(integers);
    return found && best_gain(w) == 0 && refutes(w, 0, 1);
}

static bool round_at_scale(const struct weighting *w, double scale, double gain, int64_t lower)
{
    for (size_t i = 0; i < w->size; i++)
        w->weights[w->cells[i]] = round(w->duals[i] * scale);
    if (!refutes(w, gain, lower))
        return false;
    if (refutes(w, best_gain(w), lower))
        return true;
    for (int sweep = 0; sweep < MOST_SWEEPS && lower_landings(w, gain); sweep++)
        if (!refutes(w, gain, lower))
            return false;
    return refutes(w, best_gain(w), lower);
}

/* The smallest scale that works gives the shortest certificate. */
static bool round_to_count(const struct weighting *w, int64_t lower)
{
    double largest = 1, gain = best_gain(w);
    for (size_t i = 0; i < w->size; i++)
        largest = fmax(largest, w->duals[i]);
    for (int64_t scale = 1; (double)scale * largest < (double)HEAVIEST; scale += (scale + 2) / 3)
        if (round_at_scale(w, (double)scale, round((double)scale * gain), lower))
            return true;
    return false;
}

bool count_round(struct count *count, const struct network *network, const struct dual *duals,
                 size_t size, const struct assumptions *assumptions, int64_t lower)
{
    struct weighting w;
    weighting_init(&w, network, duals, size, assumptions);
    bool found = lower == UNBOUNDED ? round_to_pagoda(&w) : round_to_count(&w, lower);
    if (found)
        zphi_set_si(&count->gain, (int64_t)best_gain(&w), 0);
    for (size_t i = 0; found && i < w.size; i++)
        if (w.weights[w.cells[i]] > 0)
            zphi_set_si(weights_add(&count->weights, set_key(&network->places, w.cells[i])),
                        (int64_t)w.weights[w.cells[i]], 0);
    weighting_clear(&w);
    return found;
}

struct proof *count_proof(const struct problem *problem, const struct count *count)
{
    return proof_weights(problem, &count->weights, mpz_get_si(count->gain.whole));
}

