/* The positions one stride away, forward or backward, that might still lie on a solution. A stride
 * is a whole move if moves are counted, and otherwise a jump. */
#ifndef PAGODA_BOARD_SEARCH_SUCCESSORS_H
#define PAGODA_BOARD_SEARCH_SUCCESSORS_H

#include "base/effort.h"
#include "board/engine/canon.h"
#include "board/engine/direction.h"

enum { BATCH_SIZE = 256 };

struct layer {
    size_t count;
    uint64_t *positions;
};

struct child {
    uint32_t parent;
    uint32_t due;  /* disjoint regions that must each see a move start */
    int32_t spare; /* the least weight to spare under any weighting */
};

/* Children are handed over some at a time. */
struct children {
    struct layer layer;
    struct child *details; /* only where they are not canonical forms */
};

/* Positions to expand, and what to do with their children. */
struct expansion {
    const struct course *course;
    const struct canon *canon; /* NULL to have the children as they are, with their details */
    struct layer parents;
    size_t skip;         /* parents between one that is expanded and the next */
    int64_t left;        /* strides that may be made between a parent and the far end */
    uint64_t most_ticks; /* or 0 */
    bool (*take)(void *context, const struct children *children); /* false to stop */
    void *context;
};

/* False if it was stopped: by `take`, by the limit on ticks, or by the effort. Returns in `ticks`
 * what it has charged. Any number of threads may expand along one course. */
bool expand_strides(const struct expansion *expansion, const struct effort *effort,
                    uint64_t *ticks);

/* If one stride takes `position` to `next`, this makes it and appends its jumps. */
bool follow_stride(const struct course *course, uint64_t *position, const uint64_t *next,
                   struct play *play);

#endif
