/* A hash table whose buckets are cache lines. All the slots of one are compared at once, so a
 * search has no branch that depends on whether it succeeds. */
#include "board/count/index.h"

#include <string.h>

enum { SLOTS = 8, KEYS_PER_BUCKET = 3, PREFETCH_AHEAD = 16 };

/* Slots fill in order, and a vacant one has place 0. No tag stands twice in a bucket. */
struct bucket {
    uint32_t tags[SLOTS], places[SLOTS];
};

/* A short key is its own tag. */
INLINE uint32_t tag_of(const char *key, size_t key_size)
{
    if (key_size == sizeof(uint32_t))
        return *(const uint32_t *)key;
    return (uint32_t)position_hash((const uint64_t *)key, key_size / sizeof(uint64_t));
}

INLINE struct bucket *home_of(const struct index *index, uint32_t tag)
{
    return index->buckets + ((tag * UINT64_C(0x9e3779b97f4a7c15) >> 32) * index->size >> 32);
}

INLINE struct bucket *next_bucket(const struct index *index, struct bucket *bucket)
{
    return bucket + 1 == index->buckets + index->size ? index->buckets : bucket + 1;
}

INLINE uint32_t place_in(const struct bucket *bucket, uint32_t tag)
{
    uint32_t place = 0;
    for (size_t slot = 0; slot < SLOTS; slot++)
        place |= bucket->places[slot] & -(uint32_t)(bucket->tags[slot] == tag);
    return place;
}

INLINE uint32_t place_of(const struct index *index, const char *key, size_t key_size)
{
    const uint32_t tag = tag_of(key, key_size);
    for (struct bucket *bucket = home_of(index, tag);; bucket = next_bucket(index, bucket)) {
        const uint32_t place = place_in(bucket, tag);
        if (key_size != sizeof tag && place != 0 &&
            memcmp((char *)index->level.keys + (place - 1) * key_size, key, key_size) != 0)
            continue;
        if (bucket->places[SLOTS - 1] == 0)
            return place;
        if (place != 0)
            return place;
    }
}

INLINE void insert(const struct index *index, uint32_t tag, uint32_t place)
{
    struct bucket *bucket = home_of(index, tag);
    while (bucket->places[SLOTS - 1] != 0 || place_in(bucket, tag) != 0)
        bucket = next_bucket(index, bucket);
    uint32_t taken = 0;
    for (size_t slot = 0; slot < SLOTS; slot++)
        taken += bucket->places[slot] != 0;
    bucket->tags[taken] = tag;
    bucket->places[taken] = place;
}

struct visit {
    struct index index;
    const char *keys;
    size_t count;
    uint32_t *places; /* NULL to insert the keys */
};

INLINE void visit_keys(const struct visit visit, size_t key_size)
{
    for (size_t i = 0; i < visit.count; i++) {
        const char *key = visit.keys + i * key_size;
        if (i + PREFETCH_AHEAD < visit.count)
            __builtin_prefetch(
                home_of(&visit.index, tag_of(key + PREFETCH_AHEAD * key_size, key_size)));
        if (visit.places)
            visit.places[i] = place_of(&visit.index, key, key_size);
        else
            insert(&visit.index, tag_of(key, key_size), (uint32_t)i + 1);
    }
}

INLINE void visit_by_size(const struct visit *visit, size_t words)
{
    if (visit->index.counter->key_size == sizeof(uint32_t))
        visit_keys(*visit, sizeof(uint32_t));
    else
        visit_keys(*visit, words * sizeof(uint64_t));
}
SPECIALISE(run_visit, visit_by_size)

void index_init(struct index *index, struct counter *counter, struct level level)
{
    *index = (struct index){counter, level, .size = level.count / KEYS_PER_BUCKET + SLOTS};
    if (level.count >= UINT32_MAX)
        counter->end = COUNT_OUT_OF_MEMORY;
    index->buckets = counter_take(counter, index->size * sizeof *index->buckets);
    if (index->buckets)
        run_visit(&counter->engine, &(struct visit){*index, level.keys, level.count, NULL});
}

void index_clear(struct index *index)
{
    counter_give_back(index->counter, index->buckets, index->size * sizeof *index->buckets);
}

void index_find(const struct index *index, const void *keys, size_t count, uint32_t *places)
{
    struct visit visit = {*index, keys, count, NULL};
    visit.places = places;
    run_visit(&index->counter->engine, &visit);
}
