/* What a peg on each hole is worth, by the state equation.
 *
 * Of all its fractional solutions, the one of greatest entropy makes jump (a, b, c) in proportion
 * to exp(w(c) - w(a) - w(b)) for some weights w. They are a pagoda function softened: the more a
 * jump would lose, the less it is made. On a tight problem they come close to the pagoda that makes
 * it tight, such as Conway's for an army. */
#ifndef PAGODA_BOARD_SEARCH_SOFT_PAGODA_H
#define PAGODA_BOARD_SEARCH_SOFT_PAGODA_H

#include "board/engine/adjacency.h"
#include "board/engine/direction.h"

/* `start` is the share of the course's seeds that have a peg on each hole. */
void soft_pagoda(double *weights, const struct course *course, const struct adjacency *adjacency,
                 const double *start);

#endif
