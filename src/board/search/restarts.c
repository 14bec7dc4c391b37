#include "board/search/restarts.h"

#include "base/parallel.h"
#include "base/random.h"
#include "board/search/soft_pagoda.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    FIRST_WIDTH = 8,
    ATTEMPTS_TO_DOUBLE = 2,
    MAX_WIDTH = 1 << 27,
    MOST_PAGODAS = 32,
    TASTE_COUNT = 3,
    LARGE_BOARD = 100,
    SPARSE_JUMPS = 40,    /* that touch one hole */
    SHARED_WORK = 100000, /* after which threads are worth starting */
};

/* A hole is worth its soft weight, less its distance from the goal and the square of that, less the
 * regret, each times one of these. No one mixture suits all problems, so they take turns. */
struct taste {
    double soft, distance, square, regret, loneliness, wandering;
};

static const struct taste USUAL_TASTES[TASTE_COUNT] = {
    {1, 0, 0.1, 1, 0, 0}, {1, 0, 0, 0.5, 0, 0}, {0.5, 0.5, 0.05, 1, 0, 0}};

/* A large board fails by leaving stragglers, so it is worth the time to look for lonely pegs. A
 * beam can weigh the choices in only one place at a time, so the jumps should keep together. */
static const struct taste TIDY_TASTES[TASTE_COUNT] = {
    {0.5, 0.3, 0, 1, 1.5, 5}, {0.5, 1, 0, 1, 3, 5}, {0.5, 0.5, 0, 1, 2, 10}};

/* Where any pegs may be left over, all that matters is not to waste those that are needed. */
static const struct taste THRIFTY_TASTES[TASTE_COUNT] = {
    {5, 0, 0, 0, 0, 0}, {30, 0, 0, 0, 0, 0}, {1.5, 0, 0, 1, 0, 0}};

struct attempt {
    const struct finder *finder;
    struct approach *approach;
    size_t width;
    struct judge judge;
    struct effort effort;
    atomic_bool *found;
    struct beam_result result;
};

static const struct taste *tastes_for(const struct terrain *terrain, const struct task *task)
{
    if (only_asks_for_pegs(task))
        return THRIFTY_TASTES;
    for (uint32_t hole = 0; hole < terrain->board->hole_count; hole++)
        if (terrain->touches.first[hole + 1] - terrain->touches.first[hole] > SPARSE_JUMPS)
            return USUAL_TASTES;
    return terrain->board->hole_count < LARGE_BOARD ? USUAL_TASTES : TIDY_TASTES;
}

static bool add_approach(struct finder *finder, enum course_kind kind, const struct engine *engine,
                         const struct task *task)
{
    struct approach *approach = &finder->approaches[finder->approach_count];
    if (!course_init(&approach->course, kind, engine, task)) {
        course_clear(&approach->course);
        return false;
    }
    approach->regret = allocate(engine->board->hole_count, sizeof *approach->regret);
    finder->approach_count++;
    return true;
}

void finder_init(struct finder *finder, const struct engine *engine, const struct group *group,
                 const struct task *task)
{
    *finder = (struct finder){.group = group, .width = FIRST_WIDTH};
    terrain_init(&finder->terrain, engine->board);
    if (tastes_for(&finder->terrain, task) == TIDY_TASTES)
        terrain_list_vicinities(&finder->terrain);
    play_init(&finder->play, 1);
    add_approach(finder, COURSE_FORWARD, engine, task);
}

void finder_add_far_end(struct finder *finder, const uint64_t *class_of)
{
    const struct course *forward = &finder->approaches[0].course;
    if (!add_approach(finder, COURSE_DEMAND, forward->engine, forward->origin) &&
        add_approach(finder, COURSE_BACKWARD, forward->engine, forward->origin))
        course_keep_class(&finder->approaches[1].course, class_of);
}

void finder_prune(struct finder *finder, const struct set *pagodas)
{
    for (size_t i = 0; i < finder->approach_count; i++) {
        struct course *course = &finder->approaches[i].course;
        while (course->pruner.count < pagodas->count && course->pruner.count < MOST_PAGODAS)
            course_prune(course, &course->pruner, set_key(pagodas, course->pruner.count));
    }
}

void finder_clear(struct finder *finder)
{
    for (size_t i = 0; i < finder->approach_count; i++) {
        course_clear(&finder->approaches[i].course);
        free(finder->approaches[i].soft);
        free(finder->approaches[i].regret);
    }
    terrain_clear(&finder->terrain);
    play_clear(&finder->play);
}

/* Gives each part of the board that the goal has no peg in a free hole to gather round: at first
 * the most central, and later any, though mostly a central one. */
