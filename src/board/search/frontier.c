/* A new layer is spread by hash over shards. Each worker gathers successors for each shard, and
 * locks the shard only to add a whole batch, which it can prefetch. */
#include "board/search/frontier.h"

#include "base/parallel.h"
#include "kernel/memory.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_WORDS = 4096,    /* of positions, in one job */
    SHARD_WORDS = 1 << 13, /* of parents for each shard, as far as there are shards */
    MAX_SHARDS = 256,
    POLL_IMAGES = 1 << 20, /* of successors, between looks at the clock */
};

struct shard {
    pthread_mutex_t lock;
    struct position_set set;
    struct layer done; /* the same positions, once all are in */
};

struct hand {
    uint32_t *jumps;
    uint64_t *images;
    block *slack;
    uint64_t *batches;
    uint32_t *filled; /* words of each batch */
};

struct growth {
    const struct frontier *side;
    const struct effort *effort;
    size_t shard_count, batch_words;
    struct shard *shards;
    struct hand *hands;
    atomic_uint_fast64_t work;
    atomic_bool failed;
};

struct chunk {
    struct growth *growth;
    struct hand *hand;
    struct layer parents;
};

static size_t bytes_of(const struct frontier *side, size_t positions)
{
    return positions * side->course->engine->words * sizeof(uint64_t);
}

size_t layer_chunk_count(const struct layer *layer, size_t words)
{
    return (layer->count + CHUNK_WORDS / words - 1) / (CHUNK_WORDS / words);
}

struct layer layer_chunk(const struct layer *layer, size_t index, size_t words)
{
    const size_t size = CHUNK_WORDS / words, left = layer->count - index * size;
    return (struct layer){left < size ? left : size, layer->positions + index * size * words};
}

static void flush(struct growth *growth, struct hand *hand, size_t number)
{
    struct shard *shard = &growth->shards[number];
    pthread_mutex_lock(&shard->lock);
    if (!position_set_add_all(&shard->set, hand->batches + number * growth->batch_words,
                              hand->filled[number] / shard->set.words))
        atomic_store(&growth->failed, true);
    pthread_mutex_unlock(&shard->lock);
    hand->filled[number] = 0;
}

INLINE void expand_body(const struct chunk *chunk, size_t words)
{
    struct growth *growth = chunk->growth;
    const struct hand hand = *chunk->hand;
    const struct engine engine = *growth->side->course->engine;
    const struct pagoda_blocks pruner = growth->side->course->pruner;
    const struct canon canon = *growth->side->canon;
    const size_t shard_mask = growth->shard_count - 1, batch_words = growth->batch_words;
    uint64_t work = 0, polled = 0, form[MAX_WORDS];
    for (size_t i = 0; i < chunk->parents.count; i++) {
        const uint64_t *parent = chunk->parents.positions + i * words;
        if ((work - polled) * canon.order > POLL_IMAGES) {
            polled = work;
            if (growth->failed || effort_spent(growth->effort)) {
                growth->failed = true;
                break;
            }
        }
        const size_t legal = engine_jumps(&engine, parent, hand.jumps, words);
        work += legal + 1;
        pruner_slack(&pruner, parent, hand.slack, words);
        size_t allowed = 0;
        for (size_t k = 0; k < legal; k++) {
            hand.jumps[allowed] = hand.jumps[k];
            allowed += pruner_allows(&pruner, hand.slack, hand.jumps[k]);
        }
        canon_images(&canon, parent, hand.images, words);
        for (size_t k = 0; k < allowed; k++) {
            canon_after(&canon, hand.images, hand.jumps[k], form, words);
            const size_t shard = position_hash(form, words) >> 24 & shard_mask;
            position_copy(hand.batches + shard * batch_words + hand.filled[shard], form, words);
            if ((hand.filled[shard] += (uint32_t)words) + words > batch_words)
                flush(growth, chunk->hand, shard);
        }
    }
    atomic_fetch_add(&growth->work, work * words);
}
SPECIALISE(expand, expand_body)

