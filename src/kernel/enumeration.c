/* Breadth first from both ends. Sound because no position of a play that is short enough is ever
 * dropped, so the two sides of such a play would meet.
 *
 * A large side is spread by hash over many sets. Each thread collects positions for each of them,
 * and adds a whole batch under that set's lock, while the set is in the cache. */
#include "kernel/enumeration.h"

#include "kernel/memory.h"
#include "kernel/parallel.h"
#include "kernel/walk.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    SHARDS = 256,
    BATCHES = 2 * SHARDS,
    LARGE_LAYER = 2048, /* which is worth shards and threads */
    CHUNK = 128,        /* positions in one job */
    LEAST_BATCH = 32,
    LOOK_AHEAD = 12,
    CACHE_LINES = 128,          /* bytes, which are fetched together */
    BYTES_PER_THREAD = 1 << 26, /* of the limit, since its stack counts too */
};

struct shard {
    pthread_mutex_t lock;
    struct set set;
    size_t expanded;      /* its first so many positions have been */
    uint64_t *footprints; /* for each of the rest: the greatest of the jumps into it */
    size_t bytes;         /* that are counted for it */
};

struct side {
    size_t count; /* 1 or SHARDS */
    struct shard *shards;
};

/* Each entry is a position, and then the footprint of a jump into it. */
struct batch {
    size_t count, room;
    int64_t *entries;
};

struct worker {
    struct walker walker; /* first, so that `take` can find the rest */
    struct enumeration *all;
    struct batch *batches;   /* for each shard: to be looked for behind; and then to be kept */
    char apart[CACHE_LINES]; /* from what the next thread writes */
};

struct enumeration {
    const struct limits *limits;
    struct limits shared; /* the same, for several threads */
    pthread_mutex_t lock; /* on the limits and the fault */
    struct fault *fault;
    atomic_bool has_failed;
    atomic_size_t bytes;
    _Atomic uint64_t kept;

    size_t words;
    struct side ahead, behind;

    struct walk walk;
    unsigned threads;
    struct worker *workers;
    struct side *side;  /* that is growing */
    struct batch layer; /* that is being expanded */
};

bool finds_play(struct fault *fault)
{
    return fail(fault, FAULT_WRONG, "the enumeration finds a play to the goal");
}

bool out_of_room(struct fault *fault)
{
    return fail(fault, FAULT_RESOURCES, "the enumeration ran out of memory");
}

/* Ends the enumeration for the first reason that any thread has. Always false. */
static bool stop(struct enumeration *all, const struct fault *fault)
{
    pthread_mutex_lock(&all->lock);
    if (!all->has_failed)
        *all->fault = *fault;
    all->has_failed = true;
    pthread_mutex_unlock(&all->lock);
    return false;
}

static bool should_stop(const void *context)
{
    struct enumeration *all = *(struct enumeration *const *)context;
    pthread_mutex_lock(&all->lock);
    const bool is_over = all->has_failed || all->limits->expired(all->limits->context);
    pthread_mutex_unlock(&all->lock);
    return is_over;
}

/* Counts more memory, if it is within the limit. */
static bool claim(struct enumeration *all, size_t bytes)
{
    struct fault fault = {0};
    const size_t total = atomic_fetch_add(&all->bytes, bytes) + bytes;
    return total <= all->limits->memory || out_of_room(&fault) || stop(all, &fault);
}

static int64_t *entry_of(const struct enumeration *all, const struct batch *batch, size_t number)
{
    return batch->entries + number * (all->words + 1);
}

static void add_entry(const struct enumeration *all, struct batch *batch, const int64_t *key,
                      uint64_t footprint)
{
    int64_t *entry = entry_of(all, batch, batch->count++);
    for (size_t w = 0, words = all->words; w < words; w++)
        *entry++ = key[w];
    *entry = (int64_t)footprint;
}

static bool resize(struct enumeration *all, struct batch *batch, size_t room)
{
    const size_t entry_bytes = (all->words + 1) * sizeof *batch->entries;
    all->bytes -= batch->room * entry_bytes;
    if (!claim(all, room * entry_bytes))
        return false;
    batch->entries = reallocate(batch->entries, batch->room = room, entry_bytes);
    return true;
}

static void side_init(struct side *side, size_t count, size_t words)
{
    *side = (struct side){count, allocate(count, sizeof *side->shards)};
    for (size_t i = 0; i < count; i++) {
        pthread_mutex_init(&side->shards[i].lock, NULL);
        set_init(&side->shards[i].set, words);
    }
}

static void side_clear(struct enumeration *all, struct side *side)
{
    for (size_t i = 0; i < side->count; i++) {
        all->bytes -= side->shards[i].bytes;
        pthread_mutex_destroy(&side->shards[i].lock);
        set_clear(&side->shards[i].set);
        free(side->shards[i].footprints);
    }
    free(side->shards);
}

static size_t shard_of(const struct side *side, const int64_t *key, size_t words)
{
    uint64_t hash = 0;
    for (size_t w = 0; w < words; w++)
        hash = (hash + (uint64_t)key[w]) * UINT64_C(0xd6e8feb86659fd93);
    return hash >> 56 & (side->count - 1);
}

