/* The terms of a readable pattern: whether enough of a few holes have a peg. */
#ifndef PAGODA_BOARD_REFUTE_THRESHOLD_H
#define PAGODA_BOARD_REFUTE_THRESHOLD_H

#include "kernel/board.h"

enum { QUORUM_HOLES = 4 };

/* Reads `sign`, 1 or -1, if at least `threshold` of its holes have a peg, and otherwise 0. All its
 * fields are words, so that it can be the key of a set. */
struct quorum {
    int64_t threshold, sign;
    int64_t size, holes[QUORUM_HOLES]; /* then zeros */
};

int64_t quorum_reading(const struct quorum *quorum, int64_t pegs);

/* The most that a jump can raise the reading; and the least reading that the marks allow. */
int64_t quorum_rise(const struct quorum *quorum, struct jump jump);
int64_t quorum_least(const struct quorum *quorum, const char *marks);

/* A set of them, in which the order of a quorum's holes does not matter. */
void quorums_init(struct set *quorums);
void quorums_add(struct set *quorums, struct quorum quorum);
struct quorum quorums_at(const struct set *quorums, size_t number);

/* The number of the quorum that a map of the holes takes this one to. */
size_t quorums_image(const struct set *quorums, size_t number, const uint32_t *image);

#endif
