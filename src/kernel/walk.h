/* What an enumeration does with one position: make or undo its strides, and drop what cannot lie on
 * a solution. */
#ifndef PAGODA_KERNEL_WALK_H
#define PAGODA_KERNEL_WALK_H

#include "kernel/footprints.h"
#include "kernel/legal.h"
#include "kernel/lookup.h"
#include "kernel/scales.h"

struct walker;

/* One side's rules. Threads share it, and none changes it while they walk. */
struct walk {
    const struct task *task;
    const struct board *board;
    const struct devices *devices;
    bool backward;
    bool skips_twins; /* not in a move, whose later jumps start where they must */

    size_t words;  /* of a position */
    size_t totals; /* where they begin in a row */
    size_t width;  /* of a row */
    size_t depth;  /* the rows that a walker has */
    uint64_t *hole_rows;
    uint64_t *goal_known, *goal_pegs; /* sets of holes */
    struct legality legality;
    struct footprints footprints;
    struct scales scales;
    struct lookup lookup;
    int64_t strides_left; /* for the rest of a play through a position now being reached */

    /* For the caller to set. */
    const struct limits *limits;
    bool is_last;        /* the positions now being reached are not to be kept, but looked for */
    int64_t most_behind; /* pegs; one with more need not be looked for */
    bool (*take)(struct walker *walker, const int64_t *least_image, bool is_kept);
};

/* One thread's. To clear it, free its rows. */
struct walker {
    const struct walk *walk;
    uint64_t *rows;    /* each made from the one before */
    uint64_t *scratch; /* after them */
    uint64_t *idle;    /* the twins that no jump from the first row needs */
    uint64_t steps;
    size_t last_legal;  /* the number of a jump */
    uint64_t footprint; /* of the jump into the position now being reached */
    struct fault fault;
};

/* The first finds the sizes, and the second takes the memory, and the time if it can. */
void walk_init(struct walk *walk, const struct task *task, const struct devices *devices,
               bool backward);
bool walk_prepare(struct walk *walk, struct fault *fault);
void walk_clear(struct walk *walk);

/* Sets the strides that are left. */
void walk_allow(struct walk *walk, int64_t strides);

void walker_init(struct walker *walker, const struct walk *walk);

/* Each of these is false, with the walker's fault set, if it or `take` fails. The second is given
 * the footprint of a jump by which the position was reached. */
bool walk_to_end(struct walker *walker); /* reaches the start, or every goal position */
bool walk_from(struct walker *walker, const int64_t *position, uint64_t before);

#endif
