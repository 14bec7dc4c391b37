/* Seeded random problems on small boards. Release each with problem_clear. */
#ifndef PAGODA_TESTS_SUPPORT_RANDOM_PROBLEM_H
#define PAGODA_TESTS_SUPPORT_RANDOM_PROBLEM_H

#include "base/random.h"
#include "kernel/problem.h"

/* A problem with from about half of `most_holes` holes to all, where 4 <= most_holes <= 4000. The
 * board is a ragged or symmetric grid with any family of jumps, a box, a graph or a set of lines,
 * and may fall apart. Every kind of goal occurs, and about half of the problems are solvable. */
void random_problem(struct problem *problem, struct random *random, uint32_t most_holes);

/* Likewise, on a graph where many vertices are interchangeable. */
void random_crowd(struct problem *problem, struct random *random, uint32_t most_holes);

/* Likewise, with some of these: jumps that go one way, unjumps, any vacancy, a goal of being stuck.
 */
void random_variant(struct problem *problem, struct random *random, uint32_t most_holes);

/* The same problem, rotated or reflected on a grid, and otherwise renamed and reordered. Unless
 * `image` is NULL, it gets the twin's number for each hole of `problem`. */
void random_twin(struct problem *twin, const struct problem *problem, struct random *random,
                 uint32_t *image);

/* Shows a problem as a TAP diagnostic. */
void note_problem(const struct problem *problem);

#endif
