/* The boards of the named families. Clear the board whether or not a call fails. */
#ifndef PAGODA_PROBLEM_SHAPES_H
#define PAGODA_PROBLEM_SHAPES_H

#include "kernel/board.h"

enum { MAX_BOX_AXES = 16 };

enum outline_kind {
    OUTLINE_CROSS,
    OUTLINE_OCTAGON,
    OUTLINE_DIAMOND,
    OUTLINE_TRIANGLE,
    OUTLINE_HEXAGON
};

/* An outline within a square of this side. */
bool shape_outline(struct board *board, enum outline_kind kind, uint32_t side, enum lattice lattice,
                   struct fault *fault);

/* Rows, columns, layers and so on, of at most MAX_HOLES holes in all. Beyond three axes it is a
 * board of lines, whose holes are named as in a1.2.3. */
bool shape_box(struct board *board, const uint32_t *sides, size_t axes, enum lattice lattice,
               struct fault *fault);

/* The holes of a cube are named by their binary coordinates, and the others' from 1. */
bool shape_path(struct board *board, uint32_t holes, bool closed, struct fault *fault);
bool shape_petersen(struct board *board, struct fault *fault);
bool shape_cube(struct board *board, uint32_t dimension, struct fault *fault);

/* Each two holes are joined; or, if `side` is not 0, each of that many to each of the rest. */
bool shape_complete(struct board *board, uint32_t holes, uint32_t side, struct fault *fault);

/* Any other graph: holes that are numbered from `first`, then its edges, then board_finish. */
bool shape_numbered(struct board *board, uint32_t first, uint32_t holes, struct fault *fault);
bool shape_add_edge(struct board *board, uint32_t x, uint32_t y, struct fault *fault);

#endif
