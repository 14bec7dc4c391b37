#include "board/search/learner.h"

#include "base/tuning.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum {
    MOST_WEIGHTINGS = 1024,
    HEAVIEST = 64, /* times the gain */
    MOST_CHAINS = 1 << 28,
    MOST_STRIDE_BYTES = 1 << 27,
    BYTES_PER_TICK = 16, /* so that listing in vain costs less than the search */
};

void learner_init(struct learner *learner, const struct task *task, const struct group *group,
                  struct set *weightings)
{
    *learner = (struct learner){.task = task, .group = group, .weightings = weightings};
}

void learner_clear(struct learner *learner)
{
    equation_free(learner->equation);
    strides_clear(&learner->strides);
}

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static bool list_strides(struct learner *learner, uint64_t ticks, const struct effort *effort)
{
    const uint64_t chains = smaller(ticks, MOST_CHAINS);
    if (chains <= 2 * learner->too_few ||
        learner->task->problem->board.hole_count > MAX_NESTING) /* the kernel follows each run */
        return false;
    struct effort listing = *effort;
    listing.memory =
        smaller(smaller(effort->memory / 4, MOST_STRIDE_BYTES), BYTES_PER_TICK * chains);
    if (strides_init(&learner->strides, learner->task, chains, &listing))
        return true;
    strides_clear(&learner->strides);
    learner->too_few = chains;
    return false;
}

static bool get_ready(struct learner *learner, uint64_t ticks, const struct effort *effort)
{
    const struct board *board = &learner->task->problem->board;
    if (!learner->equation && !learner->counts_strides)
        learner->equation = equation_new(board);
    else if (!learner->equation && list_strides(learner, ticks, effort))
        learner->equation = equation_of_strides(board, &learner->strides, HEAVIEST);
    return learner->equation;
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
static void find_images(struct set *orbit, const struct group *group, const int64_t *weighting)
{
    set_init(orbit, group->hole_count + 1);
    int64_t *image = duplicate(weighting, orbit->width, sizeof *image);
    const size_t order = weighting[group->hole_count] ? 1 : group->order;
    for (size_t g = 0; g < order; g++) {
        for (uint32_t hole = 0; hole < group->hole_count; hole++)
            image[group_element(group, g)[hole]] = weighting[hole];
        set_add(orbit, image);
    }
    free(image);
}

/* Keeps a weighting and its images, and thins the sample, if they save more than they cost. The
 * first block of those with a gain is kept anyway, because it guides the beams. */
static bool adopt(struct learner *learner, const struct lesson *lesson, const int64_t *weighting,
                  struct layer *sample)
{
    const struct course *course = lesson->course;
    struct set orbit;
    find_images(&orbit, learner->group, weighting);
    struct pagoda_blocks pruner;
    pruner_init(&pruner, course->engine->board);
    for (size_t i = 0; i < orbit.count; i++)
        course_prune(course, &pruner, set_key(&orbit, i));
    struct layer left = {sample->count, duplicate(sample->positions, sample->count,
                                                  course->engine->words * sizeof(uint64_t))};
    layer_filter(&left, course, &pruner, lesson->left);

    const size_t known = learner->weightings->count;
    const bool pays =
        (sample->count - left.count) * (POSITION_COST + known) > orbit.count * sample->count ||
        (weighting[course->engine->board->hole_count] > 0 && known < BLOCK_PAGODAS);
    for (size_t i = 0; pays && i < orbit.count; i++)
        set_add(learner->weightings, set_key(&orbit, i));
    free(pays ? sample->positions : left.positions);
    if (pays)
        *sample = left;
    pruner_clear(&pruner);
    set_clear(&orbit);
    return pays;
}

/* One position, as the course sees it, blended with a little of the others: a weighting that is
 * best for the blend cuts off more of them. */
static void pose(double *pegs, const struct learner *learner, const struct course *course,
                 const struct layer *sample, size_t number)
{
    const uint32_t holes = course->engine->board->hole_count;
    const size_t words = course->engine->words;
    const double others = !learner->counts_strides ? PAGODA_BLEND : STRIDE_BLEND;
    positions_mean(pegs, holes, sample->positions, smaller(sample->count, LEARNER_BLENDED), words);
    for (uint32_t hole = 0; hole < holes; hole++) {
        const double peg =
            others * pegs[hole] +
            (1 - others) * position_has(sample->positions + number * words, hole, words);
        pegs[hole] = course->kind == COURSE_FORWARD ? peg : 1 - peg;
    }
}

static bool find_weighting(struct learner *learner, const struct course *course, const double *pegs,
                           int64_t *weighting, const struct effort *effort)
{
    const struct board *board = course->engine->board;
    int64_t *gain = &weighting[board->hole_count];
    if (!equation_solve(learner->equation, pegs, &course->task, effort))
        return false;
    if (!learner->counts_strides)
        return equation_pagoda(learner->equation, weighting) && pruner_takes(board, weighting);
    *gain = equation_round(learner->equation, STRIDE_WEIGHT, weighting, effort);
    *gain = *gain < STRIDE_WEIGHT ? STRIDE_WEIGHT : *gain;
    return *gain <= 2 * STRIDE_WEIGHT;
}

/* A pruner keeps a number for each weighting and each jump. */
static bool has_room(const struct learner *learner, const struct effort *effort)
{
    const size_t count = learner->weightings->count + learner->group->order;
    return count <= MOST_WEIGHTINGS &&
           count * learner->task->problem->board.jump_count * sizeof(int32_t) < effort->memory / 8;
}

void learner_study(struct learner *learner, const struct lesson *lesson,
                   const struct effort *effort)
{
    const uint32_t holes = learner->task->problem->board.hole_count;
    if (!get_ready(learner, lesson->all_ticks, effort))
        return;
    struct layer sample = draw_sample(learner, lesson);
    int64_t *weighting = allocate(holes + 1, sizeof *weighting);
    double *pegs = allocate(holes, sizeof *pegs);
    const uint64_t before = effort_ticks(effort);
    for (size_t next = 0, misses = 0, hits = 0;
         next < sample.count && misses < LEARNER_PATIENCE + PATIENCE_PER_HIT * hits &&
         has_room(learner, effort) && effort_ticks(effort) - before < lesson->ticks &&
         !effort_spent(effort);) {
        pose(pegs, learner, lesson->course, &sample, next);
        const size_t count = sample.count;
        const bool is_kept = find_weighting(learner, lesson->course, pegs, weighting, effort) &&
                             adopt(learner, lesson, weighting, &sample);
        effort_charge(effort, count * lesson->course->engine->words);
        hits += is_kept;
        misses += !is_kept;
        next += sample.count == count;
    }
    equation_park(learner->equation);
    free(pegs);
    free(weighting);
    free(sample.positions);
}
