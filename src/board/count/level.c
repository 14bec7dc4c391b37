/* The memory of levels, and how their bundles are shared among the threads. */
#include "board/count/links.h"

#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHARED_SIZE = 4096, /* fewer positions than this do not pay for starting a thread */
    JOBS_PER_THREAD = 64,
    MALLOC_BYTES = 24, /* that it may add to a block */
};

bool counter_stopped(const struct counter *counter)
{
    return counter->end != COUNT_FINISHED;
}

bool counter_goes_on(struct counter *counter)
{
    if (!counter_stopped(counter) && effort_spent(counter->effort))
        counter->end = COUNT_OUT_OF_TIME;
    return !counter_stopped(counter);
}

static bool take(struct counter *counter, size_t bytes)
{
    if (counter_stopped(counter))
        return false;
    if (allowance_take(&counter->allowance, bytes))
        return true;
    counter->end = COUNT_OUT_OF_MEMORY;
    return false;
}

static struct bench *bench_of(struct counter *counter, unsigned worker)
{
    struct bench *bench = &counter->benches[worker];
    const size_t words = counter->engine.words, jumps = counter->problem->board.jump_count + 1;
    if (!bench->images)
        *bench = (struct bench){.images = allocate(counter->group.order * words, sizeof(uint64_t)),
                                .positions = allocate(BENCH_POSITIONS * words, sizeof(uint64_t)),
                                .numbers = reallocate(NULL, jumps, sizeof(uint32_t)),
                                .jumps = reallocate(NULL, jumps, sizeof *bench->jumps),
                                .links = reallocate(NULL, jumps, sizeof *bench->links),
                                .chosen = reallocate(NULL, counter->places, sizeof(uint32_t)),
                                .seen = allocate(counter->places, sizeof(bool)),
                                .inners = reallocate(NULL, counter->places, sizeof(uint32_t))};
    return bench;
}

void benches_clear(struct counter *counter)
{
    for (struct bench *bench = counter->benches;
         bench < counter->benches + counter->effort->threads; bench++) {
        free(bench->images);
        free(bench->positions);
        free(bench->numbers);
        free(bench->jumps);
        free(bench->links);
        free(bench->chosen);
        free(bench->seen);
        free(bench->inners);
        free(bench->sums);
    }
    free(counter->benches);
}

struct tour {
    struct counter *counter;
    const struct level *level;
    size_t jobs;
    void (*job)(const struct visit *visit);
    void *context;
};

static void visit_some(void *context, size_t index, unsigned worker)
{
    const struct tour *tour = context;
    const struct level *level = tour->level;
    const size_t end = (index + 1) * level->outers.count / tour->jobs;
    for (size_t i = index * level->outers.count / tour->jobs;
         i < end && counter_goes_on(tour->counter); i++)
        tour->job(&(struct visit){tour->counter, bench_of(tour->counter, worker),
                                  (const uint64_t *)set_key(&level->outers, i), &level->bundles[i],
                                  tour->context});
}

void level_visit(struct counter *counter, const struct level *level, size_t size,
                 void (*job)(const struct visit *visit), void *context)
{
    const unsigned threads = size < SHARED_SIZE ? 1 : counter->effort->threads;
    struct tour tour = {counter, level, (size_t)JOBS_PER_THREAD * threads, job, context};
    parallel_for(threads, tour.jobs, visit_some, &tour);
}

struct level level_empty(const struct counter *counter, uint32_t pegs)
{
    struct level level = {.pegs = pegs};
    set_init(&level.outers, counter->engine.words);
    return level;
}

static bool make_room(struct counter *counter, struct level *level)
{
    if (level->outers.count < level->outers.capacity)
        return true;
    const size_t bytes = set_bytes(&level->outers);
    if (!take(counter, bytes))
        return false;
    allowance_return(&counter->allowance, level->table_bytes);
    level->table_bytes = bytes;
    return true;
}

void level_add_outers(struct counter *counter, struct level *level, struct layer outers)
{
    pthread_mutex_lock(&counter->lock);
    for (size_t i = 0; i < outers.count && make_room(counter, level); i++)
        set_add(&level->outers, (const int64_t *)outers.positions + i * level->outers.width);
    pthread_mutex_unlock(&counter->lock);
}

