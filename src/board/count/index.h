/* Finds keys in a level. */
#ifndef PAGODA_BOARD_COUNT_INDEX_H
#define PAGODA_BOARD_COUNT_INDEX_H

#include "board/count/level.h"

struct index {
    struct counter *counter;
    struct level level;
    void *memory;
    size_t bytes;

    size_t size; /* of a hash table */
    struct bucket *buckets;

    /* Or, for short keys in order: where the ranks of each strip of keys begin. */
    uint32_t *strips;
    struct rank *ranks;
};

/* The level must outlive it. */
void index_init(struct index *index, struct counter *counter, struct level level);
void index_clear(struct index *index);

/* Gives each key its place in the level, from 1, or 0 if it has none. `places` may be `keys`. */
void index_find(const struct index *index, const void *keys, size_t count, uint32_t *places);

#endif
