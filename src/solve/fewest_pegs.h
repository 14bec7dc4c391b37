/* Closes in from both sides on the fewest pegs that a play can leave, part by part. */
#ifndef PAGODA_SOLVE_FEWEST_PEGS_H
#define PAGODA_SOLVE_FEWEST_PEGS_H

#include "solve/parts.h"

/* For one part: no play leaves fewer than `lower` pegs, and `play` leaves `upper`. */
struct part_bounds {
    int64_t lower, upper;
    char *refutation; /* NULL while `lower` is 1 */
    struct play play;
};

struct fewest_pegs {
    int64_t lower, upper; /* for the whole board */

    struct task task;
    enum method method;
    int64_t target;
    struct parts parts;
    struct part_bounds *bounds;
    uint64_t work; /* of the last round */
};

/* With a `target` other than ANY_NUMBER, it is enough to know whether that many pegs or fewer can
 * be left. The problem's goal is ignored. */
void fewest_pegs_init(struct fewest_pegs *fewest, const struct problem *problem, int64_t target,
                      enum method method);
void fewest_pegs_clear(struct fewest_pegs *fewest);

/* Improves the bounds with more work than the round before. False if that was the last. */
bool fewest_pegs_round(struct fewest_pegs *fewest, const struct effort *effort);

/* Initialises a play that leaves `upper` pegs. */
void fewest_pegs_play(const struct fewest_pegs *fewest, struct play *play);

/* A new string that refutes leaving fewer than `lower` pegs. If several parts have pegs, it refutes
 * any smaller number too. */
char *fewest_pegs_refutation(const struct fewest_pegs *fewest);

#endif
