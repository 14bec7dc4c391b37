/* An order of the holes for a decision diagram, which is about as wide as two to the power of the
 * holes that face each other across a cut. */
#ifndef PAGODA_BOARD_DIAGRAM_ORDER_H
#define PAGODA_BOARD_DIAGRAM_ORDER_H

#include "kernel/board.h"

/* Fills in the best of a few orders, from the bottom level up. Returns its widest cut. */
uint32_t order_holes(const struct board *board, uint32_t *order);

#endif
