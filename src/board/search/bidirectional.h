/* Settles whether a task has a solution of so many strides, breadth first from both ends. It goes
 * a layer at a time, so that its caller can add heuristics in between. */
#ifndef PAGODA_BOARD_SEARCH_BIDIRECTIONAL_H
#define PAGODA_BOARD_SEARCH_BIDIRECTIONAL_H

#include "board/search/stride_tree.h"

enum bidirectional_state {
    BIDIRECTIONAL_GOING,
    BIDIRECTIONAL_MET,
    BIDIRECTIONAL_REFUTED,
    BIDIRECTIONAL_STOPPED
};

struct bidirectional {
    struct generator *generator;
    int64_t limit;
    enum bidirectional_state state;

    /* For each direction: canonical forms, the depth of the last ones, and where those begin. */
    struct stride_tree sides[2];
    int64_t depths[2];
    size_t frontiers[2];

    /* While it is going: the side whose next layer looks cheaper, and the work that it will take.
     */
    enum direction next;
    uint64_t next_work;

    struct play play; /* once the sides have met */
};

/* The start must not be a goal position, and `limit` is at least 1. */
void bidirectional_init(struct bidirectional *bidirectional, struct generator *generator,
                        int64_t limit, struct allowance *allowance);
void bidirectional_clear(struct bidirectional *bidirectional);

/* Adds the next layer to a two-sided search that is going. */
void bidirectional_advance(struct bidirectional *bidirectional);

/* Once refuted, how far back from the goal the rule `exhaust` should go. */
int64_t bidirectional_back(const struct bidirectional *bidirectional);

#endif
