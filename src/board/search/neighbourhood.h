/* Takes moves out of a long play, by finding the fewest for one small patch of it at a time. */
#ifndef PAGODA_BOARD_SEARCH_NEIGHBOURHOOD_H
#define PAGODA_BOARD_SEARCH_NEIGHBOURHOOD_H

#include "base/effort.h"
#include "board/engine/position_set.h"
#include "kernel/play.h"

/* A patch is the move that holds jump number `seed`, and the first moves that depend on it, up to
 * about `size` jumps in all. */
struct patch_plan {
    size_t seed, size;
    uint64_t most_work;
};

/* Replaces the patch with the fewest moves on the same holes that have the same effect, and says
 * whether it could. If they are no fewer they are often different, which opens the way for others.
 * The play is a solution of `problem`. Adds what it cost to `work`. */
bool neighbourhood_improve(struct play *play, const struct problem *problem, struct patch_plan plan,
                           struct allowance *allowance, uint64_t *work,
                           const struct effort *effort);

#endif
