/* Kinds of random problem that are written straight out as text. */
#ifndef PAGODA_BENCH_FAMILIES_H
#define PAGODA_BENCH_FAMILIES_H

#include "base/random.h"

#include <stdio.h>

/* `holes` is at least 8. Some shapes round it down. */
typedef void family(FILE *out, uint32_t holes, struct random *random);

family write_row, write_strip, write_triangle, write_diagonals;
family write_graph, write_tree, write_ring, write_hubs;
family write_army, write_raid;

#endif
