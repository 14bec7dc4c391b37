#include "board/count/level.h"

#include "base/parallel.h"
#include "base/system.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    CACHE_LINE = 64,
    HUGE_PAGE = 1 << 21,
    SHARED_WORK = 4096,    /* fewer keys than this do not pay for starting a thread */
    BATCH_BYTES = 1 << 20, /* of neighbours; on a large board a batch has fewer keys */
    BATCHES_IN_A_JOB = 16,
};

bool counter_stopped(const struct counter *counter)
{
    return counter->end != COUNT_FINISHED;
}

void *allocate_aligned(size_t bytes)
{
    void *memory = aligned_alloc(CACHE_LINE, (bytes / CACHE_LINE + 1) * CACHE_LINE);
    if (!memory)
        out_of_memory();
    return memset(memory, 0, bytes);
}

/* Large blocks are mapped, so that they can have huge pages and are returned at once. */
void *counter_take(struct counter *counter, size_t bytes)
{
    if (counter_stopped(counter))
        return NULL;
    if (allowance_take(&counter->allowance, bytes)) {
        void *memory = bytes < HUGE_PAGE ? allocate_aligned(bytes) : map_pages(bytes);
        if (memory)
            return memory;
        allowance_return(&counter->allowance, bytes);
    }
    counter->end = COUNT_OUT_OF_MEMORY;
    return NULL;
}

void counter_give_back(struct counter *counter, void *memory, size_t bytes)
{
    if (!memory)
        return;
    allowance_return(&counter->allowance, bytes);
    if (bytes < HUGE_PAGE)
        free(memory);
    else
        munmap(memory, bytes);
}

struct shared_job {
    struct counter *counter;
    void (*job)(void *context, size_t index, unsigned worker);
    void *context;
};

static bool goes_on(struct counter *counter)
{
    if (!counter_stopped(counter) && effort_spent(counter->effort))
        counter->end = COUNT_OUT_OF_TIME;
    return !counter_stopped(counter);
}

static void run_in_time(void *context, size_t index, unsigned worker)
{
    const struct shared_job *shared = context;
    if (goes_on(shared->counter))
        shared->job(shared->context, index, worker);
}

void counter_share(struct counter *counter, size_t work, size_t count,
                   void (*job)(void *context, size_t index, unsigned worker), void *context)
{
    struct shared_job shared = {counter, job, context};
    parallel_for(work < SHARED_WORK ? 1 : counter->effort->threads, count, run_in_time, &shared);
}

struct batching {
    struct counter *counter;
    struct level level;
    size_t keys, neighbours; /* the most in a batch */
    struct batch *rooms;     /* for each worker */
    void (*job)(void *context, const struct batch *batch);
    void *context;
};

static void run_batches(void *context, size_t index, unsigned worker)
{
    const struct batching *b = context;
    struct batch *room = &b->rooms[worker];
    if (!room->keys) {
        room->keys = reallocate(NULL, b->neighbours + SPARE_KEYS, b->counter->key_size);
        room->ends = reallocate(NULL, b->keys, sizeof *room->ends);
        room->spare =
            reallocate(NULL, b->neighbours + 1, b->counter->engine.words * sizeof(uint64_t));
    }
    struct batch batch = *room;
    batch.first = index * BATCHES_IN_A_JOB * b->keys;
    for (size_t i = 0; i < BATCHES_IN_A_JOB && batch.first < b->level.count && goes_on(b->counter);
         i++) {
        const size_t left = b->level.count - batch.first;
        batch.level = (struct level){.pegs = b->level.pegs,
                                     .count = left < b->keys ? left : b->keys,
                                     .keys = level_key(b->counter, b->level, batch.first)};
        b->job(b->context, &batch);
        batch.first += b->keys;
    }
}

/* A line that goes both ways allows one jump. */
size_t most_neighbours(const struct board *board)
{
    return board->jump_count / (board->kind == BOARD_TRIPLES ? 1 : 2) + 1;
}

void level_for_batches(struct counter *counter, struct level level,
                       void (*job)(void *context, const struct batch *batch), void *context)
{
    const size_t lines = most_neighbours(&counter->problem->board);
    const size_t fitting = BATCH_BYTES / (lines * counter->key_size) + 1;
    struct batching b = {counter, level, .job = job, .context = context};
    b.keys = fitting < BATCH_KEYS ? fitting : BATCH_KEYS;
    b.neighbours = b.keys * lines;
    b.rooms = allocate(counter->effort->threads, sizeof *b.rooms);
    const size_t job_keys = BATCHES_IN_A_JOB * b.keys;
    counter_share(counter, level.count * (BATCH_KEYS / b.keys),
                  (level.count + job_keys - 1) / job_keys, run_batches, &b);
    for (unsigned worker = 0; worker < counter->effort->threads; worker++) {
        free(b.rooms[worker].keys);
        free(b.rooms[worker].ends);
        free(b.rooms[worker].spare);
    }
    free(b.rooms);
}

void level_init(struct counter *counter, struct level *level, uint32_t pegs, size_t count)
{
    *level = (struct level){.pegs = pegs, .bytes = count * counter->key_size};
    level->keys = counter_take(counter, level->bytes);
    level->count = level->keys ? count : 0;
}

void level_clear(struct counter *counter, struct level *level)
{
    counter_give_back(counter, level->keys, level->bytes);
    *level = (struct level){.pegs = level->pegs};
}

struct copying {
    const struct counter *counter;
    struct level into;
};

static void write_complements(void *context, const struct batch *batch)
{
    const struct copying *copying = context;
    const struct counter *counter = copying->counter;
    counter->coding->complements(counter, batch->level,
                                 level_key(counter, copying->into, batch->first));
}

void level_complement(struct counter *counter, struct level level, struct level into)
{
    level_for_batches(counter, level, write_complements, &(struct copying){counter, into});
}

bool goal_allows_pegs(const struct counter *counter, uint32_t pegs)
{
    const struct course *course = &counter->courses[FORWARD];
    const size_t words = counter->engine.words;
    return pegs <= course->task.most && pegs >= position_pegs(course->goal_pegs, words) &&
           pegs <= counter->problem->board.hole_count - position_pegs(course->goal_empty, words);
}

void mark_goals(const struct counter *counter, const struct batch *batch, bool *marks)
{
    const size_t words = counter->engine.words;
    counter->coding->decode(counter, batch->level, batch->spare);
    for (size_t i = 0; i < batch->level.count; i++)
        marks[i] |= course_is_goal(&counter->courses[FORWARD], batch->spare + i * words, words);
}

INLINE size_t keep_marked(char *keys, size_t count, const bool *marks, size_t key_size)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        memmove(keys + kept * key_size, keys + i * key_size, key_size);
        kept += marks[i];
    }
    return kept;
}

void level_keep(const struct counter *counter, struct level *level, const bool *marks)
{
    if (counter_stopped(counter))
        return;
    level->count = counter->key_size == sizeof(uint32_t)
                       ? keep_marked(level->keys, level->count, marks, sizeof(uint32_t))
                       : keep_marked(level->keys, level->count, marks, counter->key_size);
}