static void expand_job(void *context, size_t index, unsigned worker)
{
    struct growth *growth = context;
    const struct frontier *side = growth->side;
    const struct engine *engine = side->course->engine;
    if (atomic_load(&growth->failed) || effort_spent(growth->effort)) {
        atomic_store(&growth->failed, true);
        return;
    }
    struct hand *hand = &growth->hands[worker];
    if (!hand->jumps) /* by its own thread, away from the others' cache lines */
        *hand = (struct hand){.jumps = allocate(engine->board->jump_count, sizeof *hand->jumps),
                              .images = allocate(side->canon->order, bytes_of(side, 1)),
                              .slack = allocate(side->course->pruner.blocks, sizeof(block)),
                              .batches = reallocate(NULL, growth->shard_count * growth->batch_words,
                                                    sizeof(uint64_t)),
                              .filled = allocate(growth->shard_count, sizeof *hand->filled)};
    expand(engine, &(struct chunk){growth, hand,
                                   layer_chunk(&side->layers[side->depth], index, engine->words)});
}

static void finish_job(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct growth *growth = context;
    struct shard *shard = &growth->shards[index];
    for (struct hand *hand = growth->hands; hand < growth->hands + growth->effort->threads; hand++)
        if (hand->filled)
            flush(growth, hand, index);
    shard->done.count = shard->set.count;
    shard->done.positions = position_set_drain(&shard->set);
}

/* Moves the shards into one array. Its pages are touched only as fast as theirs are freed. */
static struct layer gather(const struct frontier *side, struct growth *growth)
{
    size_t total = 0;
    for (size_t i = 0; i < growth->shard_count; i++)
        total += growth->shards[i].done.count;
    struct layer layer = {0, reallocate(NULL, total, bytes_of(side, 1))};
    for (struct shard *shard = growth->shards; shard < growth->shards + growth->shard_count;
         shard++) {
        memcpy((char *)layer.positions + bytes_of(side, layer.count), shard->done.positions,
               bytes_of(side, shard->done.count));
        layer.count += shard->done.count;
        free(shard->done.positions);
        shard->done = (struct layer){0};
    }
    return layer;
}

/* Long batches find their shard in the cache, so together they are as large as the last layer. */
static void growth_init(struct growth *growth, const struct frontier *side,
                        const struct effort *effort)
{
    const size_t words = side->course->engine->words;
    const size_t parent_words = side->layers[side->depth].count * words;
    *growth = (struct growth){.side = side, .effort = effort, .shard_count = 1};
    while (growth->shard_count < MAX_SHARDS && growth->shard_count * SHARD_WORDS < parent_words)
        growth->shard_count *= 2;
    growth->batch_words = MAX_WORDS + parent_words / growth->shard_count / effort->threads;
    growth->shards = allocate(growth->shard_count, sizeof *growth->shards);
    growth->hands = allocate(effort->threads, sizeof *growth->hands);
    for (size_t i = 0; i < growth->shard_count; i++) {
        pthread_mutex_init(&growth->shards[i].lock, NULL);
        position_set_init(&growth->shards[i].set, words, side->allowance);
    }
}

static void growth_clear(struct growth *growth)
{
    for (size_t i = 0; i < growth->shard_count; i++) {
        pthread_mutex_destroy(&growth->shards[i].lock);
        position_set_clear(&growth->shards[i].set);
        allowance_return(growth->side->allowance,
                         bytes_of(growth->side, growth->shards[i].done.count));
        free(growth->shards[i].done.positions);
    }
    for (struct hand *hand = growth->hands; hand < growth->hands + growth->effort->threads;
         hand++) {
        free(hand->jumps);
        free(hand->images);
        free(hand->slack);
        free(hand->batches);
        free(hand->filled);
    }
    free(growth->shards);
    free(growth->hands);
}

bool frontier_advance(struct frontier *side, const struct effort *effort)
{
    const struct layer parents = side->layers[side->depth];
    const size_t chunks = layer_chunk_count(&parents, side->course->engine->words);
    if (!allowance_take(side->allowance, bytes_of(side, parents.count))) /* for the batches */
        return false;
    struct growth growth;
    growth_init(&growth, side, effort);
    parallel_for(effort->threads, chunks, expand_job, &growth);
    if (!growth.failed)
        parallel_for(effort->threads, growth.shard_count, finish_job, &growth);
    side->work += growth.work;
    const bool advanced = !growth.failed;
    if (advanced) {
        side->layers = reallocate(side->layers, ++side->depth + 1, sizeof *side->layers);
        side->layers[side->depth] = gather(side, &growth);
    }
    growth_clear(&growth);
    allowance_return(side->allowance, bytes_of(side, parents.count));
    return advanced;
}

