/* Merson's regions: sets of holes that, once full, stay full until a move starts inside them. */
#ifndef PAGODA_BOARD_SEARCH_REGIONS_H
#define PAGODA_BOARD_SEARCH_REGIONS_H

#include "kernel/task.h"

enum { MAX_REGION_HOLES = 12 };

struct merson_region {
    uint32_t size;
    uint32_t holes[MAX_REGION_HOLES];
    bool must_open;   /* no goal position fills it */
    bool starts_full; /* it is due at the start if both hold */
};

struct regions {
    size_t count;
    size_t disjoint; /* the first so many are */
    struct merson_region *list;
};

/* Small regions that contain no smaller one, at most MAX_PRUNERS of them. As many disjoint ones as
 * could be found come first. The task must not be void. */
void regions_find(struct regions *regions, const struct task *task);
void regions_clear(struct regions *regions);

#endif
