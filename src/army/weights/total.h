/* The golden weight of a whole army about one centre, as sharply as it is needed. */
#ifndef PAGODA_ARMY_WEIGHTS_TOTAL_H
#define PAGODA_ARMY_WEIGHTS_TOTAL_H

#include "base/effort.h"
#include "proof/leaves.h"

struct weighing {
    const struct army *army;
    struct golden golden; /* as the rule would be written */
    bool is_exact;        /* the army is a box */
    bool is_infinite;     /* and so is the box */
    struct zphi exact;
    mpfr_t low, high;
};

/* The centre, in the metric with the longest distances that suits the army's steps. */
struct golden golden_about(const struct army *army, const int64_t *centre);

void weighing_init(struct weighing *weighing, const struct army *army, const int64_t *centre);
void weighing_clear(struct weighing *weighing);

/* The bits to which the two ends of the interval agree. */
int64_t weighing_sharpness(const struct weighing *weighing);

/* Narrows the interval by a wider radius, and takes its cost from `ticks`. False if it cannot be
 * narrowed, or not for so few. */
bool weighing_sharpen(struct weighing *weighing, int64_t *ticks, const struct effort *effort);

/* Whether the kernel would find the army too light for the targets. Sharpens until that is
 * clear. */
bool weighing_refutes(struct weighing *weighing, const struct set *targets, int64_t *ticks,
                      const struct effort *effort);

struct proof *weighing_proof(const struct weighing *weighing);

#endif
