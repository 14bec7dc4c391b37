/* An army's ground and its soldiers, from words. */
#ifndef PAGODA_PROBLEM_REGION_H
#define PAGODA_PROBLEM_REGION_H

#include "problem/words.h"

/* Adds the cells that `text` describes, such as "row <= 0 and |column| <= 2" or "outside square 9".
 * The pieces are in lowest terms, so that the kernel sees a region's mirrors and boxes. */
bool region_parse(struct region *region, size_t dimension, const char *text, struct fault *fault);

#endif
