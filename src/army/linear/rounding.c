#include "army/linear/rounding.h"

#include "kernel/memory.h"
#include "lp/round.h"
#include "proof/branching.h"
#include "proof/leaves.h"

#include <stdlib.h>

static const double NO_EXCESS = 1e-5; /* that is more than rounding error */

/* The duals of a bound gain 1, and those of a ray no more than this. */
static const double NO_GAIN = 1e-7;

enum { MOST_SWEEPS = 12 }; /* to mend the weights at one scale */

/* A cut that is being made from duals. Only the listed cells have weight. */
struct weighting {
    const struct network *network;
    const struct assumptions *assumptions;
    size_t size;
    uint32_t *cells;
    double *duals; /* of these cells */
    struct cut *cut;
    double *weights; /* the cut's */
};

static void weighting_init(struct weighting *w, const struct ground *ground,
                           const struct basis *basis, const struct assumptions *assumptions)
{
    *w = (struct weighting){&ground->network, assumptions,
                            .cells = allocate(basis->size + 1, sizeof *w->cells),
                            .duals = allocate(basis->size + 1, sizeof *w->duals),
                            .cut = cut_new(ground->network.cell_count)};
    w->weights = w->cut->weights;
    for (const struct dual *dual = basis->entries; dual < basis->entries + basis->size; dual++)
        if (dual->weight > 0) {
            w->cells[w->size] = dual->cell;
            w->duals[w->size++] = w->weights[dual->cell] = dual->weight;
        }
}

static void weighting_clear(struct weighting *w)
{
    free(w->cells);
    free(w->duals);
    cut_release(w->cut);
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

/* Makes the cut that of plays of fewer than `lower` jumps, each allowed this gain. Returns its
 * margin, as the kernel reckons it. */
static long double margin(const struct weighting *w, double gain, int64_t lower)
{
    w->cut->gain = gain;
    w->cut->shortfall = -(long double)gain * (lower - 1);
    for (size_t i = 0; i < w->size; i++)
        w->cut->shortfall -=
            (long double)w->weights[w->cells[i]] * w->network->cells[w->cells[i]].supply;
    return cut_margin(w->cut, w->network->jumps, w->assumptions);
}

/* The gain to claim. Weights that no jump raises and that refute nothing, such as none at all,
 * still count the jumps that are assumed. */
static double best_gain(const struct weighting *w)
{
    const double gain = greatest_gain(w);
    return gain < NO_GAIN && margin(w, gain, 1) < ROUNDING_MARGIN ? 1 : gain;
}

double count_bound(const struct ground *ground, const struct basis *basis,
                   const struct assumptions *assumptions)
{
    struct weighting w;
    weighting_init(&w, ground, basis, assumptions);
    const double gain = best_gain(&w), lacking = (double)margin(&w, gain, 1);
    weighting_clear(&w);
    return lacking < ROUNDING_MARGIN ? 0 : gain < NO_GAIN ? INFINITY : lacking / gain;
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
    return margin(w, gain, lower) > 0;
}

static bool round_to_pagoda(const struct weighting *w)
{
    int64_t *integers = allocate(w->size + 1, sizeof *integers);
    bool found = round_to_ratios(w->duals, w->size, (int64_t)LARGEST_EXACT, integers);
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
static bool round_to_count(const struct weighting *w, double gain, int64_t lower)
{
    double largest = 1;
    for (size_t i = 0; i < w->size; i++)
        largest = fmax(largest, w->duals[i]);
    for (int64_t scale = 1; (double)scale * largest < LARGEST_EXACT; scale += (scale + 2) / 3)
        if (round_at_scale(w, (double)scale, round((double)scale * gain), lower))
            return true;
    return false;
}

static bool round_duals(const struct weighting *w, double gain, int64_t lower)
{
    return lower == UNBOUNDED ? round_to_pagoda(w) : round_to_count(w, gain, lower);
}

/* What the duals have to spare goes first to doing without assumptions, and then to small numbers.
 */
struct cut *count_round(const struct ground *ground, const struct basis *basis,
                        const struct assumptions *assumptions, int64_t lower)
{
    struct weighting w;
    weighting_init(&w, ground, basis, assumptions);
    const double gain = best_gain(&w);
    struct assumptions needs = {0};
    assumptions_copy(&needs, assumptions);
    margin(&w, gain, lower);
    cut_trim(w.cut, w.network->jumps, &needs, CUTOFF_MARGIN / 2, NO_EXCESS * gain);
    w.assumptions = &needs;
    bool found = round_duals(&w, gain, lower);
    if (!found) {
        w.assumptions = assumptions;
        found = round_duals(&w, gain, lower);
    }
    struct cut *cut = found ? w.cut : NULL;
    w.cut = found ? NULL : w.cut;
    weighting_clear(&w);
    free(needs.list);
    return cut;
}

struct proof *count_proof(const struct ground *ground, const struct cut *cut)
{
    struct weights weights;
    weights_init(&weights, ground->task->problem);
    weights.fold = ground->fold;
    for (uint32_t cell = 0; cell < cut->cell_count; cell++)
        if (cut->weights[cell] > 0)
            zphi_set_si(weights_add(&weights, set_key(&ground->places, cell)),
                        (int64_t)cut->weights[cell], 0);
    int64_t gain = (int64_t)cut->gain;
    if (ground->face)
        gain = lift_from_face(ground->face, &ground->task->problem->army, &weights, gain);
    struct proof *proof = proof_weights(ground->task->problem, &weights, gain);
    weights_clear(&weights);
    return proof;
}

static void jump_places(const void *ground, uint32_t jump, int64_t *places)
{
    ground_jump_places(ground, jump, places);
}

static struct proof *leaf_of(const void *ground, const struct cut *cut)
{
    return count_proof(ground, cut);
}

struct proof *count_cases(const struct ground *ground, const struct set *mirrors,
                          struct refutation *refutation)
{
    const struct numbering numbering = {ground->task->problem, ground, jump_places, leaf_of,
                                        mirrors};
    return proof_of_branching(refutation, &numbering);
}

struct guide *count_guide(const struct ground *ground, const struct basis *basis,
                          const struct assumptions *assumptions)
{
    struct guide *guide = allocate(1, sizeof *guide);
    *guide = (struct guide){.owners = 1,
                            .lower = provable(basis->bound),
                            .fold = ground->fold,
                            .prices = allocate(basis->size + 1, sizeof *guide->prices),
                            .ranges = allocate(assumptions->count + 1, sizeof *guide->ranges)};
    set_init(&guide->places, ground->places.width);
    for (const struct dual *dual = basis->entries; dual < basis->entries + basis->size; dual++)
        if (dual->weight > NO_EXCESS)
            guide->prices[set_add(&guide->places, set_key(&ground->places, dual->cell))] =
                dual->weight;
    set_init(&guide->assumed, 3 * ground->places.width);
    for (size_t i = 0; i < assumptions->count; i++) {
        int64_t places[3 * MAX_DIMENSION];
        ground_jump_places(ground, assumptions->list[i].jump, places);
        guide->ranges[set_add(&guide->assumed, places)] = assumptions->list[i].times;
    }
    return guide;
}
