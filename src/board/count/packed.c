/* The coding that uses packed keys. */
#include "board/count/packed.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

struct work {
    const struct packed *packed;
    struct level batch;
    enum direction direction;
    uint32_t *results, *ends;
};

INLINE struct entries entries_in(const struct work *work, size_t number)
{
    return entries_of(((const uint32_t *)work->batch.keys)[number], work->batch.pegs);
}

INLINE const uint32_t *find_images(const struct packed *packed, struct entries at, lanes *images,
                                   size_t rows)
{
    for (size_t row = 0; row < rows; row++)
        images[row] = LOOK_UP(packed->images + row, at, rows);
    return (const uint32_t *)images;
}

/* A line allows a jump if its ends differ and its middle is full, and undoing one if that is empty.
 * Either way the same three holes change. */
INLINE uint64_t open_lines(const struct work *work, struct entries at, size_t word, size_t words)
{
    const line_bits lines = LOOK_UP(work->packed->lines + word, at, words);
    return (work->direction == FORWARD ? lines[MIDDLES] : ~lines[MIDDLES]) & lines[UNEQUAL_ENDS];
}

static void neighbours_portable(const struct work *work)
{
    const struct packed *packed = work->packed;
    uint32_t count = 0;
    lanes rows[MAX_GROUP / LANES] = {0};
    for (size_t i = 0; i < work->batch.count; i++) {
        const struct entries at = entries_in(work, i);
        const uint32_t *images = find_images(packed, at, rows, packed->image_rows);
        for (size_t word = 0; word < packed->line_words; word++)
            for (uint64_t open = open_lines(work, at, word, packed->line_words); open;
                 open &= open - 1) {
                const size_t line = word * WORD_BITS + lowest_bit(open);
                const lanes *flips = packed->flips + line / LANES * packed->order;
                uint32_t least = UINT32_MAX;
                for (size_t g = 0; g < packed->order; g++) {
                    const uint32_t image = images[g] ^ flips[g][line % LANES];
                    least = image < least ? image : least;
                }
                work->results[count++] = least;
            }
        work->ends[i] = count;
    }
}

#ifdef __x86_64__
/* Jumps along every line, open or not, and then packs the open ones together. That is more
 * arithmetic than the portable way, but it has no branch that depends on the position. */
TUNED INLINE void jump_everywhere(const struct work work, size_t order, size_t line_words)
{
    const struct packed *packed = work.packed;
    const lanes *const all_flips = packed->flips, *const set_bits = packed->set_bits;
    const size_t line_rows = packed->line_rows;
    uint32_t *result = work.results;
    for (size_t i = 0; i < work.batch.count; i++) {
        const struct entries at = entries_in(&work, i);
        lanes rows[MAX_GROUP / LANES];
        const uint32_t *images = find_images(packed, at, rows, (order + LANES - 1) / LANES);
        const lanes *flips = all_flips;
        uint64_t open = open_lines(&work, at, 0, line_words);
        for (size_t row = 0; row < line_rows; row++, flips += order, open >>= LANES) {
            if (line_words > 1 && row * LANES % WORD_BITS == 0)
                open = open_lines(&work, at, row * LANES / WORD_BITS, line_words);
            __m256i least = (__m256i)(flips[0] ^ images[0]);
#pragma GCC unroll 8
            for (size_t g = 1; g < order; g++)
                least = _mm256_min_epu32(least, (__m256i)(flips[g] ^ images[g]));
            const uint8_t chosen = (uint8_t)open;
            *(lanes *)result = (lanes)_mm256_permutevar8x32_epi32(least, (__m256i)set_bits[chosen]);
            result += __builtin_popcount(chosen);
        }
        work.ends[i] = (uint32_t)(result - work.results);
    }
}

/* The groups of a square board get copies of their own. */
TUNED static void neighbours_tuned(const struct work *work)
{
    const size_t order = work->packed->order, line_words = work->packed->line_words;
    if (line_words == 1 && order == 8)
        jump_everywhere(*work, 8, 1);
    else if (line_words == 1 && order == 2)
        jump_everywhere(*work, 2, 1);
    else if (line_words == 1 && order == 1)
        jump_everywhere(*work, 1, 1);
    else
        jump_everywhere(*work, order, line_words);
}
#else
#define neighbours_tuned neighbours_portable
#endif

static size_t neighbours(const struct counter *counter, struct level batch,
                         enum direction direction, void *keys, uint32_t *ends)
{
    struct work work = {counter->state, batch, direction, keys, NULL};
    work.ends = ends;
    (counter->engine.tuned ? neighbours_tuned : neighbours_portable)(&work);
    return ends[batch.count - 1];
}

