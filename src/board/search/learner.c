#include "board/search/learner.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum {
    SAMPLE = 1024,
    CALL_WORK = 2000,   /* for a linear programme, beside its iterations */
    POSITION_COST = 60, /* of enumerating a position, in tests against one pagoda */
    PATIENCE = 8,       /* positions that may teach nothing */
    PATIENCE_PER_HIT = 4,
    MAX_PAGODAS = 512,
};

void learner_init(struct learner *learner, const struct board *board, const struct group *group)
{
    *learner = (struct learner){.board = board, .group = group};
    set_init(&learner->pagodas, board->hole_count);
}

void learner_clear(struct learner *learner)
{
    separator_free(learner->separator);
    set_clear(&learner->pagodas);
}

static struct layer draw_sample(struct learner *learner, const struct layer *positions,
                                size_t words)
{
    const size_t count = positions->count < SAMPLE ? positions->count : SAMPLE;
    const struct layer sample = {count, allocate(count * words, sizeof(uint64_t))};
    for (size_t i = 0; i < count; i++) {
        const size_t place = random_below(&learner->random, (uint32_t)i + 1);
        position_copy(sample.positions + i * words, sample.positions + place * words, words);
        position_copy(sample.positions + place * words,
                      positions->positions + i * positions->count / count * words, words);
    }
    return sample;
}

static void add_images(struct set *pagodas, const struct group *group, const int64_t *weights)
{
    int64_t *image = allocate(group->hole_count, sizeof *image);
    for (size_t g = 0; g < group->order; g++) {
        for (uint32_t hole = 0; hole < group->hole_count; hole++)
            image[group_element(group, g)[hole]] = weights[hole];
        set_add(pagodas, image);
    }
    free(image);
}

/* Keeps a weighting and its images, and thins the sample, if they save more than they cost. */
static bool adopt(struct learner *learner, const struct course *course, const int64_t *weights,
                  struct layer *sample)
{
    struct set orbit;
    set_init(&orbit, learner->board->hole_count);
    add_images(&orbit, learner->group, weights);
    struct pagoda_blocks pruner;
    pruner_init(&pruner, learner->board);
    for (size_t i = 0; i < orbit.count; i++)
        course_prune(course, &pruner, set_key(&orbit, i));
    struct layer left = {sample->count, duplicate(sample->positions, sample->count,
                                                  course->engine->words * sizeof(uint64_t))};
    layer_filter(&left, course->engine, &pruner, 1);

    const size_t known = learner->pagodas.count;
    const bool pays =
        (sample->count - left.count) * (POSITION_COST + known) > orbit.count * sample->count &&
        known + orbit.count <= MAX_PAGODAS;
    if (pays)
        add_images(&learner->pagodas, learner->group, weights);
    free(pays ? sample->positions : left.positions);
    if (pays)
        *sample = left;
    pruner_clear(&pruner);
    set_clear(&orbit);
    return pays;
}

void learner_study(struct learner *learner, const struct course *course,
                   const struct layer *positions, uint64_t work, const struct effort *effort)
{
    const struct board *board = learner->board;
    const size_t words = course->engine->words;
    if (!learner->separator)
        learner->separator = separator_new(board);
    struct layer sample = draw_sample(learner, positions, words);
    struct task task;
    task_copy(&task, &course->task);
    int64_t *weights = allocate(board->hole_count, sizeof *weights);

    const uint64_t before = learner->work;
    for (size_t next = 0, misses = 0, hits = 0;
         next < sample.count && misses < PATIENCE + PATIENCE_PER_HIT * hits &&
         learner->work - before < work && !effort_spent(effort);) {
        position_to_marks(task.start, board->hole_count, sample.positions + next * words);
        const uint64_t iterations = separator_work(learner->separator);
        const bool found = separator_find(learner->separator, &task, weights, effort);
        learner->work += CALL_WORK * words +
                         (separator_work(learner->separator) - iterations) * board->jump_count;
        if (found && pruner_takes(board, weights) && adopt(learner, course, weights, &sample)) {
            hits++;
        } else {
            misses++;
            next++;
        }
    }
    free(weights);
    task_clear(&task);
    free(sample.positions);
}
