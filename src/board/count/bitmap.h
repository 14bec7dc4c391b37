/* A set of keys of at most 32 bits, one bit each, that any thread may add to. */
#ifndef PAGODA_BOARD_COUNT_BITMAP_H
#define PAGODA_BOARD_COUNT_BITMAP_H

#include "board/count/level.h"

#include <pthread.h>

struct bitmap {
    struct counter *counter;
    size_t strips;
    _Atomic uint64_t *words;
    uint8_t *used; /* for each strip of words, whether it has a bit set */
    pthread_mutex_t writing;
    size_t work; /* keys whose neighbours it holds */
};

size_t bitmap_bytes(unsigned key_bits);
void bitmap_init(struct bitmap *bitmap, struct counter *counter, unsigned key_bits);
void bitmap_clear(struct bitmap *bitmap);

/* Adds the neighbours of a level. Listing them, or marking the keys of another level that are among
 * them, empties the bitmap again. The list is sorted, so that its own neighbours will fall close
 * together. */
void bitmap_gather(struct bitmap *bitmap, struct level from, enum direction direction);
void bitmap_list(struct bitmap *bitmap, struct level *into);
void bitmap_mark(struct bitmap *bitmap, struct level level, bool *marks);

#endif
