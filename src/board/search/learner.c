#include "board/search/learner.h"

#include "base/tuning.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_WEIGHTINGS = 1024 };

struct tutor {
    struct state_equation *equation; /* NULL until it is first needed */
    struct partitioner partitioner;
};

/* Threads solve their programmes side by side, and take turns with the rest. */
struct study {
    struct learner *learner;
    const struct lesson *lesson;
    const struct effort *effort;
    pthread_mutex_t lock;
    struct layer sample;
    size_t drawn, next, hits, misses;
    uint64_t began, earned; /* in ticks */
};

void learner_init(struct learner *learner, const struct task *task, const struct group *group,
                  struct set *weightings)
{
    *learner = (struct learner){.task = task, .group = group, .weightings = weightings};
}

void learner_clear(struct learner *learner)
{
    for (size_t i = 0; i < learner->tutor_count; i++) {
        equation_free(learner->tutors[i].equation);
        partitioner_clear(&learner->tutors[i].partitioner);
    }
    free(learner->tutors);
    learner->tutors = NULL;
    learner->tutor_count = 0;
}

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* Evenly spread, and in a random order. */
static struct layer draw_sample(struct learner *learner, const struct lesson *lesson)
{
    const struct layer *all = &lesson->positions;
    const size_t words = lesson->course->engine->words, count = smaller(all->count, LEARNER_SAMPLE);
    struct layer sample = {count, allocate(count * words, sizeof(uint64_t))};
    for (size_t i = 0; i < count; i++) {
        const size_t place = random_below(&learner->random, (uint32_t)i + 1);
        position_copy(sample.positions + i * words, sample.positions + place * words, words);
        position_copy(sample.positions + place * words,
                      all->positions + i * all->count / count * words, words);
    }
    layer_filter(&sample, lesson->course, &lesson->course->pruner, lesson->left);
    return sample;
}

/* Initialises `orbit` as the images of a weighting that are to be kept with it. One with a gain is
 * tested along every move, where its images cost more than they save. */
static void find_images(struct set *orbit, const struct learner *learner, const int64_t *weighting)
{
    const struct group *group = learner->group;
    set_init(orbit, learner->weightings->width);
    int64_t *image = duplicate(weighting, orbit->width, sizeof *image);
    const size_t order = weighting[group->hole_count] ? 1 : group->order;
    for (size_t g = 0; g < order; g++) {
        for (uint32_t hole = 0; hole < group->hole_count; hole++)
            image[group_element(group, g)[hole]] = weighting[hole];
        set_add(orbit, image);
    }
    free(image);
}

/* Keeps the images of a weighting, and thins the sample, if they save more than they cost. A
 * course's first one with a gain is kept anyway, because it guides the beams. */
static bool adopt(struct study *study, const struct set *orbit, const struct pagoda_blocks *pruner)
{
    const struct course *course = study->lesson->course;
    struct set *weightings = study->learner->weightings;
    struct layer *sample = &study->sample;
    struct layer left = {sample->count, duplicate(sample->positions, sample->count,
                                                  course->engine->words * sizeof(uint64_t))};
    layer_filter(&left, course, pruner, study->lesson->left);
    effort_charge(study->effort, sample->count * course->engine->words);
    const size_t cut = sample->count - left.count;
    const bool pays =
        cut * (POSITION_COST + weightings->count) > orbit->count * sample->count ||
        (study->learner->counts_strides && course->pruner.count == 0 && study->hits == 0);
    for (size_t i = 0; pays && i < orbit->count; i++)
        set_add(weightings, set_key(orbit, i));
    free(pays ? sample->positions : left.positions);
    if (pays) {
        *sample = left;
        study->earned += study->lesson->reward * cut / study->drawn;
    }
    return pays;
}

/* The next position, blended with a little of the others: a weighting that is best for the blend
 * cuts off more of them. */
static void blend(struct study *study, struct mixture *mixture)
{
    const struct course *course = mixture->course;
    const struct layer *sample = &study->sample;
    const size_t words = course->engine->words,
                 count = smaller(sample->count,
                                 study->learner->partition ? PATHS_BLENDED : LEARNER_BLENDED);
    const double others = study->learner->counts_strides ? STRIDE_BLEND : PAGODA_BLEND;
    uint64_t *positions = mixture->positions.positions;
    mixture->positions.count = count + 1;
    position_copy(positions, sample->positions, count * words);
    position_copy(positions + count * words, sample->positions + study->next++ * words, words);
    for (size_t k = 0; k <= count; k++)
        mixture->shares[k] = k < count ? others / (double)count : 1 - others;
    positions_mean(mixture->pegs, course->engine->board->hole_count, positions, count, words);
    for (uint32_t hole = 0; hole < course->engine->board->hole_count; hole++) {
        const double peg = others * mixture->pegs[hole] +
                           (1 - others) * position_has(positions + count * words, hole, words);
        mixture->pegs[hole] = course->kind == COURSE_FORWARD ? peg : 1 - peg;
    }
}