void frontier_retreat(struct frontier *side)
{
    const struct layer *last = &side->layers[side->depth--];
    allowance_return(side->allowance, bytes_of(side, last->count));
    free(last->positions);
}

struct sieve {
    const struct engine *engine;
    const struct pagoda_blocks *pruner;
    const struct layer *layer;
    struct layer *chunks; /* what is left of each */
};

struct sieve_chunk {
    const struct pagoda_blocks *pruner;
    struct layer *chunk;
};

INLINE void sift_body(const struct sieve_chunk *job, size_t words)
{
    const struct layer chunk = *job->chunk;
    const struct pagoda_blocks pruner = *job->pruner;
    block *slack = allocate(pruner.blocks, sizeof *slack);
    size_t kept = 0;
    for (size_t i = 0; i < chunk.count; i++) {
        position_copy(chunk.positions + kept * words, chunk.positions + i * words, words);
        kept += pruner_slack(&pruner, chunk.positions + i * words, slack, words);
    }
    job->chunk->count = kept;
    free(slack);
}
SPECIALISE(sift, sift_body)

static void sift_job(void *context, size_t index, unsigned worker)
{
    (void)worker;
    const struct sieve *sieve = context;
    sieve->chunks[index] = layer_chunk(sieve->layer, index, sieve->engine->words);
    sift(sieve->engine, &(struct sieve_chunk){sieve->pruner, &sieve->chunks[index]});
}

void layer_filter(struct layer *layer, const struct engine *engine,
                  const struct pagoda_blocks *pruner, unsigned threads)
{
    const size_t chunks = layer_chunk_count(layer, engine->words);
    struct sieve sieve = {engine, pruner, layer, allocate(chunks, sizeof *sieve.chunks)};
    parallel_for(threads, chunks, sift_job, &sieve);
    layer->count = 0;
    for (size_t i = 0; i < chunks; i++) {
        memmove(layer->positions + layer->count * engine->words, sieve.chunks[i].positions,
                sieve.chunks[i].count * engine->words * sizeof(uint64_t));
        layer->count += sieve.chunks[i].count;
    }
    free(sieve.chunks);
}

void frontier_filter(struct frontier *side, const struct pagoda_blocks *pruner,
                     const struct effort *effort)
{
    for (size_t depth = 0; depth <= side->depth; depth++) {
        struct layer *layer = &side->layers[depth];
        const size_t before = layer->count;
        layer_filter(layer, side->course->engine, pruner, effort->threads);
        layer->positions = reallocate(layer->positions, layer->count, bytes_of(side, 1));
        allowance_return(side->allowance, bytes_of(side, before - layer->count));
    }
}

bool frontier_init(struct frontier *side, const struct course *course, const struct canon *canon,
                   struct allowance *allowance)
{
    *side = (struct frontier){.course = course, .canon = canon, .allowance = allowance};
    side->layers = allocate(1, sizeof *side->layers);
    const size_t words = course->engine->words;
    struct position_set seeds;
    position_set_init(&seeds, words, allowance);
    const bool fits = position_set_reserve(&seeds, course->seed_count);
    uint64_t *images = allocate(canon->order, bytes_of(side, 1)), form[MAX_WORDS];
    for (size_t i = 0; fits && i < course->seed_count; i++) {
        canon_form(canon, course->seeds + i * words, images, form, words);
        position_set_add(&seeds, form, words);
    }
    free(images);
    side->layers[0].count = seeds.count;
    side->layers[0].positions = position_set_drain(&seeds);
    return fits;
}

uint64_t frontier_total(const struct frontier *side)
{
    uint64_t total = 0;
    for (size_t i = 0; i <= side->depth; i++)
        total += side->layers[i].count;
    return total;
}

void frontier_clear(struct frontier *side)
{
    if (!side->layers)
        return;
    allowance_return(side->allowance, bytes_of(side, frontier_total(side)));
    for (size_t i = 0; i <= side->depth; i++)
        free(side->layers[i].positions);
    free(side->layers);
    *side = (struct frontier){0};
}