static bool shard_add(struct enumeration *all, struct shard *shard, const int64_t *key,
                      uint64_t footprint)
{
    const size_t known = shard->set.count;
    if (known == shard->set.capacity) {
        const size_t bytes = set_bytes(&shard->set) + 2 * known * sizeof footprint;
        if (!claim(all, bytes - shard->bytes))
            return false;
        shard->bytes = bytes;
    }
    const size_t number = set_add(&shard->set, key), fresh = number - shard->expanded;
    if (number < shard->expanded)
        return true;
    if (number == known)
        (shard->footprints = grow(shard->footprints, fresh, sizeof footprint))[fresh] = 0;
    const uint64_t greatest = shard->footprints[fresh];
    shard->footprints[fresh] = footprint > greatest ? footprint : greatest;
    return true;
}

static int64_t pegs_of(const int64_t *key, size_t words)
{
    int64_t pegs = 0;
    for (size_t w = 0; w < words; w++)
        pegs += __builtin_popcountll((uint64_t)key[w]);
    return pegs;
}

static bool is_behind(const struct enumeration *all, const int64_t *key)
{
    return pegs_of(key, all->words) <= all->walk.most_behind &&
           set_has(&all->behind.shards[shard_of(&all->behind, key, all->words)].set, key);
}

/* The side by whose shards the positions are collected. */
static const struct side *destination(const struct enumeration *all, bool is_kept)
{
    return is_kept ? all->side : &all->behind;
}

/* Keeps a batch, or looks for it on the backward side. With no cut, what is new on the forward side
 * is looked for too. The next batch is its thread's share of the shard's size. */
static bool admit(struct enumeration *all, bool is_kept, size_t number, struct batch *batch)
{
    struct shard *shard = &destination(all, is_kept)->shards[number];
    const bool may_meet = !all->walk.backward && !all->walk.devices->has_cut;
    struct fault fault = {0};
    bool apart = true;
    pthread_mutex_lock(&shard->lock);
    const size_t before = shard->set.count;
    for (size_t i = 0; apart && i < batch->count; i++) {
        const int64_t *key = entry_of(all, batch, i);
        const size_t known = shard->set.count;
        if (i + LOOK_AHEAD < batch->count)
            set_expect(&shard->set, entry_of(all, batch, i + LOOK_AHEAD));
        apart = !is_kept || shard_add(all, shard, key, (uint64_t)key[all->words]);
        if (is_kept ? may_meet && shard->set.count > known && is_behind(all, key)
                    : set_has(&shard->set, key))
            apart = finds_play(&fault) || stop(all, &fault);
    }
    all->kept += shard->set.count - before;
    const size_t room = LEAST_BATCH + shard->set.count / all->threads;
    pthread_mutex_unlock(&shard->lock);
    const bool is_full = batch->count == batch->room;
    batch->count = 0;
    return apart && (!is_full || resize(all, batch, room));
}

static bool take(struct walker *walker, const int64_t *key, bool is_kept)
{
    const struct worker *worker = (const struct worker *)walker;
    struct enumeration *all = worker->all;
    const size_t number = shard_of(destination(all, is_kept), key, all->words);
    struct batch *batch = &worker->batches[is_kept * SHARDS + number];
    if (batch->count == batch->room && !admit(all, is_kept, number, batch))
        return false;
    add_entry(all, batch, key, walker->footprint);
    return true;
}

/* A thread makes its own, away from the others' cache lines. */
static struct walker *walker_of(struct enumeration *all, unsigned number)
{
    struct worker *worker = &all->workers[number];
    if (!worker->all) {
        walker_init(&worker->walker, &all->walk);
        worker->all = all;
        worker->batches = allocate(BATCHES, sizeof *worker->batches);
    }
    return &worker->walker;
}

static void expand_chunk(void *context, size_t index, unsigned number)
{
    struct enumeration *all = context;
    struct walker *walker = walker_of(all, number);
    for (size_t i = index * CHUNK; i < (index + 1) * CHUNK && i < all->layer.count; i++) {
        const int64_t *entry = entry_of(all, &all->layer, i);
        if (all->has_failed || !walk_from(walker, entry, (uint64_t)entry[all->words])) {
            stop(all, &walker->fault);
            return;
        }
    }
}

static void admit_rest(void *context, size_t shard, unsigned number)
{
    struct enumeration *all = context;
    (void)number;
    for (struct worker *worker = all->workers; worker < all->workers + all->threads; worker++)
        for (size_t i = shard; worker->all && i < BATCHES; i += SHARDS)
            if (!all->has_failed && worker->batches[i].count > 0)
                admit(all, i >= SHARDS, shard, &worker->batches[i]);
}

/* Copies out the positions that have not been expanded. */
static bool gather_layer(struct enumeration *all)
{
    const struct side *side = all->side;
    struct batch *layer = &all->layer;
    size_t count = 0;
    for (size_t i = 0; i < side->count; i++)
        count += side->shards[i].set.count - side->shards[i].expanded;
    if (!resize(all, layer, count))
        return false;
    layer->count = 0;
    for (struct shard *shard = side->shards; shard < side->shards + side->count; shard++) {
        for (size_t fresh = 0; shard->expanded < shard->set.count; fresh++)
            add_entry(all, layer, set_key(&shard->set, shard->expanded++),
                      shard->footprints[fresh]);
    }
    return true;
}

