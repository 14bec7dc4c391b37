/* Open addressing. A slot is 0, or holds a key's hash above its number plus one. */
#include "kernel/set.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16, LAST_CAPACITY = 1 << 30 };

void set_init(struct set *set, size_t width)
{
    *set = (struct set){.width = width};
}

void set_copy(struct set *copy, const struct set *set)
{
    set_init(copy, set->width);
    for (size_t i = 0; i < set->count; i++)
        set_add(copy, set_key(set, i));
}

void set_clear(struct set *set)
{
    free(set->keys);
    free(set->slots);
    set_init(set, set->width);
}

static uint64_t hash_of(const struct set *set, const int64_t *key)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < set->width; i++) {
        hash = (hash ^ (uint64_t)key[i]) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 29;
    }
    return hash * UINT64_C(0xbf58476d1ce4e5b9) >> 32;
}

static size_t number_in(uint64_t slot)
{
    return (size_t)(slot & UINT32_MAX) - 1; /* SET_ABSENT for an empty slot */
}

static bool same_key(const struct set *set, uint64_t slot, const int64_t *key)
{
    const int64_t *stored = set_key(set, number_in(slot));
    size_t i = 0;
    while (i < set->width && stored[i] == key[i])
        i++;
    return i == set->width;
}

/* The slot that holds the key, or else the empty one where it belongs. */
static inline uint64_t *probe(const struct set *set, uint64_t hash, const int64_t *key)
{
    const size_t slot_count = 2 * set->capacity;
    for (size_t at = (size_t)(hash * slot_count >> 32);; at = (at + 1) & (slot_count - 1)) {
        const uint64_t slot = set->slots[at];
        if (slot == 0 || (slot >> 32 == hash && key && same_key(set, slot, key)))
            return &set->slots[at];
    }
}

static size_t next_capacity(const struct set *set)
{
    if (set->count < set->capacity)
        return set->capacity;
    return set->capacity ? 2 * set->capacity : FIRST_CAPACITY;
}

static void enlarge(struct set *set)
{
    const struct set old = *set;
    if (old.capacity == LAST_CAPACITY)
        out_of_memory();
    set->capacity = next_capacity(set);
    set->slots = allocate_touched(2 * set->capacity, sizeof *set->slots);
    for (size_t i = 0; i < 2 * old.capacity; i++)
        if (old.slots[i])
            *probe(set, old.slots[i] >> 32, NULL) = old.slots[i];
    free(old.slots);
    set->keys = reallocate(set->keys, set->capacity, set->width * sizeof *set->keys);
}

size_t set_find(const struct set *set, const int64_t *key)
{
    return set->count ? number_in(*probe(set, hash_of(set, key), key)) : SET_ABSENT;
}

bool set_has(const struct set *set, const int64_t *key)
{
    return set_find(set, key) != SET_ABSENT;
}

size_t set_add(struct set *set, const int64_t *key)
{
    if (set->count == set->capacity)
        enlarge(set);
    const uint64_t hash = hash_of(set, key);
    uint64_t *slot = probe(set, hash, key);
    if (*slot == 0) {
        memcpy(set->keys + set->count * set->width, key, set->width * sizeof *key);
        *slot = hash << 32 | ++set->count;
    }
    return number_in(*slot);
}

void set_expect(const struct set *set, const int64_t *key)
{
    if (set->count)
        __builtin_prefetch(&set->slots[hash_of(set, key) * 2 * set->capacity >> 32]);
}

size_t set_bytes(const struct set *set)
{
    return next_capacity(set) * (set->width * sizeof *set->keys + 2 * sizeof *set->slots);
}
