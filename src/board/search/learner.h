/* Learns weightings from positions that a search has met. Where the state equation shows that one
 * of them needs more strides than are left, the weighting that shows it cuts off many others. */
#ifndef PAGODA_BOARD_SEARCH_LEARNER_H
#define PAGODA_BOARD_SEARCH_LEARNER_H

#include "base/random.h"
#include "board/refute/state_equation.h"
#include "board/search/frontier.h"

enum { STRIDE_WEIGHT = 360 }; /* about the gain of every weighting that has one */

struct learner {
    const struct task *task;
    const struct group *group;
    struct set *weightings; /* to which it adds */
    bool counts_strides;    /* it then learns weightings with a gain, and not pagoda functions */
    struct random random;

    /* Where strides are counted, they are listed only once the search has cost about as much as
     * checking them will. */
    struct strides strides;
    uint64_t too_few;                /* chains, of which there are known to be more */
    struct state_equation *equation; /* NULL until it is first needed */
};

void learner_init(struct learner *learner, const struct task *task, const struct group *group,
                  struct set *weightings);
void learner_clear(struct learner *learner);

struct lesson {
    const struct course *course;
    struct layer positions;
    int64_t left;       /* strides between them and the far end */
    uint64_t ticks;     /* that it may take */
    uint64_t all_ticks; /* that the search will have taken once they are expanded */
};

/* Studies a sample of the positions until that stops paying. It keeps the weightings that cut off
 * enough of the sample to be worth testing everywhere. */
void learner_study(struct learner *learner, const struct lesson *lesson,
                   const struct effort *effort);

#endif
