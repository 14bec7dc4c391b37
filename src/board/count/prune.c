/* On the way to the winning positions, pagoda functions thin out each large level. */
#include "board/count/level.h"

#include "board/search/learner.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum {
    LARGE_LEVEL = 1 << 12, /* a smaller one costs less than a linear programme */
    SAMPLE = 1024,
    TICKS_PER_POSITION = 8, /* for learning */
    MOST_BLOCKS = 32,
};

struct thinning {
    enum direction direction;
    block (*sums)[2][HALF_VALUES]; /* for each block, the weight of each half of an inner part */
};

static struct layer draw_sample(const struct counter *counter, const struct level *level,
                                size_t size)
{
    const size_t words = counter->engine.words;
    struct layer sample = {SAMPLE, allocate(SAMPLE * words, sizeof(uint64_t))};
    for (size_t i = 0, bundle = 0, passed = 0; i < SAMPLE; i++) {
        const size_t number = i * size / SAMPLE;
        while (number >= passed + level->bundles[bundle].count)
            passed += level->bundles[bundle++].count;
        position_of_parts(counter, sample.positions + i * words,
                          (const uint64_t *)set_key(&level->outers, bundle),
                          inners_of(level->bundles[bundle])[number - passed]);
    }
    return sample;
}

static void learn(struct counter *counter, const struct level *level, size_t size,
                  struct course *course)
{
    const struct layer sample = draw_sample(counter, level, size);
    struct set pagodas;
    struct learner learner;
    struct effort effort = *counter->effort;
    effort.meter = &(struct meter){.limit = ANY_TICKS};
    set_init(&pagodas, counter->engine.board->hole_count + 1);
    learner_init(&learner, &counter->task, &counter->group, &pagodas);
    learner_study(&learner, &(struct lesson){course, sample, .ticks = TICKS_PER_POSITION * size},
                  &effort);
    for (size_t i = 0; i < pagodas.count && course->pruner.count < MOST_BLOCKS * BLOCK_PAGODAS; i++)
        course_prune(course, &course->pruner, set_key(&pagodas, i));
    learner_clear(&learner);
    set_clear(&pagodas);
    free(sample.positions);
}

static void tabulate(const struct thinning *thinning, const struct counter *counter)
{
    const struct pagoda_blocks *pruner = &counter->courses[thinning->direction].pruner;
    for (size_t b = 0; b < pruner->blocks; b++)
        for (uint32_t i = 0; i < counter->inner.count; i++) {
            block *table = thinning->sums[b][i / HALF_BITS];
            for (uint32_t bit = 1U << i % HALF_BITS, below = 0; below < bit; below++)
                table[bit + below] =
                    table[below] + pruner->weights[counter->inner.holes[i] * pruner->blocks + b];
        }
}

/* Going backward, the pagodas weigh complements. */
INLINE void thin(const struct visit *visit, size_t words)
{
    const struct thinning *thinning = visit->context;
    struct counter *counter = visit->counter;
    const struct course *course = &counter->courses[thinning->direction];
    const uint32_t flip = thinning->direction == FORWARD ? 0 : counter->inner.all;
    uint64_t *view = visit->bench->positions;
    block slack[MOST_BLOCKS];
    const struct pagoda_blocks pruner = course->pruner;
    course_view(course, view, visit->outer, words);
    for (size_t i = 0; i < words; i++)
        view[i] &= ~counter->inner.mask[i];
    pruner_slack(&pruner, view, slack, words);
    const uint32_t *inners = inners_of(*visit->bundle);
    uint32_t *kept = visit->bench->inners;
    size_t count = visit->bundle->count;
    for (size_t b = 0; b < pruner.blocks; b++, inners = kept) {
        const block *low = thinning->sums[b][0], *high = thinning->sums[b][1], outer = slack[b];
        const size_t before = count;
        count = 0;
        for (size_t i = 0; i < before; i++) {
            const uint32_t bits = (kept[count] = inners[i]) ^ flip;
            const block sum = outer + low[bits % HALF_VALUES] + high[bits / HALF_VALUES];
            count += !block_is_negative(&sum);
        }
    }
    if (count < visit->bundle->count)
        bundle_renew(counter, visit->bundle, kept, count, 0);
}
SPECIALISE(run_thin, thin)

static void visit_bundle(const struct visit *visit)
{
    if (visit->bundle->count > 0)
        run_thin(&visit->counter->engine, (void *)visit);
}

void level_prune(struct counter *counter, struct level *level, enum direction direction)
{
    struct course *course = &counter->courses[direction];
    const size_t size = level_size(level);
    if (counter_stopped(counter) || counter->request.unpruned || size < LARGE_LEVEL ||
        counter->task.stuck || counter->task.any_vacancy)
        return;
    if (course->pruner.count < MOST_BLOCKS * BLOCK_PAGODAS)
        learn(counter, level, size, course);
    if (course->pruner.count == 0)
        return;
    struct thinning thinning = {direction, allocate(course->pruner.blocks, sizeof *thinning.sums)};
    tabulate(&thinning, counter);
    level_visit(counter, level, size, visit_bundle, &thinning);
    free(thinning.sums);
}
