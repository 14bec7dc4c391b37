/* The positions one stride away, forward or backward, that might still lie on a short solution.
 * A stride is a whole move if the task's budget is in moves, and otherwise a jump. */
#ifndef PAGODA_BOARD_SEARCH_SUCCESSORS_H
#define PAGODA_BOARD_SEARCH_SUCCESSORS_H

#include "base/effort.h"
#include "board/engine/canon.h"
#include "board/engine/direction.h"
#include "board/search/regions.h"

enum {
    BATCH_SIZE = 256,
    STRIDE_WEIGHT = 360, /* about the gain of every heuristic, so that their verdicts compare */
};

/* What prunes in one direction. Backward, jumps are made on the complement. */
struct heading {
    struct course course;
    bool exists;  /* backward, only if there are few goal positions */
    block *gains; /* of one stride, under each heuristic of the course's pruner */
    size_t region_count;
    uint64_t *regions;
    uint32_t *onward; /* by first_jump: the jumps that can go on with a move at each hole */
};

struct child {
    uint32_t parent;
    uint32_t due;  /* disjoint regions that must each see a move start */
    int32_t spare; /* the least weight to spare under any heuristic */
};

/* Children are handed over in batches. */
struct batch {
    size_t count;
    uint64_t *positions;
    struct child children[BATCH_SIZE];
};

/* Positions to expand, and what to do with their children. */
struct expansion {
    enum direction direction;
    uint64_t *const *positions; /* an array that `take` may move */
    size_t first, end, step;    /* the numbers of those to expand */
    int64_t left;               /* strides that may be made between one of them and the far end */
    uint64_t most_work;
    bool as_forms; /* whether children are replaced by their canonical forms */
    bool (*take)(void *context, const struct batch *batch); /* false to stop */
    void *context;
};

struct generator {
    const struct task *task;
    const struct effort *effort;
    struct group group;
    struct regions regions;
    struct engine engine;
    struct canon canon;
    struct heading headings[2];
    const uint64_t *start;
    int64_t start_pegs;
    uint64_t work; /* about the positions looked at so far */
};

/* The task must not be void, and its budget is ignored. A generator must not move. */
void generator_init(struct generator *generator, const struct task *task,
                    const struct effort *effort);
void generator_clear(struct generator *generator);

/* Prunes with weights that no stride raises by more than `gain`. Every sum must stay below 2^30. */
void generator_add_heuristic(struct generator *generator, enum direction direction,
                             const int64_t *weights, int64_t gain);

/* False if it was stopped: by `take`, by the limit on work, or by the effort. */
bool generator_expand(struct generator *generator, const struct expansion *expansion);

/* Whether the heuristics let a position reach the far end within `left` strides. */
bool generator_allows(const struct generator *generator, enum direction direction,
                      const uint64_t *position, int64_t left);

void generator_form(const struct generator *generator, const uint64_t *position, uint64_t *form);

/* Appends the stride that takes `position` to an image of `next`, and makes it. There must be one.
 */
void generator_follow(const struct generator *generator, uint64_t *position, const uint64_t *next,
                      struct play *play);

INLINE bool generator_at_goal(const struct generator *generator, const uint64_t *position,
                              size_t words)
{
    return course_is_goal(&generator->headings[FORWARD].course, position, words);
}

#endif
