/* On the way to the winning positions, pagoda functions thin out each large level. */
#include "board/count/level.h"

#include "board/search/learner.h"
#include "kernel/memory.h"

#include <limits.h>
#include <stdlib.h>

enum {
    LARGE_LEVEL = 1 << 12, /* a smaller one costs less than a linear programme */
    SAMPLE = 1024,
    TICKS_PER_KEY = 8, /* for learning */
    MOST_BLOCKS = 32,
};

struct thinning {
    const struct counter *counter;
    enum direction direction;
    const struct batch *batch;
    bool *marks;

    /* The slack that each value of each byte of a position adds, block after block. */
    size_t bytes, blocks;
    block *sums;
};

/* The positions of some keys, as the course in this direction sees them. */
static void decode_for(const struct counter *counter, enum direction direction, struct level keys,
                       uint64_t *positions)
{
    const size_t words = counter->engine.words;
    counter->coding->decode(counter, keys, positions);
    for (size_t i = 0; direction == BACKWARD && i < keys.count; i++)
        engine_complement(&counter->engine, positions + i * words, positions + i * words, words);
}

static void learn(struct counter *counter, struct level level, enum direction direction)
{
    const size_t words = counter->engine.words;
    struct course *course = &counter->courses[direction];
    struct layer sample = {SAMPLE, allocate(SAMPLE * words, sizeof(uint64_t))};
    for (size_t i = 0; i < SAMPLE; i++) {
        void *key = level_key(counter, level, i * level.count / SAMPLE);
        counter->coding->decode(counter, (struct level){level.pegs, .count = 1, .keys = key},
                                sample.positions + i * words);
    }
    struct set pagodas;
    struct learner learner;
    struct effort effort = *counter->effort;
    effort.meter = &(struct meter){.limit = ANY_TICKS};
    set_init(&pagodas, counter->engine.board->hole_count + 1);
    learner_init(&learner, &counter->task, &counter->group, &pagodas);
    learner_study(&learner, &(struct lesson){course, sample, .ticks = TICKS_PER_KEY * level.count},
                  &effort);
    for (size_t i = 0; i < pagodas.count; i++)
        course_prune(course, &course->pruner, set_key(&pagodas, i));
    learner_clear(&learner);
    set_clear(&pagodas);
    free(sample.positions);
}

static void tabulate(const struct thinning *thinning, const struct pagoda_blocks *pruner)
{
    for (size_t b = 0; b < pruner->blocks; b++) {
        block *sums = thinning->sums + b * thinning->bytes * BYTE_VALUES;
        sums[0] = -pruner->floors[b];
        for (size_t hole = 0; hole < pruner->board->hole_count; hole++) {
            block *row = sums + hole / CHAR_BIT * BYTE_VALUES;
            const size_t bit = (size_t)1 << hole % CHAR_BIT;
            for (size_t below = 0; below < bit; below++)
                row[bit + below] = row[below] + pruner->weights[hole * pruner->blocks + b];
        }
    }
}

INLINE void mark_allowed(const struct thinning *job, size_t words)
{
    const struct thinning thinning = *job;
    const struct batch batch = *job->batch;
    for (size_t i = 0; i < batch.level.count; i++) {
        const uint64_t *position = batch.spare + i * words;
        const block *row = thinning.sums;
        block signs = {0};
        for (size_t b = 0; b < thinning.blocks; b++) {
            block slack = {0};
            uint64_t rest = *position;
            for (size_t byte = 0; byte < thinning.bytes; byte++, row += BYTE_VALUES) {
                if (words > 1 && byte % sizeof rest == 0)
                    rest = position[byte / sizeof rest];
                slack += row[rest % BYTE_VALUES];
                rest /= BYTE_VALUES;
            }
            signs |= slack;
        }
        thinning.marks[batch.first + i] = !block_is_negative(&signs);
    }
}
SPECIALISE(run_mark_allowed, mark_allowed)

static void thin_batch(void *context, const struct batch *batch)
{
    struct thinning thinning = *(const struct thinning *)context;
    thinning.batch = batch;
    decode_for(thinning.counter, thinning.direction, batch->level, batch->spare);
    run_mark_allowed(&thinning.counter->engine, &thinning);
}

void level_prune(struct counter *counter, struct level *level, enum direction direction)
{
    const struct pagoda_blocks *pruner = &counter->courses[direction].pruner;
    const size_t count = level->count;
    if (counter->request.unpruned || count < LARGE_LEVEL || counter->task.stuck ||
        counter->task.any_vacancy)
        return;
    if (pruner->blocks < MOST_BLOCKS)
        learn(counter, *level, direction);
    if (pruner->count == 0)
        return;
    struct thinning thinning = {counter, direction, .marks = counter_take(counter, count),
                                .bytes = (pruner->board->hole_count + CHAR_BIT - 1) / CHAR_BIT,
                                .blocks = pruner->blocks};
    const size_t table_bytes = thinning.blocks * thinning.bytes * BYTE_VALUES * sizeof(block);
    thinning.sums = counter_take(counter, table_bytes);
    if (thinning.sums)
        tabulate(&thinning, pruner);
    level_for_batches(counter, *level, thin_batch, &thinning);
    level_keep(counter, level, thinning.marks);
    counter_give_back(counter, thinning.sums, table_bytes);
    counter_give_back(counter, thinning.marks, count);
}
