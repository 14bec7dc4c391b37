/* Each worker gathers successors for each shard, and locks the shard only to add a whole batch,
 * which it can prefetch. */
#include "board/search/frontier.h"

#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_WORDS = 4096,    /* of positions, in one job */
    JUMPS_PER_MOVE = 16,   /* times as much work, roughly */
    SHARD_WORDS = 1 << 13, /* of positions for each shard, as far as there are shards */
    MAX_SHARDS = 256,
    LEAST_BATCH = 64,
};

struct shard {
    pthread_mutex_t lock;
    struct position_set set;
    struct layer fresh; /* its part of the layer that is being made */
    size_t room;        /* for that */
};

/* One worker's batches. */
struct hand {
    struct growth *growth;
    uint64_t *batches;
    uint32_t *filled; /* positions in each */
};

struct growth {
    struct frontier *side;
    const struct effort *effort;
    struct layer parents;
    int64_t left;
    size_t batch_size;
    struct hand *hands;
    atomic_bool failed;
};

static size_t bytes_of(const struct frontier *side, size_t positions)
{
    return positions * side->course->engine->words * sizeof(uint64_t);
}

static size_t chunk_size(const struct course *course)
{
    return 1 + CHUNK_WORDS / course->engine->words / (course->onward ? JUMPS_PER_MOVE : 1);
}

size_t layer_chunk_count(const struct layer *layer, const struct course *course)
{
    return (layer->count + chunk_size(course) - 1) / chunk_size(course);
}

struct layer layer_chunk(const struct layer *layer, size_t index, const struct course *course)
{
    const size_t size = chunk_size(course), left = layer->count - index * size;
    return (struct layer){left < size ? left : size,
                          layer->positions + index * size * course->engine->words};
}

INLINE size_t shard_of(const struct frontier *side, const uint64_t *position, size_t words)
{
    return position_hash(position, words) >> 24 & (side->shard_count - 1);
}

static void drop_shards(struct frontier *side)
{
    for (struct shard *shard = side->shards; shard < side->shards + side->shard_count; shard++) {
        pthread_mutex_destroy(&shard->lock);
        position_set_clear(&shard->set);
        allowance_return(side->allowance, bytes_of(side, shard->room));
        free(shard->fresh.positions);
    }
    free(side->shards);
}

static void make_shards(struct frontier *side, size_t count)
{
    side->shard_count = count;
    side->shards = allocate(count, sizeof *side->shards);
    for (size_t i = 0; i < count; i++) {
        pthread_mutex_init(&side->shards[i].lock, NULL);
        position_set_init(&side->shards[i].set, side->course->engine->words, side->allowance);
    }
}

static bool shard_add(const struct frontier *side, struct shard *shard, struct layer batch)
{
    if (!position_set_reserve(&shard->set, batch.count))
        return false;
    const size_t count = position_set_add_all(&shard->set, batch.positions, batch.count);
    struct layer *fresh = &shard->fresh;
    if (fresh->count + count > shard->room) {
        const size_t room = (fresh->count + count) * 3 / 2;
        if (!allowance_take(side->allowance, bytes_of(side, room - shard->room)))
            return false;
        fresh->positions = reallocate(fresh->positions, shard->room = room, bytes_of(side, 1));
    }
    if (count > 0)
        memcpy((char *)fresh->positions + bytes_of(side, fresh->count), batch.positions,
               bytes_of(side, count));
    fresh->count += count;
    return true;
}

static void flush(struct hand *hand, size_t number)
{
    struct growth *growth = hand->growth;
    struct shard *shard = &growth->side->shards[number];
    uint64_t *batch =
        hand->batches + number * growth->batch_size * growth->side->course->engine->words;
    pthread_mutex_lock(&shard->lock);
    if (!shard_add(growth->side, shard, (struct layer){hand->filled[number], batch}))
        growth->failed = true;
    pthread_mutex_unlock(&shard->lock);
    hand->filled[number] = 0;
}

struct delivery {
    struct hand *hand;
    struct layer positions;
};

INLINE void sort_into_batches(const struct delivery *delivery, size_t words)
{
    const struct hand hand = *delivery->hand;
    const struct frontier side = *hand.growth->side;
    const size_t size = hand.growth->batch_size;
    const struct layer layer = delivery->positions;
    for (size_t i = 0; i < layer.count; i++) {
        const size_t shard = shard_of(&side, layer.positions + i * words, words);
        position_copy(hand.batches + (shard * size + hand.filled[shard]) * words,
                      layer.positions + i * words, words);
        if (++hand.filled[shard] == size)
            flush(delivery->hand, shard);
    }
}

