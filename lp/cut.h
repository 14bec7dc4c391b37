/* The weights that close one case of a branch and bound are an inequality that holds in every case.
 * So they are kept in a pool, where they may close others at no cost in solving or in text. */
#ifndef PAGODA_LP_CUT_H
#define PAGODA_LP_CUT_H

#include "base/effort.h"
#include "lp/assumptions.h"

#include <pthread.h>

/* What a jump adds to the total, given a weight for each cell. */
static inline double jump_gain_real(const double *weights, struct jump jump)
{
    return weights[jump.to] - weights[jump.from] - weights[jump.over];
}

/* A jump's excess is what it adds to the weights, less `gain`. The excesses of a solution's jumps
 * come to at least `shortfall`, so assumptions that keep them below it leave no solution. */
struct cut {
    atomic_size_t owners;
    double gain;
    long double shortfall;
    size_t rising_count;
    uint32_t *rising;    /* the jumps with a positive excess; the pool lists them */
    uint32_t cell_count; /* any further cells weigh nothing */
    double weights[];
};

/* All zeros, with one owner. */
struct cut *cut_new(uint32_t cell_count);
void cut_release(struct cut *cut); /* takes NULL */
size_t cut_bytes(const struct cut *cut);

/* By how much the assumed jumps fall short. The assumptions must limit every rising jump. */
long double cut_margin(const struct cut *cut, const struct jump *jumps,
                       const struct assumptions *assumptions);

/* Drops assumptions, the latest first, as long as the margin stays above `reserve`. An excess of up
 * to `noise` counts as none. */
void cut_trim(const struct cut *cut, const struct jump *jumps, struct assumptions *assumptions,
              double reserve, double noise);

/* Cuts in whole numbers, for one bound. Any thread may add and find them. */
struct pool {
    const struct jump *jumps;
    size_t count;
    struct pooled {
        struct cut *cut;
        uint32_t watched[2]; /* rising jumps. While neither has a limit, the cut is of no use. */
    } * cuts;                /* the last to be of use comes first */
    pthread_mutex_t lock;

    size_t jump_count;
    struct range *times; /* scratch: what is assumed of each jump */
    size_t visits;       /* to jumps, in one search */
};

void pool_init(struct pool *pool, const struct jump *jumps);
void pool_clear(struct pool *pool);

/* Takes a new share of a cut that refutes these assumptions. */
void pool_add(struct pool *pool, struct cut *cut, const struct assumptions *assumptions);

/* A cut that refutes the assumptions with one of `cases` added, whose number is put in `found`.
 * With no cases, one that refutes them as they are. NULL if there is none; otherwise the caller
 * releases it. */
struct cut *pool_find(struct pool *pool, const struct assumptions *assumptions,
                      const struct assumption *cases, size_t case_count, size_t *found,
                      const struct effort *effort);

#endif
