/* One side of a breadth-first search: the positions that its weightings leave, layer by layer and
 * up to symmetry. */
#ifndef PAGODA_BOARD_SEARCH_FRONTIER_H
#define PAGODA_BOARD_SEARCH_FRONTIER_H

#include "board/engine/position_set.h"
#include "board/search/successors.h"

struct frontier {
    const struct course *course;
    const struct canon *canon;
    struct allowance *allowance;
    size_t depth;         /* of the last layer */
    struct layer *layers; /* from the seeds on */

    /* The last layer as a set, spread by hash. If a position can be in two layers, all of them. */
    bool remembers;
    size_t shard_count;
    struct shard *shards;

    /* If the owner sets it, any thread shows it each batch of children, of which it may drop some.
     * It is false to stop the layer. */
    bool (*sieve)(void *context, struct layer *children);
    void *context;
};

/* With the layer of seeds, or false if there is no room for it. Clear it either way. */
bool frontier_init(struct frontier *side, const struct course *course, const struct canon *canon,
                   struct allowance *allowance);
void frontier_clear(struct frontier *side);

static inline struct layer *frontier_front(const struct frontier *side)
{
    return &side->layers[side->depth];
}

/* Adds a layer, on all threads if it is large. `left` is as in an expansion of the last one. If the
 * memory or the effort runs out it is false, and the frontier is good only for clearing. */
bool frontier_advance(struct frontier *side, int64_t left, const struct effort *effort);

/* The first of these positions that the frontier holds, or NULL. */
const uint64_t *frontier_find(const struct frontier *side, const struct layer *positions);

/* The positions in all layers. */
uint64_t frontier_total(const struct frontier *side);

/* Every position one jump from the parents, by the same means. Its bytes are drawn from the
 * allowance. */
bool layer_successors(struct layer *children, struct layer parents, const struct course *course,
                      const struct canon *canon, struct allowance *allowance,
                      const struct effort *effort);

/* A layer in pieces, each a job for one thread. */
size_t layer_chunk_count(const struct layer *layer, const struct course *course);
struct layer layer_chunk(const struct layer *layer, size_t index, const struct course *course);

/* Keeps, in place, the positions that the weightings allow with `left` strides to go. */
void layer_filter(struct layer *layer, const struct course *course,
                  const struct pagoda_blocks *pruner, int64_t left);

#endif
