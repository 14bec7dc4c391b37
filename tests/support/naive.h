/* An oracle for small boards: it visits every position, with no symmetry and no pruning. It is
 * quick up to about 16 holes and bearable up to about 20. With unjumps, it knows only `solvable`
 * and the fewest jumps and pegs. */
#ifndef PAGODA_TESTS_SUPPORT_NAIVE_H
#define PAGODA_TESTS_SUPPORT_NAIVE_H

#include "kernel/task.h"

#include <gmp.h>

enum { NAIVE_MAX_HOLES = 62, NAIVE_NONE = -1 };

/* The positions with one number of pegs, or all of them. */
struct naive_counts {
    uint64_t reachable; /* from the start, which is one of them */
    uint64_t winning;   /* those from which the goal can be met */
    mpz_t solutions;    /* plays that end here and meet the goal, even if they met it before */
    mpz_t games;        /* plays that end here with no legal jump */
};

struct naive {
    bool solvable;

    /* By measure. Jumps and moves are NAIVE_NONE if there is no solution; pegs-left ignores the
     * goal. */
    int64_t fewest[MEASURE_COUNT];

    struct naive_counts total, by_pegs[NAIVE_MAX_HOLES + 1];

    struct set positions; /* the reachable ones, with bit h for hole h */
    bool *wins;           /* for each of them */
};

void naive_solve(struct naive *naive, const struct problem *problem);
void naive_clear(struct naive *naive);

#endif