/* Once a layer is large, the side gets its shards. Forward by jumps, each layer has its own number
 * of pegs, so older ones are forgotten. */
static bool renew_side(struct enumeration *all)
{
    const bool forgets = !all->walk.backward && all->walk.task->measure != MEASURE_MOVES;
    const bool is_large = all->layer.count >= LARGE_LAYER;
    struct side old = *all->side, *side = all->side;
    if (!forgets && (old.count == SHARDS || !is_large))
        return true;
    side_init(side, is_large ? SHARDS : 1, all->words);
    for (size_t i = 0; !forgets && !all->has_failed && i < old.shards->set.count; i++) {
        const int64_t *key = set_key(&old.shards->set, i);
        struct shard *shard = &side->shards[shard_of(side, key, all->words)];
        shard->expanded++;
        shard_add(all, shard, key, 0);
    }
    side_clear(all, &old);
    return !all->has_failed;
}

/* Takes the side, from its positions of depth 0, to this depth. */
static bool spread(struct enumeration *all, int64_t depth)
{
    struct walker *first = walker_of(all, 0);
    if (!walk_to_end(first))
        return stop(all, &first->fault);
    parallel_for(1, all->behind.count, admit_rest, all);
    for (; depth > 0 && !all->has_failed && gather_layer(all) && all->layer.count > 0 &&
           renew_side(all);
         depth--) {
        const unsigned threads = all->layer.count < LARGE_LAYER ? 1 : all->threads;
        walk_allow(&all->walk, all->walk.strides_left - 1);
        all->walk.is_last = !all->walk.backward && depth == 1;
        parallel_for(threads, (all->layer.count + CHUNK - 1) / CHUNK, expand_chunk, all);
        parallel_for(threads, all->side->count > 1 ? SHARDS : all->behind.count, admit_rest, all);
    }
    return !all->has_failed;
}

/* In any position of the side, or -1. */
static int64_t most_pegs(const struct side *side)
{
    int64_t most = -1;
    for (const struct shard *shard = side->shards; shard < side->shards + side->count; shard++)
        for (size_t i = 0; i < shard->set.count; i++) {
            const int64_t pegs = pegs_of(set_key(&shard->set, i), shard->set.width);
            most = pegs > most ? pegs : most;
        }
    return most;
}

static bool walk_side(struct enumeration *all, const struct task *task,
                      const struct devices *devices, bool backward, struct range strides)
{
    struct walk *walk = &all->walk;
    walk_init(walk, task, devices, backward);
    walk->limits = &all->shared;
    walk->most_behind = most_pegs(&all->behind);
    walk->take = take;
    all->side = backward ? &all->behind : &all->ahead;
    all->workers = allocate(all->threads, sizeof *all->workers);
    const size_t fixed_bytes =
        (walk->board->hole_count + all->threads * walk->depth) * walk->width * sizeof(uint64_t) +
        legality_bytes(walk->board) + walk->board->jump_count * FOOTPRINT_BYTES +
        lookup_bytes(devices, backward);
    struct fault fault = {0};
    if (claim(all, fixed_bytes) && (walk_prepare(walk, &fault) || stop(all, &fault))) {
        walk_allow(walk, strides.high);
        spread(all, strides.low);
    }
    all->bytes -= fixed_bytes;
    for (struct worker *worker = all->workers; worker < all->workers + all->threads; worker++) {
        for (size_t i = 0; worker->all && i < BATCHES; i++) {
            all->bytes -= worker->batches[i].room * (all->words + 1) * sizeof(int64_t);
            free(worker->batches[i].entries);
        }
        free(worker->batches);
        free(worker->walker.rows);
    }
    free(all->workers);
    walk_clear(walk);
    return !all->has_failed;
}

bool enumerate(const struct task *task, const struct devices *devices, int64_t strides,
               int64_t back, const struct limits *limits, uint64_t *positions, struct fault *fault)
{
    struct enumeration all = {.limits = limits,
                              .fault = fault,
                              .words = position_words(&task->problem->board),
                              .threads = 1};
    struct enumeration *const self = &all;
    all.shared = (struct limits){.expired = should_stop, .context = &self};
    while (all.threads < limits->threads && all.threads < limits->memory / BYTES_PER_THREAD)
        all.threads++;
    pthread_mutex_init(&all.lock, NULL);
    side_init(&all.ahead, 1, all.words);
    side_init(&all.behind, 1, all.words);

    const int64_t ahead = devices->has_cut ? strides : strides - back;
    const bool apart =
        (back == 0 || walk_side(&all, task, devices, true, (struct range){back, strides})) &&
        walk_side(&all, task, devices, false, (struct range){ahead, strides});

    *positions += all.kept;
    side_clear(&all, &all.ahead);
    side_clear(&all, &all.behind);
    free(all.layer.entries);
    pthread_mutex_destroy(&all.lock);
    return apart;
}
