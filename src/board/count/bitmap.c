#include "board/count/bitmap.h"

#include "base/parallel.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    STRIP_WORDS = 32,
    STRIP_BITS = STRIP_WORDS * WORD_BITS,
    JOB_STRIPS = 1024,
    SPINS = 1000,
};

#define LOAD(object) atomic_load_explicit(object, memory_order_relaxed)
#define STORE(object, value) atomic_store_explicit(object, value, memory_order_relaxed)

static size_t strips_for(unsigned key_bits)
{
    return (size_t)(((UINT64_C(1) << key_bits) + STRIP_BITS - 1) / STRIP_BITS);
}

size_t bitmap_bytes(unsigned key_bits)
{
    return strips_for(key_bits) * (STRIP_BITS / 8);
}

void bitmap_init(struct bitmap *bitmap, struct counter *counter, unsigned key_bits)
{
    *bitmap = (struct bitmap){.counter = counter, .strips = strips_for(key_bits)};
    bitmap->words = counter_take(counter, bitmap_bytes(key_bits));
    pthread_mutex_init(&bitmap->writing, NULL);
    bitmap->used = allocate(bitmap->strips, sizeof *bitmap->used);
}

void bitmap_clear(struct bitmap *bitmap)
{
    counter_give_back(bitmap->counter, (void *)bitmap->words, bitmap->strips * (STRIP_BITS / 8));
    free(bitmap->used);
    pthread_mutex_destroy(&bitmap->writing);
}

INLINE bool has_key(const _Atomic uint64_t *words, uint32_t key)
{
    return LOAD(&words[key / WORD_BITS]) >> key % WORD_BITS & 1;
}

struct visit {
    struct bitmap *bitmap;
    enum direction direction;
    bool *marks;
    size_t *firsts; /* for each job, where its keys go */
    uint32_t *keys;
};

/* The lock is held so briefly that sleeping for it would cost far more. */
static void lock_soon(pthread_mutex_t *lock)
{
    for (int spin = 0; spin < SPINS; spin++)
        if (pthread_mutex_trylock(lock) == 0)
            return;
    pthread_mutex_lock(lock);
}

struct addition {
    struct bitmap *bitmap;
    uint32_t *keys;
    size_t count;
};

/* Most keys are there already. They are sifted out first, with no lock and no branch. One lock for
 * the rest costs a quarter as much as an atomic instruction for each. */
INLINE void add_keys(const struct addition *addition, size_t width)
{
    (void)width;
    _Atomic uint64_t *words = addition->bitmap->words;
    uint8_t *used = addition->bitmap->used;
    uint32_t *keys = addition->keys;
    size_t fresh = 0;
#pragma GCC unroll 4
    for (size_t i = 0, count = addition->count; i < count; i++) {
        const uint32_t key = keys[i];
        keys[fresh] = key;
        fresh += !has_key(words, key);
    }
    lock_soon(&addition->bitmap->writing);
    for (size_t i = 0; i < fresh; i++) {
        const uint32_t key = keys[i];
        _Atomic uint64_t *word = &words[key / WORD_BITS];
        STORE(word, LOAD(word) | UINT64_C(1) << key % WORD_BITS);
        used[key / STRIP_BITS] = 1;
    }
    pthread_mutex_unlock(&addition->bitmap->writing);
}
SPECIALISE(run_add_keys, add_keys)

static void add_neighbours(void *context, const struct batch *batch)
{
    const struct visit *visit = context;
    const struct counter *counter = visit->bitmap->counter;
    struct addition addition = {visit->bitmap, batch->keys, 0};
    addition.count = counter->coding->neighbours(counter, batch->level, visit->direction,
                                                 batch->keys, batch->ends);
    run_add_keys(&counter->engine, &addition);
}

void bitmap_gather(struct bitmap *bitmap, struct level from, enum direction direction)
{
    struct visit visit = {bitmap, .direction = direction};
    bitmap->work = from.count;
    level_for_batches(bitmap->counter, from, add_neighbours, &visit);
}

/* Between the passes that add keys, a strip belongs to one thread and is plain memory. */
struct strips {
    uint64_t *words;
    uint8_t *used;
    size_t first, end;
    size_t count;   /* of keys */
    uint32_t *keys; /* where to list them, or NULL */
};

