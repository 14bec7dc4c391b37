#include "board/search/meeting.h"

#include "base/parallel.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum { BATCH_WORDS = MAX_WORDS };

/* A jump that leads to `position` from one whose form is in `layer`. There must be one. */
static uint32_t jump_into(const struct frontier *side, const struct layer *layer,
                          const uint64_t *position)
{
    const struct engine *engine = side->course->engine;
    const size_t words = engine->words;
    uint32_t *jumps = allocate(engine->board->jump_count, sizeof *jumps);
    uint64_t *images = allocate(side->canon->order * words, sizeof *images), form[MAX_WORDS];
    engine_complement(engine, form, position, words);
    const size_t count = engine_jumps(engine, form, jumps, words);
    canon_images(side->canon, position, images, words);

    struct set forms; /* numbered like the jumps that are kept */
    set_init(&forms, words);
    for (size_t i = 0; i < count; i++) {
        canon_after(side->canon, images, jumps[i], form, words);
        const uint32_t jump = jumps[i];
        jumps[set_add(&forms, (const int64_t *)form)] = jump;
    }
    size_t number = SET_ABSENT;
    for (const uint64_t *parent = layer->positions; number == SET_ABSENT; parent += words)
        number = set_find(&forms, (const int64_t *)parent);
    const uint32_t jump = jumps[number];
    set_clear(&forms);
    free(images);
    free(jumps);
    return jump;
}

/* Appends the jumps between a seed and a position whose form is in the layer at `depth`. */
static void trace(const struct frontier *side, size_t depth, const uint64_t *end, struct play *play)
{
    const struct engine *engine = side->course->engine;
    uint32_t *jumps = allocate(depth, sizeof *jumps);
    uint64_t position[MAX_WORDS];
    position_copy(position, end, engine->words);
    for (size_t i = 0; i < depth; i++) {
        jumps[i] = jump_into(side, &side->layers[depth - 1 - i], position);
        position_jump(position, engine->board->jumps[jumps[i]], engine->words);
    }
    course_append(side->course, play, jumps, depth);
    free(jumps);
}

bool side_meets_goal(const struct frontier *side, struct play *play)
{
    const size_t words = side->course->engine->words;
    const struct layer *layer = &side->layers[side->depth];
    for (size_t i = 0; i < layer->count; i++)
        if (course_is_goal(side->course, layer->positions + i * words, words)) {
            trace(side, side->depth, layer->positions + i * words, play);
            return true;
        }
    return false;
}

struct probe {
    const struct frontier *forward;
    const struct effort *effort;
    struct position_set front;
    const struct layer *layer; /* of the backward side */
    _Atomic(const uint64_t *) found;
};

struct probe_chunk {
    struct probe *probe;
    struct layer layer;
};

INLINE void probe_body(const struct probe_chunk *chunk, size_t words)
{
    struct probe *probe = chunk->probe;
    const struct canon *canon = probe->forward->canon;
    uint64_t *images = allocate(canon->order * words, sizeof *images);
    uint64_t forms[BATCH_WORDS], complement[MAX_WORDS];
    const size_t end = chunk->layer.count;
    for (size_t first = 0, count; first < end; first += count) {
        const uint64_t *batch = chunk->layer.positions + first * words;
        count = end - first < BATCH_WORDS / words ? end - first : BATCH_WORDS / words;
        for (size_t i = 0; i < count; i++) {
            engine_complement(probe->forward->course->engine, complement, batch + i * words, words);
            canon_form(canon, complement, images, forms + i * words, words);
            position_set_prefetch(&probe->front, forms + i * words, words);
        }
        for (size_t i = 0; i < count; i++)
            if (position_set_has(&probe->front, forms + i * words, words))
                atomic_store(&probe->found, batch + i * words);
    }
    free(images);
}
SPECIALISE(probe_chunk, probe_body)

static void probe_job(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct probe *probe = context;
    const struct engine *engine = probe->forward->course->engine;
    if (!atomic_load(&probe->found) && !effort_spent(probe->effort))
        probe_chunk(engine,
                    &(struct probe_chunk){probe, layer_chunk(probe->layer, index, engine->words)});
}

enum meeting sides_meet(const struct frontier *forward, const struct frontier *backward,
                        struct play *play, const struct effort *effort)
{
    const struct engine *engine = forward->course->engine;
    const struct layer *front = &forward->layers[forward->depth];
    struct probe probe = {.forward = forward, .effort = effort};
    position_set_init(&probe.front, engine->words, forward->allowance);
    if (!position_set_add_all(&probe.front, front->positions, front->count))
        return MEETING_STOPPED;

    /* Only goals of different sizes can put the front's number of pegs in an earlier layer. */
    const struct range extra = task_extra_pegs(forward->course->origin);
    size_t depth = extra.low == extra.high ? backward->depth : 0;
    for (; depth <= backward->depth && !probe.found; depth++) {
        probe.layer = &backward->layers[depth];
        parallel_for(effort->threads, layer_chunk_count(probe.layer, engine->words), probe_job,
                     &probe);
    }
    position_set_clear(&probe.front);
    if (!probe.found)
        return effort_spent(effort) ? MEETING_STOPPED : MEETING_NONE;

    uint64_t position[MAX_WORDS] = {0};
    engine_complement(engine, position, probe.found, engine->words);
    trace(forward, forward->depth, position, play);
    trace(backward, depth - 1, probe.found, play);
    return MEETING_FOUND;
}
