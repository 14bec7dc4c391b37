/* Position classes: what jumps keep modulo 2, found by linear algebra on any board. */
#ifndef PAGODA_BOARD_ENGINE_CLASSES_H
#define PAGODA_BOARD_ENGINE_CLASSES_H

#include "kernel/task.h"

/* A new array with a class for each hole, such that the classes of each jump's three holes have an
 * exclusive or of 0. Each bit is thus a colouring modulo 2, and together they span all there are,
 * unless that would take more than 64. Then parts with pegs in `start` are served first. */
uint64_t *classes_find(const struct board *board, const char *start);

/* What the pegs that end on free holes must add up to. */
uint64_t classes_missing(const uint64_t *class_of, const struct task *task);

#endif