static void choose_centres(const struct terrain *terrain, const char *goal, size_t round,
                           uint32_t *distance)
{
    const uint32_t holes = terrain->board->hole_count;
    double *merit = allocate(holes, sizeof *merit);
    uint32_t *part_of = allocate(holes, sizeof *part_of), *centre = allocate(holes, sizeof *centre);
    terrain_centrality(terrain, merit);
    board_parts(terrain->board, part_of);
    struct random random = {round};
    for (uint32_t hole = 0; hole < holes; hole++) {
        const double luck = round == 0 ? 1 : 1 + random_below(&random, 1000);
        merit[hole] *= goal[hole] == MARK_FREE ? luck * luck : 0;
        if (part_of[hole] == hole || merit[hole] > merit[centre[part_of[hole]]])
            centre[part_of[hole]] = hole;
    }
    for (uint32_t hole = 0; hole < holes; hole++)
        if (part_of[hole] == hole && distance[centre[hole]] == NO_HOLE)
            distance[centre[hole]] = 0;
    free(centre);
    free(part_of);
    free(merit);
}

static uint32_t *goal_distances(const struct terrain *terrain, const char *goal, size_t round)
{
    const uint32_t holes = terrain->board->hole_count;
    uint32_t *distance = allocate(holes, sizeof *distance);
    for (uint32_t hole = 0; hole < holes; hole++)
        distance[hole] = goal[hole] == MARK_PEG ? 0 : NO_HOLE;
    terrain_spread(terrain, distance);
    for (uint32_t hole = 0; hole < holes; hole++)
        if (distance[hole] == NO_HOLE) {
            choose_centres(terrain, goal, round, distance);
            terrain_spread(terrain, distance);
        }
    return distance;
}

static void appraise(struct judge *judge, const struct terrain *terrain, struct approach *approach,
                     size_t round)
{
    const struct course *course = &approach->course;
    const uint32_t holes = terrain->board->hole_count;
    double *worth = allocate(holes, sizeof *worth);
    if (!approach->soft) {
        positions_mean(worth, holes, course->seeds, course->seed_count, course->engine->words);
        approach->soft = allocate(holes, sizeof *approach->soft);
        soft_pagoda(approach->soft, course, terrain, worth);
    }
    const struct taste taste = tastes_for(terrain, course->origin)[round % TASTE_COUNT];
    uint32_t *distance = goal_distances(terrain, course->task.goal, round);
    for (uint32_t hole = 0; hole < holes; hole++)
        worth[hole] = taste.soft * approach->soft[hole] - taste.regret * approach->regret[hole] -
                      (taste.distance + taste.square * distance[hole]) * distance[hole];
    judge_init(judge, terrain, worth, taste.loneliness);
    judge->wandering = (int32_t)(PAIR_SCORE * taste.wandering);
    free(distance);
    free(worth);
}

/* False if the next attempt would not fit in the memory. */
static bool plan(struct finder *finder, struct attempt *attempt)
{
    attempt->finder = finder;
    attempt->approach = &finder->approaches[finder->attempts % finder->approach_count];
    if (attempt->width > MAX_WIDTH ||
        attempt->width > attempt->effort.memory / beam_bytes(&attempt->approach->course))
        return false;
    appraise(&attempt->judge, &finder->terrain, attempt->approach,
             finder->attempts++ / finder->approach_count);
    finder->at_width = attempt->width == finder->width ? finder->at_width + 1 : 1;
    finder->width = attempt->width;
    return true;
}

static void run(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct attempt *attempt = (struct attempt *)context + index;
    beam_run(&attempt->result, &attempt->approach->course, attempt->finder->group, &attempt->judge,
             attempt->width, &attempt->effort);
    if (attempt->result.at_goal)
        atomic_store(attempt->found, true);
}

static void review(struct finder *finder, struct attempt *attempt)
{
    struct beam_result *result = &attempt->result;
    const struct course *course = &attempt->approach->course;
    for (uint32_t hole = 0; hole < course->engine->board->hole_count; hole++) {
        const char mark = course->task.goal[hole];
        if (mark != MARK_FREE || course->task.least == course->task.most)
            attempt->approach->regret[hole] += result->last_pegs[hole] - (mark == MARK_PEG);
    }
    const bool longer = course->kind == COURSE_FORWARD && result->play.length > finder->play.length;
    if (!finder->found && (result->at_goal || longer)) {
        const struct play worse = finder->play;
        finder->play = result->play;
        result->play = worse;
    }
    finder->found |= result->at_goal;
    finder->finished |= result->at_goal || result->complete;
    finder->work += result->work;
    beam_result_clear(result);
    judge_clear(&attempt->judge);
}

void finder_step(struct finder *finder, const struct effort *effort)
{
    const unsigned threads = finder->work < SHARED_WORK ? 1 : effort->threads;
    struct attempt *attempts = allocate(threads, sizeof *attempts);
    const size_t width = finder->at_width < ATTEMPTS_TO_DOUBLE ? finder->width : 2 * finder->width;
    atomic_bool found = false;
    size_t count = 0;
    for (size_t memory = effort->memory; count < threads; count++) {
        struct attempt *attempt = &attempts[count];
        *attempt = (struct attempt){
            .width = width, .effort = effort_branch(effort, &found), .found = &found};
        attempt->effort.memory = memory;
        if (!plan(finder, attempt))
            break;
        memory -= attempt->width * beam_bytes(&attempt->approach->course);
    }
    finder->finished |= count == 0;
    parallel_for(threads, count, run, attempts);
    for (size_t i = 0; i < count; i++)
        review(finder, &attempts[i]);
    free(attempts);
}