void level_open_bundles(struct counter *counter, struct level *level)
{
    const size_t bytes = level->outers.count * sizeof *level->bundles;
    if (!take(counter, bytes)) {
        level_clear(counter, level);
        return;
    }
    level->table_bytes += bytes;
    level->bundles = allocate(level->outers.count, sizeof *level->bundles);
}

void level_clear(struct counter *counter, struct level *level)
{
    for (size_t i = 0; level->bundles && i < level->outers.count; i++)
        bundle_renew(counter, &level->bundles[i], NULL, 0, 0);
    allowance_return(&counter->allowance, level->table_bytes);
    free(level->bundles);
    set_clear(&level->outers);
    *level = level_empty(counter, level->pegs);
}

size_t level_size(const struct level *level)
{
    size_t size = 0;
    for (size_t i = 0; i < level->outers.count; i++)
        size += level->bundles[i].count;
    return size;
}

static size_t bundle_bytes(size_t count, size_t digits)
{
    return count * (digits * sizeof(uint64_t) + sizeof(uint32_t)) + LANES * sizeof(uint32_t);
}

bool bundle_renew(struct counter *counter, struct bundle *bundle, const uint32_t *inners,
                  size_t count, size_t digits)
{
    const struct bundle old = *bundle;
    if (old.count > 0)
        allowance_return(&counter->allowance, bundle_bytes(old.count, old.digits) + MALLOC_BYTES);
    *bundle = (struct bundle){0};
    if (count > 0 && take(counter, bundle_bytes(count, digits) + MALLOC_BYTES)) {
        *bundle = (struct bundle){(uint32_t)count, (uint32_t)digits,
                                  reallocate(NULL, bundle_bytes(count, digits), 1)};
        memcpy(inners_of(*bundle), inners, count * sizeof *inners);
    }
    free(old.plays);
    return bundle->count > 0;
}

/* Leaves the outer part on the bench, and says whether it is a least image. */
static bool take_apart(struct counter *counter, struct bench *bench, const uint64_t *position,
                       uint32_t *bits)
{
    const size_t words = counter->engine.words;
    for (size_t i = 0; i < words; i++)
        bench->positions[i] = position[i] & ~counter->inner.mask[i];
    *bits = 0;
    for (uint32_t i = 0; i < counter->inner.count; i++)
        *bits |= (uint32_t)position_has(position, counter->inner.holes[i], words) << i;
    find_images(counter, bench, bench->positions);
    for (size_t g = 1; g < counter->group.order; g++)
        if (position_less(bench->images + g * words, bench->positions, words))
            return false;
    return true;
}

void level_seed(struct counter *counter, struct level *level, struct layer positions)
{
    const size_t words = counter->engine.words;
    struct bench *bench = bench_of(counter, 0);
    uint32_t bits;
    for (size_t i = 0; i < positions.count && counter_goes_on(counter); i++)
        if (take_apart(counter, bench, positions.positions + i * words, &bits))
            level_add_outers(counter, level, (struct layer){1, bench->positions});
    level_open_bundles(counter, level);
    for (size_t i = 0; i < positions.count && counter_goes_on(counter); i++) {
        if (!take_apart(counter, bench, positions.positions + i * words, &bits))
            continue;
        struct bundle *bundle =
            &level->bundles[set_find(&level->outers, (const int64_t *)bench->positions)];
        bench->inners[0] = bits;
        if (bundle->count > 0)
            memcpy(bench->inners + 1, inners_of(*bundle), bundle->count * sizeof bits);
        bundle_renew(counter, bundle, bench->inners, bundle->count + 1, 0);
    }
}

static void begin_plays(const struct visit *visit)
{
    if (visit->bundle->count > 0)
        bundle_renew(visit->counter, visit->bundle, inners_of(*visit->bundle), visit->bundle->count,
                     1);
    for (size_t i = 0; i < visit->bundle->count; i++)
        visit->bundle->plays[i] = 1;
}

void level_begin_plays(struct counter *counter, struct level *level)
{
    level_visit(counter, level, 0, begin_plays, NULL);
}
