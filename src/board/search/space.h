/* What the exact searches of one task share: its symmetries, its two courses, and the weightings
 * that prune them. */
#ifndef PAGODA_BOARD_SEARCH_SPACE_H
#define PAGODA_BOARD_SEARCH_SPACE_H

#include "board/refute/narrowing.h"
#include "board/search/regions.h"
#include "board/search/successors.h"
#include "proof/subproblem.h"

/* Must not move. */
struct space {
    struct narrowing narrowing; /* its task is the one that is searched */
    struct engine engine;
    struct hole_lists twins;
    struct group group;
    struct canon canon;
    struct regions regions;

    bool has_far_end; /* the goal positions are few enough to start from */
    struct course courses[2];

    const int64_t *cut; /* or NULL: a pagoda function, at whose threshold the sides meet */
    int64_t threshold;
};

enum {
    SPACE_NARROWS = 1, /* the finishes that a colouring rules out go first */
    SPACE_TWINS = 2,   /* they are counted, unless moves are */
};

/* The task must not be void. */
void space_init(struct space *space, const struct task *task, unsigned options);
void space_clear(struct space *space);

/* Starts afresh with these windows, and no databases in the courses or in the set. */
void space_cover(struct space *space, const struct cover *cover, struct set *weightings);

/* Once, for a space with no twins and one goal position. The weighting must outlive it, be kept by
 * its group, and put that position at or below the threshold and the start above. */
void space_cut(struct space *space, const int64_t *weighting, int64_t threshold);

extern const struct tool space_tool;

/* A set of the weightings that have been learnt for a subproblem, as pruner.h describes them. */
extern const struct tool weightings_tool;

enum { CHECKING_FACTOR = 2 }; /* the kernel is up to so many times slower than a search */

/* Initialises an enumeration with all that the space has, but nothing to prune with. */
void space_exhaust(const struct space *space, int64_t back, struct exhaust *exhaust);

/* The refutation of the whole task by an enumeration that prunes with these weightings. */
struct proof *space_refutation(const struct space *space, int64_t back,
                               const struct set *weightings, uint64_t ticks);

#endif
