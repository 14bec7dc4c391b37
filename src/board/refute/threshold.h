/* The terms of a readable pattern: whether enough of a few holes have a peg. */
#ifndef PAGODA_BOARD_REFUTE_THRESHOLD_H
#define PAGODA_BOARD_REFUTE_THRESHOLD_H

#include "kernel/board.h"

enum { THRESHOLD_HOLES = 4 };

/* Reads `sign`, 1 or -1, if at least `threshold` of its holes have a peg, and otherwise 0. All its
 * fields are words, so that it can be the key of a set. */
struct threshold {
    int64_t threshold, sign;
    int64_t size, holes[THRESHOLD_HOLES]; /* then zeros */
};

int64_t threshold_reading(const struct threshold *threshold, int64_t pegs);

/* The most that a jump can raise the reading; and the least reading that the marks allow. */
int64_t threshold_rise(const struct threshold *threshold, struct jump jump);
int64_t threshold_least(const struct threshold *threshold, const char *marks);

/* A set of them, in which the order of a threshold term's holes does not matter. */
void thresholds_init(struct set *thresholds);
void thresholds_add(struct set *thresholds, struct threshold threshold);
struct threshold thresholds_at(const struct set *thresholds, size_t number);

/* The number of the threshold term that a map of the holes takes this one to. */
size_t thresholds_image(const struct set *thresholds, size_t number, const uint32_t *image);

#endif
