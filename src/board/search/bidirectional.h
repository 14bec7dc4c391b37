/* Settles whether a task has a solution of so many strides, breadth first from both ends. It goes
 * a layer at a time, so that its caller can add weightings in between. */
#ifndef PAGODA_BOARD_SEARCH_BIDIRECTIONAL_H
#define PAGODA_BOARD_SEARCH_BIDIRECTIONAL_H

#include "board/search/frontier.h"
#include "board/search/space.h"

enum search_state { SEARCH_GOING, SEARCH_MET, SEARCH_REFUTED, SEARCH_STOPPED };

struct bidirectional {
    const struct space *space;
    int64_t limit;
    enum search_state state;
    struct frontier sides[2]; /* the backward one is all zeros if the space has no far end */
    uint64_t ticks;

    /* While it is going: the side whose next layer looks cheaper, and what that will take. */
    enum direction next;
    uint64_t next_ticks;

    uint64_t probe_ticks; /* that may go into that estimate */
    bool is_guessing;     /* they were too few, so the next step is only to estimate again */
    struct play play;     /* once the sides have met */
    int64_t back; /* once refuted: how far back from the goal the rule `exhaust` should go */
};

/* The start must not be a goal position. */
void bidirectional_init(struct bidirectional *search, const struct space *space, int64_t limit,
                        struct allowance *allowance, const struct effort *effort);
void bidirectional_clear(struct bidirectional *search);

/* Adds the next layer to a search that is going. */
void bidirectional_advance(struct bidirectional *search, const struct effort *effort);

/* The strides that may be made between the front of a side and the far end. */
static inline int64_t bidirectional_left(const struct bidirectional *search, enum direction side)
{
    return search->limit - (int64_t)search->sides[side].depth;
}

#endif
