/* Holes that can be exchanged at will, such as the leaves of a star. Only the number of pegs on
 * them matters. */
#ifndef PAGODA_BOARD_ENGINE_TWINS_H
#define PAGODA_BOARD_ENGINE_TWINS_H

#include "kernel/twins.h"
#include "proof/leaves.h"

/* Initialises the sets of two or more holes, each ascending, whose every permutation keeps the
 * board, the start and the goal. */
void twins_find(struct hole_lists *twins, const struct task *task);

/* The base-2 logarithm of the factor by which they cut down the number of positions. */
double twins_saving(const struct hole_lists *twins);

#endif
