/* Enumerates a task from both ends, a layer at a time, and learns pagodas as it goes. */
#ifndef PAGODA_BOARD_SEARCH_REFUTER_H
#define PAGODA_BOARD_SEARCH_REFUTER_H

#include "board/search/learner.h"
#include "board/search/search.h"

/* Must not move. */
struct refuter {
    struct canon canon;
    struct allowance allowance;
    struct learner learner;

    size_t side_count; /* 1 if the goal positions are too many to start from */
    struct course courses[2];
    struct frontier sides[2];

    bool stuck; /* the memory or the effort is spent */
};

/* The arguments must outlive it. */
void refuter_init(struct refuter *refuter, const struct engine *engine, const struct group *group,
                  const struct task *task, size_t memory);
void refuter_clear(struct refuter *refuter);

/* Adds a layer, or settles the task and says so in `finding`. */
void refuter_step(struct refuter *refuter, struct finding *finding, const struct effort *effort);

uint64_t refuter_work(const struct refuter *refuter);

/* The layers enumerated, out of the course's length, and the positions in them. */
size_t refuter_depth(const struct refuter *refuter);
uint64_t refuter_positions(const struct refuter *refuter);

#endif
