#include "lp/nogood.h"

#include "kernel/memory.h"

#include <stdlib.h>

void refutation_free(struct refutation *refutation)
{
    if (!refutation)
        return;
    cut_release(refutation->cut);
    free(refutation->split.images);
    for (enum side side = 0; side < SIDES; side++)
        refutation_free(refutation->cases[side]);
    free(refutation);
}

struct nogood nogood_leaf(struct cut *cut, const struct jump *jumps,
                          const struct assumptions *assumptions)
{
    struct nogood nogood = {allocate(1, sizeof(struct refutation)),
                            .bytes = sizeof(struct refutation)};
    assumptions_copy(&nogood.needs, assumptions);
    if (cut) {
        nogood.refutation->cut = cut;
        nogood.bytes += cut->owners <= 2 ? cut_bytes(cut) : 0; /* no other leaf has counted it */
        cut_trim(cut, jumps, &nogood.needs, 0, 0);
    }
    return nogood;
}

/* Adds what a case needs, other than what the split gives it. */
static void add_needs(struct assumptions *needs, const struct assumptions *own,
                      const struct split *split, enum side side)
{
    for (size_t i = 0; i < own->count; i++) {
        struct assumption need = own->list[i];
        if (need.jump == split->jump && side == AT_MOST)
            need.times.high = UNBOUNDED;
        else if (need.jump == split->jump)
            need.times.low = 0;
        assumptions_add(needs, need);
    }
}

struct nogood nogood_join(const struct split *split, const struct assumptions *assumptions,
                          struct nogood cases[SIDES])
{
    struct nogood joined = {allocate(1, sizeof(struct refutation)),
                            .bytes = sizeof(struct refutation)};
    joined.refutation->split = *split;
    if (split->image_count > 0) {
        joined.refutation->split.images =
            duplicate(split->images, split->image_count, sizeof *split->images);
        /* The mirrors might not keep a part of the assumptions. */
        assumptions_copy(&joined.needs, assumptions);
    }
    for (enum side side = 0; side < SIDES; side++) {
        if (split->image_count == 0)
            add_needs(&joined.needs, &cases[side].needs, split, side);
        joined.refutation->cases[side] = cases[side].refutation;
        joined.bytes += cases[side].bytes;
        cases[side].refutation = NULL;
        nogood_clear(&cases[side]);
    }
    return joined;
}

void nogood_clear(struct nogood *nogood)
{
    refutation_free(nogood->refutation);
    free(nogood->needs.list);
    *nogood = (struct nogood){0};
}