static bool find_weighting(const struct learner *learner, struct tutor *tutor,
                           const struct mixture *mixture, int64_t *weighting,
                           const struct effort *effort)
{
    const struct board *board = mixture->course->engine->board;
    int64_t *gain = &weighting[board->hole_count];
    if (learner->partition)
        return partition_find(learner->partition, &tutor->partitioner, mixture, weighting, effort) >
               -INFINITY;
    if (!tutor->equation)
        tutor->equation =
            learner->counts_strides ? equation_of_jumps(board, HEAVIEST_HOLE) : equation_new(board);
    if (!equation_solve(tutor->equation, mixture->pegs, &mixture->course->task, effort))
        return false;
    if (!learner->counts_strides)
        return equation_pagoda(tutor->equation, weighting);
    *gain = equation_round(tutor->equation, STRIDE_WEIGHT, weighting);
    *gain = *gain < STRIDE_WEIGHT ? STRIDE_WEIGHT : *gain;
    return *gain <= 2 * STRIDE_WEIGHT;
}

/* A pruner keeps a number for each weighting and each jump or entry. */
static bool is_worth_more(const struct study *study)
{
    const struct course *course = study->lesson->course;
    const size_t count = study->learner->weightings->count + study->learner->group->order,
                 each = course->engine->board->jump_count +
                        (course->cover ? course->cover->entry_count : 0);
    return study->next < study->sample.count &&
           study->misses < LEARNER_PATIENCE + PATIENCE_PER_HIT * study->hits &&
           count <= MOST_WEIGHTINGS && count * each * sizeof(int32_t) < study->effort->memory / 8 &&
           effort_ticks(study->effort) - study->began < study->lesson->ticks + study->earned &&
           !effort_spent(study->effort);
}

/* Called with the lock, which it gives up meanwhile. */
static bool try_mixture(struct study *study, struct tutor *tutor, const struct mixture *mixture)
{
    const struct course *course = mixture->course;
    int64_t *weighting = allocate(study->learner->weightings->width, sizeof *weighting);
    struct set orbit = {0};
    struct pagoda_blocks pruner;
    pruner_init(&pruner, course->engine->board);
    pthread_mutex_unlock(&study->lock);
    if (find_weighting(study->learner, tutor, mixture, weighting, study->effort) &&
        pruner_takes(course->engine->board, weighting))
        find_images(&orbit, study->learner, weighting);
    for (size_t i = 0; i < orbit.count; i++)
        course_prune(course, &pruner, set_key(&orbit, i));
    for (size_t k = 0; course->cover && k < course->cover->count; k++)
        effort_charge(study->effort, 2 * window_ticks(&course->cover->windows[k]));
    pthread_mutex_lock(&study->lock);
    const bool is_kept = orbit.count > 0 && adopt(study, &orbit, &pruner);
    pruner_clear(&pruner);
    set_clear(&orbit);
    free(weighting);
    return is_kept;
}

static void take_lesson(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct study *study = context;
    struct tutor *tutor = &study->learner->tutors[index];
    const struct engine *engine = study->lesson->course->engine;
    const size_t most = 1 + LEARNER_BLENDED + PATHS_BLENDED;
    struct mixture mixture = {study->lesson->course,
                              {0, allocate(most * engine->words, sizeof(uint64_t))},
                              allocate(most, sizeof(double)),
                              allocate(engine->board->hole_count, sizeof(double)),
                              study->lesson->is_worth_paths};
    pthread_mutex_lock(&study->lock);
    while (is_worth_more(study)) {
        blend(study, &mixture);
        const bool is_kept = try_mixture(study, tutor, &mixture);
        study->hits += is_kept;
        study->misses += !is_kept;
    }
    pthread_mutex_unlock(&study->lock);
    if (tutor->partitioner.plain)
        program_park(tutor->partitioner.plain);
    if (tutor->equation)
        equation_park(tutor->equation);
    free(mixture.positions.positions);
    free(mixture.shares);
    free(mixture.pegs);
}

uint64_t learner_study(struct learner *learner, const struct lesson *lesson,
                       const struct effort *effort)
{
    struct study study = {learner, lesson, effort, .sample = draw_sample(learner, lesson),
                          .began = effort_ticks(effort)};
    const unsigned threads = (unsigned)smaller(effort->threads, 1 + lesson->ticks / SHARED_TICKS);
    for (; learner->tutor_count < threads; learner->tutor_count++) {
        learner->tutors = grow(learner->tutors, learner->tutor_count, sizeof *learner->tutors);
        learner->tutors[learner->tutor_count] = (struct tutor){0};
    }
    study.drawn = study.sample.count;
    pthread_mutex_init(&study.lock, NULL);
    parallel_for(threads, threads, take_lesson, &study);
    pthread_mutex_destroy(&study.lock);
    free(study.sample.positions);
    return study.earned;
}
