/* From the duals of a linear program to the exact weights of a `count` or a `pagoda`. */
#ifndef PAGODA_ARMY_LINEAR_ROUNDING_H
#define PAGODA_ARMY_LINEAR_ROUNDING_H

#include "army/linear/network.h"
#include "proof/leaves.h"

struct count {
    struct weights weights;
    struct zphi gain; /* zero for a pagoda */
};

void count_init(struct count *count, const struct network *network);
void count_clear(struct count *count);

/* The least number of jumps that rounded duals can be trusted to prove, if their objective is
 * `bound`. UNBOUNDED if that is infinite. */
int64_t count_provable(double bound);

/* An objective past this proves `lower` jumps, with room to spare. */
double count_cutoff(int64_t lower);

/* The bound that duals give under the assumptions, worked out afresh from nothing else. */
double count_bound(const struct network *network, const struct dual *duals, size_t size,
                   const struct assumptions *assumptions);

/* Drops assumptions, the latest first, that the duals do not need to prove `lower` jumps. */
void count_trim(const struct network *network, const struct dual *duals, size_t size,
                struct assumptions *assumptions, int64_t lower);

/* Finds small integers, nearly in proportion to the duals, which show that under the assumptions
 * there is no play of fewer than `lower` jumps; or none at all, if that is UNBOUNDED. */
bool count_round(struct count *count, const struct network *network, const struct dual *duals,
                 size_t size, const struct assumptions *assumptions, int64_t lower);

struct proof *count_proof(const struct problem *problem, const struct count *count);

#endif
