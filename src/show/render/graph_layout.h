/* Where to draw the holes of a board that is no grid. */
#ifndef PAGODA_SHOW_RENDER_GRAPH_LAYOUT_H
#define PAGODA_SHOW_RENDER_GRAPH_LAYOUT_H

#include "kernel/board.h"

struct point {
    double x, y;
};

/* A point for each hole, the nearest two at least about 1 apart, wider than high. Takes cubic
 * time and quadratic memory in the holes. The caller frees the points. */
struct point *graph_layout(const struct board *board);

#endif
