/* Sets of positions that hold nothing but their bits, within a shared allowance of memory. */
#ifndef PAGODA_BOARD_ENGINE_POSITION_SET_H
#define PAGODA_BOARD_ENGINE_POSITION_SET_H

#include "base/effort.h"
#include "board/engine/position.h"

struct position_set {
    struct allowance *allowance;
    size_t words, count;
    size_t capacity; /* of slots, of which those that are all zeros are vacant */
    uint64_t *slots;
    bool has_empty; /* the position with no pegs, which no slot can hold */
};

void position_set_init(struct position_set *set, size_t words, struct allowance *allowance);
void position_set_clear(struct position_set *set);

/* Makes room for `more` positions. False, with the set as it was, if the allowance is too small. */
bool position_set_reserve(struct position_set *set, size_t more);

/* Into reserved room, with prefetching. Moves the positions that were new to the front, and returns
 * their number. */
size_t position_set_add_all(struct position_set *set, uint64_t *positions, size_t count);

/* Where probing starts. This uses the high half of the hash, and leaves the rest to choose among
 * several sets. */
INLINE size_t position_set_home(const struct position_set *set, const uint64_t *position,
                                size_t words)
{
    return (size_t)((position_hash(position, words) >> 32) * set->capacity >> 32);
}

/* The position's slot, or the vacant one where it would go. */
INLINE uint64_t *position_set_slot(const struct position_set *set, const uint64_t *position,
                                   size_t words)
{
    uint64_t *slot = set->slots + position_set_home(set, position, words) * words;
    while (!position_equal(slot, position, words) && !position_is_empty(slot, words))
        if ((slot += words) == set->slots + set->capacity * words)
            slot = set->slots;
    return slot;
}

INLINE void position_set_prefetch(const struct position_set *set, const uint64_t *position,
                                  size_t words)
{
    __builtin_prefetch(set->slots + position_set_home(set, position, words) * words);
}

INLINE bool position_set_has(const struct position_set *set, const uint64_t *position, size_t words)
{
    if (position_is_empty(position, words))
        return set->has_empty;
    return set->capacity && !position_is_empty(position_set_slot(set, position, words), words);
}

/* Into reserved room. Says whether the position is new. */
INLINE bool position_set_add(struct position_set *set, const uint64_t *position, size_t words)
{
    bool is_new;
    if (position_is_empty(position, words)) {
        is_new = !set->has_empty;
        set->has_empty = true;
    } else {
        uint64_t *slot = position_set_slot(set, position, words);
        is_new = position_is_empty(slot, words);
        position_copy(slot, position, words);
    }
    set->count += is_new;
    return is_new;
}

#endif