static bool take_children(void *context, const struct children *children)
{
    struct delivery delivery = {context, children->layer};
    const struct growth *growth = delivery.hand->growth;
    const struct frontier *side = growth->side;
    if (side->sieve && !side->sieve(side->context, &delivery.positions))
        return false;
    FOR_WIDTH(sort_into_batches, &delivery, side->course->engine->words);
    return !growth->failed;
}

/* Made by its own thread, away from the others' cache lines. */
static struct hand *hand_of(struct growth *growth, unsigned worker)
{
    struct hand *hand = &growth->hands[worker];
    const size_t shards = growth->side->shard_count;
    if (!hand->growth)
        *hand = (struct hand){growth,
                              reallocate(NULL, shards, bytes_of(growth->side, growth->batch_size)),
                              allocate(shards, sizeof *hand->filled)};
    return hand;
}

static void expand_chunk(void *context, size_t index, unsigned worker)
{
    struct growth *growth = context;
    const struct frontier *side = growth->side;
    const struct expansion expansion = {side->course,
                                        side->canon,
                                        layer_chunk(&growth->parents, index, side->course),
                                        .left = growth->left,
                                        .take = take_children,
                                        .context = hand_of(growth, worker)};
    if (growth->failed || effort_spent(growth->effort) ||
        !expand_strides(&expansion, growth->effort, &(uint64_t){0}))
        growth->failed = true;
}

static void flush_shard(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct growth *growth = context;
    for (struct hand *hand = growth->hands; hand < growth->hands + growth->effort->threads; hand++)
        if (hand->growth && !growth->failed)
            flush(hand, index);
}

/* Moves the shards' new positions into one array. Its pages are touched only as fast as theirs are
 * freed. */
static struct layer gather(const struct frontier *side)
{
    size_t total = 0;
    for (size_t i = 0; i < side->shard_count; i++)
        total += side->shards[i].fresh.count;
    struct layer layer = {0, reallocate(NULL, total, bytes_of(side, 1))};
    for (struct shard *shard = side->shards; shard < side->shards + side->shard_count; shard++) {
        if (shard->fresh.count > 0)
            memcpy((char *)layer.positions + bytes_of(side, layer.count), shard->fresh.positions,
                   bytes_of(side, shard->fresh.count));
        layer.count += shard->fresh.count;
        allowance_return(side->allowance, bytes_of(side, shard->room - shard->fresh.count));
        free(shard->fresh.positions);
        shard->fresh = (struct layer){0};
        shard->room = 0;
    }
    return layer;
}

static void drop_layer(const struct frontier *side, struct layer layer)
{
    allowance_return(side->allowance, bytes_of(side, layer.count));
    free(layer.positions);
}

/* Spreads the earlier layers over new shards. */
static void remember(struct growth *growth)
{
    const struct frontier *side = growth->side;
    for (size_t depth = 0; depth <= side->depth; depth++)
        take_children(hand_of(growth, 0), &(struct children){side->layers[depth], NULL});
    for (size_t shard = 0; shard < side->shard_count; shard++)
        flush_shard(growth, shard, 0);
    drop_layer(side, gather(side));
}

/* Long batches find their shard in the cache, so together they are as large as the parents. */
static bool grow_layer(struct frontier *side, struct layer parents, int64_t left,
                       struct layer *children, const struct effort *effort)
{
    const size_t words =
        parents.count * side->course->engine->words * (side->course->onward ? JUMPS_PER_MOVE : 1);
    size_t shards = side->remembers ? side->shard_count : 1;
    while (shards < MAX_SHARDS && shards * SHARD_WORDS < words)
        shards *= 2;
    struct growth growth = {side, effort, parents, left,
                            .batch_size = LEAST_BATCH + parents.count / shards / effort->threads};
    const size_t batch_bytes = bytes_of(side, growth.batch_size) * shards * effort->threads;
    if (!allowance_take(side->allowance, batch_bytes))
        return false;
    growth.hands = allocate(effort->threads, sizeof *growth.hands);
    if (!side->remembers || shards > side->shard_count) {
        drop_shards(side);
        make_shards(side, shards);
        if (side->remembers)
            remember(&growth);
    }
    parallel_for(effort->threads, layer_chunk_count(&parents, side->course), expand_chunk, &growth);
    parallel_for(effort->threads, shards, flush_shard, &growth);
    for (unsigned i = 0; i < effort->threads; i++) {
        free(growth.hands[i].batches);
        free(growth.hands[i].filled);
    }
    free(growth.hands);
    allowance_return(side->allowance, batch_bytes);
    if (!growth.failed)
        *children = gather(side);
    return !growth.failed;
}

