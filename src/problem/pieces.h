/* Unions, intersections and complements of regions, kept small. */
#ifndef PAGODA_PROBLEM_PIECES_H
#define PAGODA_PROBLEM_PIECES_H

#include "kernel/task.h"
#include "problem/words.h"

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
