/* Every position of a course that its pagodas leave, layer by layer and up to symmetry. */
#ifndef PAGODA_BOARD_SEARCH_FRONTIER_H
#define PAGODA_BOARD_SEARCH_FRONTIER_H

#include "base/effort.h"
#include "board/engine/canon.h"
#include "board/engine/direction.h"
#include "board/engine/position_set.h"

struct layer {
    size_t count;
    uint64_t *positions;
};

struct frontier {
    const struct course *course;
    const struct canon *canon;
    struct allowance *allowance;

    size_t depth;         /* of the last layer */
    struct layer *layers; /* from the seeds on */
    uint64_t work;        /* jumps tried */
};

/* With the layer of seeds, or false if there is no room for it. Clear the side either way. */
bool frontier_init(struct frontier *side, const struct course *course, const struct canon *canon,
                   struct allowance *allowance);
void frontier_clear(struct frontier *side);

/* Adds a layer, on all threads if it is large. False if the memory or the effort ran out. */
bool frontier_advance(struct frontier *side, const struct effort *effort);

void frontier_retreat(struct frontier *side); /* drops the last layer */

/* Drops the positions that these further pagodas cut off. */
void frontier_filter(struct frontier *side, const struct pagoda_blocks *pruner,
                     const struct effort *effort);

/* The positions in all layers. */
uint64_t frontier_total(const struct frontier *side);

/* A layer in pieces, each a job for one thread. */
size_t layer_chunk_count(const struct layer *layer, size_t words);
struct layer layer_chunk(const struct layer *layer, size_t index, size_t words);

/* Keeps, in place, the positions of any list that the pagodas allow. */
void layer_filter(struct layer *layer, const struct engine *engine,
                  const struct pagoda_blocks *pruner, unsigned threads);

#endif
