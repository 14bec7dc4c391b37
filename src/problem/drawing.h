/* A region of the plane that is drawn: its rows count upward, and its columns to the right. */
#ifndef PAGODA_PROBLEM_DRAWING_H
#define PAGODA_PROBLEM_DRAWING_H

#include "problem/source.h"

enum { MAX_DRAWING_SIDE = 255, MARK_TARGET = 't' };

/* Adds a drawing of x, . and T to `region`. Soldiers stand on x; ground is every mark, except that
 * x is an obstacle if `outside`. Then the region also has all that is not drawn. Each T is
 * added to `targets`. The first T is the cell 0,0, or else the middle of the drawing is. */
bool drawing_read(struct region *region, struct lines block, bool is_ground, bool outside,
                  struct set *targets, struct fault *fault);

#endif