static struct strips job_strips(const struct bitmap *bitmap, size_t job)
{
    const size_t end = (job + 1) * JOB_STRIPS;
    return (struct strips){.words = (uint64_t *)bitmap->words,
                           .used = bitmap->used,
                           .first = job * JOB_STRIPS,
                           .end = end < bitmap->strips ? end : bitmap->strips};
}

/* Moves on to the next strip that is used. */
INLINE bool find_strip(struct strips *strips)
{
    const uint8_t *next = memchr(strips->used + strips->first, 1, strips->end - strips->first);
    strips->first = next ? (size_t)(next - strips->used) : strips->end;
    return next;
}

INLINE void count_keys(struct strips *strips, size_t width)
{
    (void)width;
    size_t count = 0;
    for (; find_strip(strips); strips->first++)
        count += position_pegs(strips->words + strips->first * STRIP_WORDS, STRIP_WORDS);
    strips->count = count;
}
SPECIALISE(run_count_keys, count_keys)

INLINE void empty_strips(struct strips *strips, size_t width)
{
    (void)width;
    for (uint32_t *key = strips->keys; find_strip(strips); strips->used[strips->first++] = 0) {
        uint64_t *words = strips->words + strips->first * STRIP_WORDS;
        const uint32_t base = (uint32_t)(strips->first * STRIP_BITS);
        uint32_t full = 0;
        for (uint32_t i = 0; key && i < STRIP_WORDS; i++)
            full |= (uint32_t)(words[i] != 0) << i;
        for (; full; full &= full - 1)
            for (uint64_t word = words[lowest_bit(full)]; word; word &= word - 1)
                *key++ = base + lowest_bit(full) * WORD_BITS + lowest_bit(word);
        memset(words, 0, STRIP_WORDS * sizeof *words);
    }
}
SPECIALISE(run_empty_strips, empty_strips)

static void count_job(void *context, size_t job, unsigned worker)
{
    (void)worker;
    const struct visit *visit = context;
    struct strips strips = job_strips(visit->bitmap, job);
    run_count_keys(&visit->bitmap->counter->engine, &strips);
    visit->firsts[job + 1] = strips.count;
}

static void empty_job(void *context, size_t job, unsigned worker)
{
    (void)worker;
    const struct visit *visit = context;
    struct strips strips = job_strips(visit->bitmap, job);
    strips.keys = visit->keys ? visit->keys + visit->firsts[job] : NULL;
    run_empty_strips(&visit->bitmap->counter->engine, &strips);
}

static size_t job_count(const struct bitmap *bitmap)
{
    return (bitmap->strips + JOB_STRIPS - 1) / JOB_STRIPS;
}

void bitmap_list(struct bitmap *bitmap, struct level *into)
{
    const size_t jobs = job_count(bitmap);
    struct visit visit = {bitmap, .firsts = allocate(jobs + 1, sizeof *visit.firsts)};
    counter_share(bitmap->counter, bitmap->work, jobs, count_job, &visit);
    for (size_t job = 0; job < jobs; job++)
        visit.firsts[job + 1] += visit.firsts[job];
    level_init(bitmap->counter, into, into->pegs, visit.firsts[jobs]);
    visit.keys = into->keys;
    if (into->keys)
        counter_share(bitmap->counter, bitmap->work, jobs, empty_job, &visit);
    else /* a stopped counter shares out nothing, but it may go on with a pass that needs less */
        parallel_for(1, jobs, empty_job, &visit);
    free(visit.firsts);
}

static void mark_batch(void *context, const struct batch *batch)
{
    const struct visit *visit = context;
    const _Atomic uint64_t *words = visit->bitmap->words;
    const uint32_t *keys = batch->level.keys;
    bool *marks = visit->marks + batch->first;
    for (size_t i = 0, count = batch->level.count; i < count; i++)
        marks[i] = has_key(words, keys[i]);
}

void bitmap_mark(struct bitmap *bitmap, struct level level, bool *marks)
{
    struct visit visit = {.bitmap = bitmap};
    visit.marks = marks;
    level_for_batches(bitmap->counter, level, mark_batch, &visit);
    counter_share(bitmap->counter, bitmap->work, job_count(bitmap), empty_job, &visit);
}
