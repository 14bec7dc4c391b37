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
};

/* The task must not be void. With `narrows`, the finishes that a colouring rules out go first. */
void space_init(struct space *space, const struct task *task, bool narrows);
void space_clear(struct space *space);

/* Starts afresh with these windows, and no databases in the courses or in the set. */
void space_cover(struct space *space, const struct cover *cover, struct set *weightings);

extern const struct tool space_tool;

/* A set of the weightings that have been learnt for a subproblem, as pruner.h describes them. */
extern const struct tool weightings_tool;

/* The refutation of the whole task by an enumeration that prunes with these weightings. */
struct proof *space_refutation(const struct space *space, int64_t back,
                               const struct set *weightings, uint64_t ticks);

#endif
