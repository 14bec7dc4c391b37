/* Learns gauges from the positions that a sweep is about to expand, and gives them to its strider.
 */
#ifndef PAGODA_BOARD_SEARCH_HEURISTIC_LEARNER_H
#define PAGODA_BOARD_SEARCH_HEURISTIC_LEARNER_H

#include "base/random.h"
#include "board/search/bidirectional.h"
#include "board/search/heuristic.h"

struct tutor {
    struct strider *strider;
    struct random random;

    /* The strides are listed only once the search has cost about as much as checking them will. */
    struct strides strides;
    uint64_t too_few;      /* chains, of which there are known to be more */
    struct gauger *gauger; /* NULL until then */

    struct set gauges; /* each is a weight for each hole, and then the gain */
};

void tutor_init(struct tutor *tutor, struct strider *strider);
void tutor_clear(struct tutor *tutor);

/* Spends a share of the work that the sweep's next layer is expected to take. */
void tutor_teach(struct tutor *tutor, const struct sweep *sweep);

/* The rule `exhaust` that does what a sweep did, with all that has been learnt. The caller frees
 * it. */
char *tutor_refutation(const struct tutor *tutor, const struct sweep *sweep);

#endif
