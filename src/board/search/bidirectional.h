/* Settles whether a task has a solution of so many strides, breadth first from both ends. It goes
 * a layer at a time, so that its caller can add gauges in between. */
#ifndef PAGODA_BOARD_SEARCH_BIDIRECTIONAL_H
#define PAGODA_BOARD_SEARCH_BIDIRECTIONAL_H

#include "board/search/stride_tree.h"

enum sweep_state { SWEEP_GOING, SWEEP_MET, SWEEP_REFUTED, SWEEP_STOPPED };

struct sweep {
    struct strider *strider;
    int64_t limit;
    enum sweep_state state;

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
void sweep_init(struct sweep *sweep, struct strider *strider, int64_t limit,
                struct allowance *allowance);
void sweep_clear(struct sweep *sweep);

/* Adds the next layer to a sweep that is going. */
void sweep_advance(struct sweep *sweep);

/* Once refuted, how far back from the goal the rule `exhaust` should go. */
int64_t sweep_back(const struct sweep *sweep);

#endif
