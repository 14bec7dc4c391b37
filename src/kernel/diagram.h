/* Sets of positions as an ordered binary decision diagram, with a level for every hole. */
#ifndef PAGODA_KERNEL_DIAGRAM_H
#define PAGODA_KERNEL_DIAGRAM_H

#include "kernel/task.h"

/* A node is a set of fillings of the holes on its level and below. Node 0 is the empty set, and on
 * level 0, which has no hole, node 1 is the other one. */
struct diagram_level {
    uint32_t hole, width;
    uint32_t (*children)[2]; /* of each node up to `width`: without a peg on the hole, and with */
};

struct diagram {
    uint32_t height;
    struct diagram_level *levels; /* from 0 to the height */
    uint32_t *level_of;           /* each hole */
    size_t set_count;
    uint32_t *sets; /* nodes of the top level */
};

/* From after the word `diagram`. Clear the diagram whether or not this fails. */
bool read_diagram(struct reader *in, const struct board *board, struct diagram *diagram);
void diagram_clear(struct diagram *diagram);

/* The fewest and the most pegs of the positions in a set that fit the marks; low > high if none
 * does. */
struct range diagram_pegs(const struct diagram *diagram, uint32_t set, const char *marks);

#endif