bool frontier_advance(struct frontier *side, int64_t left, const struct effort *effort)
{
    struct layer children;
    if (!grow_layer(side, *frontier_front(side), left, &children, effort))
        return false;
    side->layers = grow(side->layers, ++side->depth, sizeof *side->layers);
    side->layers[side->depth] = children;
    return true;
}

bool layer_successors(struct layer *children, struct layer parents, const struct course *course,
                      const struct canon *canon, struct allowance *allowance,
                      const struct effort *effort)
{
    struct frontier side = {.course = course, .canon = canon, .allowance = allowance};
    make_shards(&side, 1);
    const bool done = grow_layer(&side, parents, 1, children, effort);
    drop_shards(&side);
    return done;
}

struct lookup {
    const struct frontier *side;
    struct layer positions;
    const uint64_t *found;
};

INLINE void look_up(struct lookup *lookup, size_t words)
{
    enum { AHEAD = 16 };
    const struct frontier side = *lookup->side;
    const struct layer layer = lookup->positions;
    for (size_t i = 0; i < layer.count + AHEAD && !lookup->found; i++) {
        if (i < layer.count) {
            const uint64_t *coming = layer.positions + i * words;
            position_set_prefetch(&side.shards[shard_of(&side, coming, words)].set, coming, words);
        }
        if (i < AHEAD)
            continue;
        const uint64_t *position = layer.positions + (i - AHEAD) * words;
        if (position_set_has(&side.shards[shard_of(&side, position, words)].set, position, words))
            lookup->found = position;
    }
}

const uint64_t *frontier_find(const struct frontier *side, const struct layer *positions)
{
    struct lookup lookup = {side, *positions, NULL};
    FOR_WIDTH(look_up, &lookup, side->course->engine->words);
    return lookup.found;
}

struct sieve {
    struct layer *layer;
    const struct course *course;
    const struct pagoda_blocks *pruner;
    int64_t left;
};

INLINE void sift_body(const struct sieve *sieve, size_t words)
{
    const struct layer layer = *sieve->layer;
    const struct pagoda_blocks pruner = *sieve->pruner;
    block *spare = allocate(2 * pruner.blocks, sizeof *spare);
    entry_row at = {0};
    uint64_t view[MAX_WORDS];
    size_t kept = 0;
    for (size_t i = 0; i < layer.count; i++) {
        course_view(sieve->course, view, layer.positions + i * words, words);
        position_copy(layer.positions + kept * words, layer.positions + i * words, words);
        kept += pruner_spare(&pruner, view, sieve->left, spare, &at, words);
    }
    sieve->layer->count = kept;
    free(spare);
}
SPECIALISE(sift, sift_body)

void layer_filter(struct layer *layer, const struct course *course,
                  const struct pagoda_blocks *pruner, int64_t left)
{
    sift(course->engine, &(struct sieve){layer, course, pruner, left});
}

bool frontier_init(struct frontier *side, const struct course *course, const struct canon *canon,
                   struct allowance *allowance)
{
    const struct range extra = task_extra_pegs(course->origin);
    const size_t words = course->engine->words;
    *side = (struct frontier){
        .course = course,
        .canon = canon,
        .allowance = allowance,
        .layers = grow(NULL, 0, sizeof *side->layers),
        .remembers = course->onward || (course->kind != COURSE_FORWARD && extra.low < extra.high)};
    make_shards(side, 1);
    struct layer seeds = {course->seed_count, allocate(course->seed_count, bytes_of(side, 1))};
    uint64_t *images = allocate(canon->order, bytes_of(side, 1));
    for (size_t i = 0; i < seeds.count; i++) {
        uint64_t *seed = seeds.positions + i * words;
        course_view(course, seed, course->seeds + i * words, words);
        canon_form(canon, seed, images, seed, words);
    }
    const bool fits = shard_add(side, side->shards, seeds);
    side->layers[0] = gather(side);
    free(images);
    free(seeds.positions);
    return fits;
}

uint64_t frontier_total(const struct frontier *side)
{
    uint64_t total = 0;
    for (size_t i = 0; side->layers && i <= side->depth; i++)
        total += side->layers[i].count;
    return total;
}

void frontier_clear(struct frontier *side)
{
    if (!side->layers)
        return;
    drop_shards(side);
    for (size_t i = 0; i <= side->depth; i++)
        drop_layer(side, side->layers[i]);
    free(side->layers);
    *side = (struct frontier){0};
}