INLINE void find_class_sizes(const struct work *work, size_t width)
{
    (void)width;
    const struct packed *packed = work->packed;
    const uint32_t order = packed->order;
    const size_t rows = packed->image_rows;
    for (size_t i = 0; i < work->batch.count; i++) {
        const uint32_t key = ((const uint32_t *)work->batch.keys)[i];
        uint32_t equal = 0;
        for (uint32_t row = 0; row < rows; row++) {
            const lanes images = LOOK_UP(packed->images + row, entries_in(work, i), rows);
            for (uint32_t lane = 0; lane < LANES; lane++)
                equal += (((const uint32_t *)&images)[lane] == key) & (row * LANES + lane < order);
        }
        work->results[i] = equal <= 1 ? order : order / equal;
    }
}
SPECIALISE(run_class_sizes, find_class_sizes)

static void class_sizes(const struct counter *counter, struct level batch, uint32_t *sizes)
{
    struct work work = {counter->state, .batch = batch};
    work.results = sizes;
    run_class_sizes(&counter->engine, &work);
}

/* The least image of a complement is the complement of the greatest image. */
INLINE void find_complements(const struct work *work, size_t width)
{
    (void)width;
    const struct packed *packed = work->packed;
    const size_t rows = packed->image_rows;
    const uint32_t all = (uint32_t)((UINT64_C(1) << packed->key_bits) - 1);
    for (size_t i = 0; i < work->batch.count; i++) {
        uint32_t greatest = 0;
        for (size_t row = 0; row < rows; row++) {
            const lanes images = LOOK_UP(packed->images + row, entries_in(work, i), rows);
            const uint32_t *keys = (const uint32_t *)&images;
            for (size_t lane = 0; lane < LANES; lane++)
                greatest = keys[lane] > greatest ? keys[lane] : greatest;
        }
        work->results[i] = greatest ^ all;
    }
}
SPECIALISE(run_complements, find_complements)

static void complements(const struct counter *counter, struct level batch, void *keys)
{
    run_complements(&counter->engine, &(struct work){counter->state, batch, .results = keys});
}

static void dead_ends(const struct counter *counter, struct level batch, bool *marks)
{
    const struct work work = {counter->state, .batch = batch, .direction = FORWARD};
    const size_t words = work.packed->line_words;
    for (size_t i = 0; i < batch.count; i++) {
        uint64_t open = open_lines(&work, entries_in(&work, i), 0, words);
        for (size_t word = 1; word < words; word++)
            open |= open_lines(&work, entries_in(&work, i), word, words);
        marks[i] = !open;
    }
}

static void decode(const struct counter *counter, struct level batch, uint64_t *positions)
{
    const struct work work = {counter->state, .batch = batch};
    for (size_t i = 0; i < batch.count; i++)
        positions[i] = LOOK_UP(work.packed->positions, entries_in(&work, i), 1);
}

static bool encode(const struct counter *counter, const uint64_t *position, void *key)
{
    const struct packed *packed = counter->state;
    uint32_t least = packed_key(packed, &counter->group, 0, *position);
    const struct entries at = entries_of(least, position_pegs(position, 1));
    for (size_t element = 1; element < packed->order; element++) {
        const uint32_t image = packed_key(packed, &counter->group, element, *position);
        least = image < least ? image : least;
    }
    memcpy(key, &least, sizeof least);
    return LOOK_UP(packed->positions, at, 1) == *position;
}

static void list(struct counter *counter, struct level from, enum direction direction,
                 struct level *into)
{
    struct packed *packed = counter->state;
    bitmap_gather(&packed->bitmap, from, direction);
    bitmap_list(&packed->bitmap, into);
}

static void mark(struct counter *counter, struct level from, enum direction direction,
                 struct level level, bool *marks)
{
    struct packed *packed = counter->state;
    bitmap_gather(&packed->bitmap, from, direction);
    bitmap_mark(&packed->bitmap, level, marks);
}

static void release(struct counter *counter)
{
    struct packed *packed = counter->state;
    bitmap_clear(&packed->bitmap);
    packed_clear(packed);
    free(packed);
}

static const struct coding packed_coding = {encode,     decode, class_sizes, complements, dead_ends,
                                            neighbours, list,   mark,        release};

bool packed_coding_begin(struct counter *counter)
{
    /* A key needs lines that go both ways, and one start. */
    if (counter->problem->board.kind == BOARD_TRIPLES || counter->problem->any_vacancy)
        return false;
    struct packed *packed = allocate(1, sizeof *packed);
    if (counter->engine.words > 1 || !packed_init(packed, counter)) {
        free(packed);
        return false;
    }
    bitmap_init(&packed->bitmap, counter, packed->key_bits);
    counter->coding = &packed_coding;
    counter->state = packed;
    counter->key_size = sizeof(uint32_t);
    return true;
}
