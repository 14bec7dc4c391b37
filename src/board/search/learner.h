/* Learns weightings from positions that a search has met. Where the state equation shows that one
 * of them needs more strides than are left, the weighting that shows it cuts off many others. */
#ifndef PAGODA_BOARD_SEARCH_LEARNER_H
#define PAGODA_BOARD_SEARCH_LEARNER_H

#include "base/random.h"
#include "board/refute/state_equation.h"
#include "board/search/frontier.h"
#include "board/search/partition.h"

struct learner {
    const struct task *task;
    const struct group *group;
    struct set *weightings; /* to which it adds */
    bool counts_strides;    /* it then learns weightings with a gain, and not pagoda functions */
    struct random random;

    const struct partition *partition; /* with which it learns databases, or NULL */

    size_t tutor_count;
    struct tutor *tutors; /* each thread's programmes */
};

void learner_init(struct learner *learner, const struct task *task, const struct group *group,
                  struct set *weightings);
void learner_clear(struct learner *learner); /* after which it may go on, with another partition */

struct lesson {
    const struct course *course;
    struct layer positions;
    int64_t left;        /* strides between them and the far end */
    uint64_t ticks;      /* that it may take */
    uint64_t reward;     /* more, for cutting all of them off, and in proportion for fewer */
    bool is_worth_paths; /* as in a mixture */
};

/* Studies a sample of the positions until that stops paying. It keeps the weightings that cut off
 * enough of the sample to be worth testing everywhere. Returns the reward that it has earned. */
uint64_t learner_study(struct learner *learner, const struct lesson *lesson,
                       const struct effort *effort);

#endif
