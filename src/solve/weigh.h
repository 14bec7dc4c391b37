/* A person's own weights: whether they are a pagoda function, and whether they settle a problem. */
#ifndef PAGODA_SOLVE_WEIGH_H
#define PAGODA_SOLVE_WEIGH_H

#include "import/weighting.h"
#include "proof/answer.h"

#include <mpfr.h>

struct weigh_report {
    const struct problem *problem;
    const struct weights *weights; /* NULL for an army's golden weights */
    const struct tails *tails;     /* or NULL, if the weights have none */
    struct play gains;             /* the jumps that raise the total */

    bool has_goal; /* some position meets the goal */
    struct zphi start, goal;
    bool start_is_exact; /* otherwise an army's weight lies from `low` to `high` */
    mpfr_t low, high;

    struct answer answer; /* "impossible", or unknown */
};

/* What a jump adds to the total. */
void weigh_report_gain(struct zphi *gain, const struct weigh_report *report, const int64_t *jump);

/* Initialises the report, which refers to the problem and the weighting. A board's golden weights
 * are worked out into the weighting. */
void weigh_report_init(struct weigh_report *report, const struct problem *problem,
                       struct weighting *weighting, const struct effort *effort);

void weigh_report_clear(struct weigh_report *report);

/* Whether weights can say anything about this problem; if not, the fault says why. */
bool can_be_weighed(const struct problem *problem, struct fault *fault);

#endif
