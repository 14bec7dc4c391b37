/* Learns heuristics from the positions that a two-sided search is about to expand, and gives them
 * to its generator.
 */
#ifndef PAGODA_BOARD_SEARCH_HEURISTIC_LEARNER_H
#define PAGODA_BOARD_SEARCH_HEURISTIC_LEARNER_H

#include "base/random.h"
#include "board/search/bidirectional.h"
#include "board/search/heuristic.h"

struct heuristic_learner {
    struct generator *generator;
    struct random random;

    /* The strides are listed only once the search has cost about as much as checking them will. */
    struct strides strides;
    uint64_t too_few;                  /* chains, of which there are known to be more */
    struct heuristic_lp *heuristic_lp; /* NULL until then */

    struct set heuristics; /* each is a weight for each hole, and then the gain */
};

void heuristic_learner_init(struct heuristic_learner *learner, struct generator *generator);
void heuristic_learner_clear(struct heuristic_learner *learner);

/* Spends a share of the work that the two-sided search's next layer is expected to take. */
void heuristic_learner_study(struct heuristic_learner *learner,
                             const struct bidirectional *bidirectional);

/* The rule `exhaust` that does what a two-sided search did, with all that has been learnt. The
 * caller frees it. */
char *heuristic_learner_refutation(const struct heuristic_learner *learner,
                                   const struct bidirectional *bidirectional);

#endif
