/* An army's ground and its soldiers. */
#ifndef PAGODA_PROBLEM_REGION_H
#define PAGODA_PROBLEM_REGION_H

#include "kernel/task.h"
#include "problem/source.h"

/* Adds the cells that `text` describes, such as "row <= 0 and |column| <= 2" or "outside square 9".
 * The pieces are in lowest terms, so that the kernel sees a region's mirrors and boxes. */
bool region_parse(struct region *region, size_t dimension, const char *text, struct fault *fault);

enum { MAX_DRAWING_SIDE = 255, MARK_TARGET = 't' };

/* Adds a drawing of x, . and T to `region`, with its rows counted upward. Soldiers stand on x;
 * ground is every mark, except that x is an obstacle if `outside`. Then the region also has all
 * that is not drawn. Each T is added to `targets`. The first T is the cell 0,0, or else the middle
 * of the drawing is. */
bool drawing_read(struct region *region, struct lines block, bool is_ground, bool outside,
                  struct set *targets, struct fault *fault);

/* These replace `region` by the result, and fail only at a stated limit. An inequality is as in
 * kernel/army.h. */
bool region_add_half_space(struct region *region, size_t dimension, const int64_t *inequality,
                           struct fault *fault);
bool region_unite(struct region *region, const struct region *other, struct fault *fault);
bool region_intersect(struct region *region, const struct region *other, struct fault *fault);
bool region_complement(struct region *region, size_t dimension, struct fault *fault);

/* Adds the cells of the plane whose row and column lie in these ranges, which may be UNBOUNDED. */
bool region_add_rectangle(struct region *region, const struct range *sides, struct fault *fault);

void region_release(struct region *region);

#endif
