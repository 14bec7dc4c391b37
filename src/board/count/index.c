/* A hash table whose buckets are cache lines. All the slots of one are compared at once, so a
 * search has no branch that depends on whether it succeeds. Short keys that are in order have
 * a bitmap with running counts instead, in which neighbours lie close together. */
#include "board/count/index.h"

#include <string.h>

enum { SLOTS = 8, KEYS_PER_BUCKET = 3, PREFETCH_AHEAD = 16 };

/* Slots fill in order, and a vacant one has place 0. No tag stands twice in a bucket. */
struct bucket {
    uint32_t tags[SLOTS], places[SLOTS];
};

enum { RANK_KEYS = 32, STRIP_RANKS = 64, STRIP_KEYS = RANK_KEYS * STRIP_RANKS };
enum { FEWEST_RANKED = 1 << 16, MOST_RANKS_PER_KEY = 3 };
static const size_t STRIPS = (UINT64_C(1) << 32) / STRIP_KEYS;

/* Which of RANK_KEYS keys the level has, and how many lower ones. */
struct rank {
    uint32_t keys, place;
};

/* A strip with no key shares the first ranks, which are empty. */
INLINE struct rank *rank_of(const struct index *index, uint32_t key)
{
    return index->ranks + (size_t)index->strips[key / STRIP_KEYS] * STRIP_RANKS +
           key / RANK_KEYS % STRIP_RANKS;
}

INLINE uint32_t place_by_rank(const struct index *index, uint32_t key)
{
    const struct rank rank = *rank_of(index, key);
    const uint32_t lower = rank.keys << (RANK_KEYS - 1 - key % RANK_KEYS);
    return (rank.place + (uint32_t)__builtin_popcount(lower)) & -(lower >> (RANK_KEYS - 1));
}

/* False if the keys are not in order, or too sparse for ranks to pay. */
static bool rank_keys(struct index *index)
{
    const uint32_t *keys = index->level.keys;
    const size_t count = index->level.count;
    if (index->counter->key_size != sizeof *keys || count < FEWEST_RANKED)
        return false;
    size_t used = 2, disorder = 0;
    for (size_t i = 1; i < count; i++) {
        used += keys[i] / STRIP_KEYS != keys[i - 1] / STRIP_KEYS;
        disorder += keys[i] < keys[i - 1];
    }
    if (disorder || used * STRIP_RANKS > MOST_RANKS_PER_KEY * count)
        return false;
    index->bytes = STRIPS * sizeof *index->strips + used * STRIP_RANKS * sizeof *index->ranks;
    index->strips = index->memory = counter_take(index->counter, index->bytes);
    if (!index->memory)
        return true;
    index->ranks = (struct rank *)(index->strips + STRIPS);
    struct rank rank = {0};
    for (uint32_t i = 0, strip = 0; i < count; i++) {
        const uint32_t changes = i ? keys[i] ^ keys[i - 1] : UINT32_MAX;
        index->strips[keys[i] / STRIP_KEYS] = strip += changes >= STRIP_KEYS;
        rank = changes >= RANK_KEYS ? (struct rank){0, i} : rank;
        rank.keys |= UINT32_C(1) << keys[i] % RANK_KEYS;
        *rank_of(index, keys[i]) = rank;
    }
    return true;
}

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

INLINE void visit_ranks(const struct visit visit)
{
    for (size_t i = 0; i < visit.count; i++)
        visit.places[i] = place_by_rank(&visit.index, ((const uint32_t *)visit.keys)[i]);
}

INLINE void visit_by_size(const struct visit *visit, size_t words)
{
    if (visit->index.ranks)
        visit_ranks(*visit);
    else if (visit->index.counter->key_size == sizeof(uint32_t))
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
    if (counter_stopped(counter) || rank_keys(index))
        return;
    index->bytes = index->size * sizeof *index->buckets;
    index->buckets = index->memory = counter_take(counter, index->bytes);
    if (index->buckets)
        run_visit(&counter->engine, &(struct visit){*index, level.keys, level.count, NULL});
}

void index_clear(struct index *index)
{
    counter_give_back(index->counter, index->memory, index->bytes);
}

void index_find(const struct index *index, const void *keys, size_t count, uint32_t *places)
{
    struct visit visit = {*index, keys, count, NULL};
    visit.places = places;
    run_visit(&index->counter->engine, &visit);
}
