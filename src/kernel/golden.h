/* Golden weights for armies: a cell at distance d from the centre weighs r^d. */
#ifndef PAGODA_KERNEL_GOLDEN_H
#define PAGODA_KERNEL_GOLDEN_H

#include "kernel/task.h"

#include <mpfr.h>

struct golden {
    enum lattice metric;
    int64_t centre[MAX_DIMENSION];
    int64_t radius;    /* soldiers are counted up to this distance */
    int64_t precision; /* bits to try first; 0 for the exact sum, and for greedy */
};

/* The rest of a `golden` or a `greedy` line. */
bool read_golden(struct reader *in, const struct army *army, struct golden *golden);
bool read_greedy(struct reader *in, const struct army *army, struct golden *golden);

/* Whether every step has length 1 in the metric, which makes the weights a pagoda function. */
bool golden_fits(const struct army *army, enum lattice metric);

/* The weight of the targets within MAX_RADIUS: exactly, or rounded down. */
void golden_targets(struct zphi *total, const struct golden *golden, const struct set *targets);
void golden_targets_below(mpfr_t total, const struct golden *golden, const struct set *targets);

/* If the soldiers' cells are a box, gives its side on each axis, relative to the centre. A side
 * with no end is at -UNBOUNDED or UNBOUNDED. */
bool golden_box(const struct army *army, const int64_t *centre, struct range *sides);

/* The whole weight of a box under orthogonal distance. */
bool golden_box_total(struct zphi *total, const struct range *sides, size_t dimension,
                      const struct limits *limits, struct fault *fault);

/* The number of soldiers at each distance from 0 to the radius. */
struct shells {
    int64_t radius;
    mpz_t *count;
};

/* Clear the shells whether or not this fails. */
bool shells_count(struct shells *shells, const struct army *army, const struct golden *golden,
                  const struct limits *limits, struct fault *fault);
void shells_clear(struct shells *shells);

/* With MPFR_RNDU, an upper bound on the whole army's weight, which is infinite if the radius is
 * too small to bound the tail. With MPFR_RNDD, a lower bound. At the precision of `total`. */
void shells_total(mpfr_t total, const struct shells *shells, size_t dimension, mpfr_rnd_t rounding);

/* The first precision, doubling from the certificate's, at which the army's upper bound is below
 * the targets' lower bound. 0, with the fault set, if the exact inequality is false or time is up.
 */
mpfr_prec_t shells_deciding_precision(const struct shells *shells, const struct golden *golden,
                                      const struct set *targets, const struct limits *limits,
                                      struct fault *fault);

/* An upper bound on the weight of any `soldiers` soldiers; exact if the shells hold that many. */
void shells_heaviest(struct zphi *total, const struct shells *shells, int64_t soldiers);

#endif
