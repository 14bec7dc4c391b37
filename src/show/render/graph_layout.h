/* Where to draw the holes of a board that is no grid. */
#ifndef PAGODA_SHOW_RENDER_GRAPH_LAYOUT_H
#define PAGODA_SHOW_RENDER_GRAPH_LAYOUT_H

#include "kernel/board.h"

struct point {
    double x, y;
};

/* Gives each hole a point, the nearest two at least about 1 apart, wider than high. True if each
 * line between two holes passes every other at a distance of 0.4 or more. Takes cubic time and
 * quadratic memory in the holes. */
bool graph_layout(const struct board *board, struct point *best);

#endif
