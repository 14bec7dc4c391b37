/* The colourings of a grid in which each jump covers three different colours, such as the two along
 * the diagonals of a square grid. Each takes two moduli of 2, so that its colours 1, 2 and 3 add as
 * 1, omega and omega^2 do in GF(4). */
#ifndef PAGODA_SHOW_EXPLAIN_THREE_COLOURS_H
#define PAGODA_SHOW_EXPLAIN_THREE_COLOURS_H

#include "kernel/colouring.h"

/* Replaces sums modulo 2 with as few of these, which are far easier to follow, as refute the task
 * too. Says whether it did. */
bool prefer_three_colours(struct colouring *colouring, const struct task *task,
                          const struct limits *limits);

/* What a class is in one of them, from 0 to 3. */
uint32_t three_colour(uint32_t class, size_t which);

#endif
