/* The text of the rule `exhaust`. */
#ifndef PAGODA_BOARD_SEARCH_WRITE_EXHAUST_H
#define PAGODA_BOARD_SEARCH_WRITE_EXHAUST_H

#include "board/engine/symmetry.h"
#include "kernel/problem.h"

#include <stdio.h>

/* The rule with the group's generators, and `prune_count` rows of one weight for each hole. Any
 * regions must follow at once. */
void write_exhaust(FILE *out, const struct problem *problem, int64_t back,
                   const struct group *group, const int64_t *prunes, size_t prune_count);
void write_region(FILE *out, const struct board *board, const uint32_t *holes, size_t count);

#endif
