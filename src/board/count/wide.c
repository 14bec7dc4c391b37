/* Keys that are whole positions, for any board. */
#include "board/count/index.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

static uint64_t *new_images(const struct counter *counter)
{
    return reallocate(NULL, counter->group.order, counter->key_size);
}

static bool encode(const struct counter *counter, const uint64_t *position, void *key)
{
    uint64_t *images = new_images(counter);
    canon_form(counter->state, position, images, key, counter->engine.words);
    free(images);
    return true;
}

static void decode(const struct counter *counter, struct level batch, uint64_t *positions)
{
    memcpy(positions, batch.keys, batch.count * counter->key_size);
}

static void class_sizes(const struct counter *counter, struct level batch, uint32_t *sizes)
{
    const size_t words = counter->engine.words;
    const uint32_t order = (uint32_t)counter->group.order;
    uint64_t *images = new_images(counter);
    for (size_t i = 0; i < batch.count; i++) {
        canon_images(counter->state, level_key(counter, batch, i), images, words);
        uint32_t equal = 1;
        for (uint32_t g = 1; g < order; g++)
            equal += position_equal(images, images + g * words, words);
        sizes[i] = order / equal;
    }
    free(images);
}

static void complements(const struct counter *counter, struct level batch, void *keys)
{
    const size_t words = counter->engine.words;
    uint64_t *images = new_images(counter), complement[MAX_WORDS];
    for (size_t i = 0; i < batch.count; i++) {
        engine_complement(&counter->engine, complement, level_key(counter, batch, i), words);
        canon_form(counter->state, complement, images, (uint64_t *)keys + i * words, words);
    }
    free(images);
}

static void dead_ends(const struct counter *counter, struct level batch, bool *marks)
{
    for (size_t i = 0; i < batch.count; i++)
        marks[i] =
            engine_is_stuck(&counter->engine, level_key(counter, batch, i), counter->engine.words);
}

struct neighbouring {
    const struct counter *counter;
    struct level batch;
    enum direction direction;
    uint64_t *keys;
    uint32_t *ends;
};

INLINE void expand(const struct neighbouring *work, size_t words)
{
    const struct counter *counter = work->counter;
    const struct canon canon = *(const struct canon *)counter->state;
    uint64_t *images = new_images(counter), complement[MAX_WORDS];
    uint32_t *jumps = reallocate(NULL, canon.board->jump_count + 1, sizeof *jumps), count = 0;
    for (size_t i = 0; i < work->batch.count; i++) {
        const uint64_t *position = (const uint64_t *)work->batch.keys + i * words;
        canon_images(&canon, position, images, words);
        if (work->direction == BACKWARD) {
            engine_complement(&counter->engine, complement, position, words);
            position = complement;
        }
        const size_t legal = engine_jumps(&counter->engine, position, jumps, words);
        for (size_t j = 0; j < legal; j++)
            canon_after(&canon, images, jumps[j], work->keys + count++ * words, words);
        work->ends[i] = count;
    }
    free(images);
    free(jumps);
}
SPECIALISE(run_expand, expand)

static size_t neighbours(const struct counter *counter, struct level batch,
                         enum direction direction, void *keys, uint32_t *ends)
{
    struct neighbouring work = {counter, batch, direction, keys, NULL};
    work.ends = ends;
    run_expand(&counter->engine, &work);
    return ends[batch.count - 1];
}

/* The inner loop of the search does the work. */
static void list(struct counter *counter, struct level from, enum direction direction,
                 struct level *into)
{
    if (counter_stopped(counter))
        return;
    const struct course unpruned = {direction == FORWARD ? COURSE_FORWARD : COURSE_BACKWARD,
                                    .engine = &counter->engine};
    struct layer found;
    if (!layer_successors(&found, (struct layer){from.count, from.keys}, &unpruned, counter->state,
                          &counter->allowance, counter->effort)) {
        counter->end = effort_spent(counter->effort) ? COUNT_OUT_OF_TIME : COUNT_OUT_OF_MEMORY;
        return;
    }
    level_init(counter, into, into->pegs, found.count);
    if (into->count > 0)
        memcpy(into->keys, found.positions, into->bytes);
    allowance_return(&counter->allowance,
                     found.count * counter->engine.words * sizeof *found.positions);
    free(found.positions);
}

struct marking {
    struct index index;
    bool *marks;
};

static void mark_batch(void *context, const struct batch *batch)
{
    const struct marking *marking = context;
    index_find(&marking->index, batch->level.keys, batch->level.count, batch->ends);
    for (size_t i = 0; i < batch->level.count; i++)
        marking->marks[batch->first + i] = batch->ends[i] != 0;
}

static void mark(struct counter *counter, struct level from, enum direction direction,
                 struct level level, bool *marks)
{
    struct level reached = {.pegs = level.pegs};
    list(counter, from, direction, &reached);
    struct marking marking;
    marking.marks = marks;
    index_init(&marking.index, counter, reached);
    level_for_batches(counter, level, mark_batch, &marking);
    index_clear(&marking.index);
    level_clear(counter, &reached);
}

static void release(struct counter *counter)
{
    canon_clear(counter->state);
    free(counter->state);
}

static const struct coding wide_coding = {encode,     decode, class_sizes, complements, dead_ends,
                                          neighbours, list,   mark,        release};

void wide_coding_begin(struct counter *counter)
{
    counter->state = allocate(1, sizeof(struct canon));
    canon_init(counter->state, &counter->problem->board, &counter->group);
    counter->coding = &wide_coding;
    counter->key_size = counter->engine.words * sizeof(uint64_t);
}
