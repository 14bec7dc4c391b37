/* Looks for a play with ever wider beams, from either end in turn and with changing weightings. */
#ifndef PAGODA_BOARD_SEARCH_RESTARTS_H
#define PAGODA_BOARD_SEARCH_RESTARTS_H

#include "board/search/beam.h"

/* What is known about the holes on one course. */
struct approach {
    struct course course;
    double *soft;   /* its soft pagoda, once it has been tried */
    double *regret; /* how often a peg was wrongly left, or missing, where its beams ended */
};

struct restarts {
    const struct group *group;
    struct adjacency adjacency;
    size_t approach_count;
    struct approach approaches[2];

    size_t attempts;
    size_t width, at_width; /* that of the last one, and how many have had it */
    uint64_t work;

    bool found;
    bool finished;    /* found, or no wider beam can help or fit */
    struct play play; /* to the goal, or else the longest from the start */
};

/* At first it works from the start alone. The arguments must outlive it. */
void restarts_init(struct restarts *restarts, const struct engine *engine,
                   const struct group *group, const struct task *task);
void restarts_clear(struct restarts *restarts);

/* Has it work from the other end too, if the goal allows. `class_of` is for course_keep_class. */
void restarts_add_far_end(struct restarts *restarts, const uint64_t *class_of);

/* Has it prune with the first few of these pagodas, which only ever grow in number. */
void restarts_prune(struct restarts *restarts, const struct set *pagodas);

/* Makes the next attempt, or one of the same width on each thread once they are long. */
void restarts_step(struct restarts *restarts, const struct effort *effort);

#endif
