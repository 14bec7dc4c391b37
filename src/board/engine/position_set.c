#include "board/engine/position_set.h"

#include "board/engine/bands.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum { PREFETCH_AHEAD = 16 };

static size_t bytes_of(const struct position_set *set, size_t positions)
{
    return positions * set->words * sizeof *set->slots;
}

void position_set_init(struct position_set *set, size_t words, struct allowance *allowance)
{
    *set = (struct position_set){.allowance = allowance, .words = words};
}

void position_set_clear(struct position_set *set)
{
    allowance_return(set->allowance, bytes_of(set, set->capacity));
    free(set->slots);
    position_set_init(set, set->words, set->allowance);
}

struct batch {
    struct position_set *set;
    uint64_t *positions;
    size_t count;
};

/* Leaves the new positions in the batch. */
INLINE void add_batch(struct batch *batch, size_t words)
{
    struct position_set set = *batch->set; /* a copy, which stores to the slots cannot alias */
    uint64_t *positions = batch->positions, *kept = positions;
    for (size_t i = 0, count = batch->count; i < count + PREFETCH_AHEAD; i++) {
        if (i < count)
            position_set_prefetch(&set, positions + i * words, words);
        if (i >= PREFETCH_AHEAD) {
            position_copy(kept, positions + (i - PREFETCH_AHEAD) * words, words);
            kept += position_set_add(&set, kept, words) ? words : 0;
        }
    }
    batch->count = set.count - batch->set->count;
    *batch->set = set;
}

/* Moves the positions to the first slots. There is always a vacant one for the empty position. */
INLINE void pack(struct position_set *set, size_t words)
{
    uint64_t *end = set->slots;
    for (size_t i = 0, capacity = set->capacity; i < capacity; i++) {
        position_copy(end, set->slots + i * words, words);
        end += position_is_empty(end, words) ? 0 : words;
    }
    for (size_t i = 0; set->has_empty && i < words; i++)
        end[i] = 0;
}

bool position_set_reserve(struct position_set *set, size_t more)
{
    const size_t needed = set->count + more;
    if (5 * set->capacity > 8 * needed)
        return true;
    struct position_set larger = {set->allowance, set->words, .capacity = 3 * needed + 1};
    if (larger.capacity > UINT32_MAX ||
        !allowance_take(set->allowance, bytes_of(set, larger.capacity)))
        return false;
    larger.slots = allocate_touched(larger.capacity, bytes_of(set, 1));
    FOR_WIDTH(pack, set, set->words);
    struct batch batch = {&larger, set->slots, set->count};
    FOR_WIDTH(add_batch, &batch, set->words);
    position_set_clear(set);
    *set = larger;
    return true;
}

size_t position_set_add_all(struct position_set *set, uint64_t *positions, size_t count)
{
    struct batch batch = {set, NULL, count};
    batch.positions = positions;
    FOR_WIDTH(add_batch, &batch, set->words);
    return batch.count;
}
