/* Learns pagoda functions from positions that a search has met: where the state equation has no
 * solution from one of them, the weighting that shows it cuts off many others too. */
#ifndef PAGODA_BOARD_SEARCH_LEARNER_H
#define PAGODA_BOARD_SEARCH_LEARNER_H

#include "base/random.h"
#include "board/refute/separator.h"
#include "board/search/frontier.h"

struct learner {
    const struct board *board;
    const struct group *group;
    struct separator *separator;
    struct random random;

    struct set pagodas; /* one weight for each hole; closed under the group */
    uint64_t work;
};

void learner_init(struct learner *learner, const struct board *board, const struct group *group);
void learner_clear(struct learner *learner);

/* Studies a sample of positions on a course, until that stops paying or has cost about `work`. It
 * keeps the weightings that cut off enough of the sample to be worth testing everywhere. */
void learner_study(struct learner *learner, const struct course *course,
                   const struct layer *positions, uint64_t work, const struct effort *effort);

#endif
