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
    WEIGHTING_COUNT = 3,
    LARGE_BOARD = 100,
    SPARSE_JUMPS = 40,    /* that touch one hole */
    SHARED_WORK = 100000, /* after which threads are worth starting */
};

/* A hole is worth its soft weight, less its distance from the goal and the square of that, less the
 * regret, each times one of these. No one mixture suits all problems, so they take turns. */
struct weighting {
    double soft, distance, square, regret, loneliness, wandering;
};

static const struct weighting USUAL_WEIGHTINGS[WEIGHTING_COUNT] = {
    {1, 0, 0.1, 1, 0, 0}, {1, 0, 0, 0.5, 0, 0}, {0.5, 0.5, 0.05, 1, 0, 0}};

/* A large board fails by leaving stragglers, so it is worth the time to look for lonely pegs. A
 * beam can weigh the choices in only one place at a time, so the jumps should keep together. */
static const struct weighting TIDY_WEIGHTINGS[WEIGHTING_COUNT] = {
    {0.5, 0.3, 0, 1, 1.5, 5}, {0.5, 1, 0, 1, 3, 5}, {0.5, 0.5, 0, 1, 2, 10}};

/* Where any pegs may be left over, all that matters is not to waste those that are needed. */
static const struct weighting THRIFTY_WEIGHTINGS[WEIGHTING_COUNT] = {
    {5, 0, 0, 0, 0, 0}, {30, 0, 0, 0, 0, 0}, {1.5, 0, 0, 1, 0, 0}};

struct attempt {
    const struct restarts *restarts;
    struct approach *approach;
    size_t width;
    struct evaluation evaluation;
    struct effort effort;
    atomic_bool *found;
    struct beam_result result;
};

static const struct weighting *weightings_for(const struct adjacency *adjacency,
                                              const struct task *task)
{
    if (only_asks_for_pegs(task))
        return THRIFTY_WEIGHTINGS;
    for (uint32_t hole = 0; hole < adjacency->board->hole_count; hole++)
        if (adjacency->touches.first[hole + 1] - adjacency->touches.first[hole] > SPARSE_JUMPS)
            return USUAL_WEIGHTINGS;
    return adjacency->board->hole_count < LARGE_BOARD ? USUAL_WEIGHTINGS : TIDY_WEIGHTINGS;
}

static bool add_approach(struct restarts *restarts, enum course_kind kind,
                         const struct engine *engine, const struct task *task)
{
    struct approach *approach = &restarts->approaches[restarts->approach_count];
    if (!course_init(&approach->course, kind, engine, task)) {
        course_clear(&approach->course);
        return false;
    }
    approach->regret = allocate(engine->board->hole_count, sizeof *approach->regret);
    restarts->approach_count++;
    return true;
}

void restarts_init(struct restarts *restarts, const struct engine *engine,
                   const struct group *group, const struct task *task)
{
    *restarts = (struct restarts){.group = group, .width = FIRST_WIDTH};
    adjacency_init(&restarts->adjacency, engine->board);
    if (weightings_for(&restarts->adjacency, task) == TIDY_WEIGHTINGS)
        adjacency_list_vicinities(&restarts->adjacency);
    play_init(&restarts->play, 1);
    add_approach(restarts, COURSE_FORWARD, engine, task);
}

void restarts_add_far_end(struct restarts *restarts, const uint64_t *class_of)
{
    const struct course *forward = &restarts->approaches[0].course;
    if (!add_approach(restarts, COURSE_DEMAND, forward->engine, forward->origin) &&
        add_approach(restarts, COURSE_BACKWARD, forward->engine, forward->origin))
        course_keep_class(&restarts->approaches[1].course, class_of);
}

void restarts_prune(struct restarts *restarts, const struct set *pagodas)
{
    for (size_t i = 0; i < restarts->approach_count; i++) {
        struct course *course = &restarts->approaches[i].course;
        while (course->pruner.count < pagodas->count && course->pruner.count < MOST_PAGODAS)
            course_prune(course, &course->pruner, set_key(pagodas, course->pruner.count));
    }
}

void restarts_clear(struct restarts *restarts)
{
    for (size_t i = 0; i < restarts->approach_count; i++) {
        course_clear(&restarts->approaches[i].course);
        free(restarts->approaches[i].soft);
        free(restarts->approaches[i].regret);
    }
    adjacency_clear(&restarts->adjacency);
    play_clear(&restarts->play);
}

/* Gives each part of the board that the goal has no peg in a free hole to gather round: at first
 * the most central, and later any, though mostly a central one. */
static void choose_centres(const struct adjacency *adjacency, const char *goal, size_t round,
                           uint32_t *distance)
{
    const uint32_t holes = adjacency->board->hole_count;
    double *merit = allocate(holes, sizeof *merit);
    uint32_t *part_of = allocate(holes, sizeof *part_of), *centre = allocate(holes, sizeof *centre);
    adjacency_centrality(adjacency, merit);
    board_parts(adjacency->board, part_of);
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

static uint32_t *goal_distances(const struct adjacency *adjacency, const char *goal, size_t round)
{
    const uint32_t holes = adjacency->board->hole_count;
    uint32_t *distance = allocate(holes, sizeof *distance);
    for (uint32_t hole = 0; hole < holes; hole++)
        distance[hole] = goal[hole] == MARK_PEG ? 0 : NO_HOLE;
    adjacency_spread(adjacency, distance);
    for (uint32_t hole = 0; hole < holes; hole++)
        if (distance[hole] == NO_HOLE) {
            choose_centres(adjacency, goal, round, distance);
            adjacency_spread(adjacency, distance);
        }
    return distance;
}

static void appraise(struct evaluation *evaluation, const struct adjacency *adjacency,
                     struct approach *approach, size_t round)
{
    const struct course *course = &approach->course;
    const uint32_t holes = adjacency->board->hole_count;
    double *worth = allocate(holes, sizeof *worth);
    if (!approach->soft) {
        positions_mean(worth, holes, course->seeds, course->seed_count, course->engine->words);
        approach->soft = allocate(holes, sizeof *approach->soft);
        soft_pagoda(approach->soft, course, adjacency, worth);
    }
    const struct weighting weighting =
        weightings_for(adjacency, course->origin)[round % WEIGHTING_COUNT];
    uint32_t *distance = goal_distances(adjacency, course->task.goal, round);
    for (uint32_t hole = 0; hole < holes; hole++)
        worth[hole] = weighting.soft * approach->soft[hole] -
                      weighting.regret * approach->regret[hole] -
                      (weighting.distance + weighting.square * distance[hole]) * distance[hole];
    evaluation_init(evaluation, adjacency, worth, weighting.loneliness);
    evaluation->wandering = (int32_t)(PAIR_SCORE * weighting.wandering);
    free(distance);
    free(worth);
}

/* False if the next attempt would not fit in the memory. */
static bool plan(struct restarts *restarts, struct attempt *attempt)
{
    attempt->restarts = restarts;
    attempt->approach = &restarts->approaches[restarts->attempts % restarts->approach_count];
    if (attempt->width > MAX_WIDTH ||
        attempt->width > attempt->effort.memory / beam_bytes(&attempt->approach->course))
        return false;
    appraise(&attempt->evaluation, &restarts->adjacency, attempt->approach,
             restarts->attempts++ / restarts->approach_count);
    restarts->at_width = attempt->width == restarts->width ? restarts->at_width + 1 : 1;
    restarts->width = attempt->width;
    return true;
}

static void run(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct attempt *attempt = (struct attempt *)context + index;
    beam_run(&attempt->result, &attempt->approach->course, attempt->restarts->group,
             &attempt->evaluation, attempt->width, &attempt->effort);
    if (attempt->result.at_goal)
        atomic_store(attempt->found, true);
}

static void review(struct restarts *restarts, struct attempt *attempt)
{
    struct beam_result *result = &attempt->result;
    const struct course *course = &attempt->approach->course;
    for (uint32_t hole = 0; hole < course->engine->board->hole_count; hole++) {
        const char mark = course->task.goal[hole];
        if (mark != MARK_FREE || course->task.least == course->task.most)
            attempt->approach->regret[hole] += result->last_pegs[hole] - (mark == MARK_PEG);
    }
    const bool longer =
        course->kind == COURSE_FORWARD && result->play.length > restarts->play.length;
    if (!restarts->found && (result->at_goal || longer)) {
        const struct play worse = restarts->play;
        restarts->play = result->play;
        result->play = worse;
    }
    restarts->found |= result->at_goal;
    restarts->finished |= result->at_goal || result->complete;
    restarts->work += result->work;
    beam_result_clear(result);
    evaluation_clear(&attempt->evaluation);
}

void restarts_step(struct restarts *restarts, const struct effort *effort)
{
    const unsigned threads = restarts->work < SHARED_WORK ? 1 : effort->threads;
    struct attempt *attempts = allocate(threads, sizeof *attempts);
    const size_t width =
        restarts->at_width < ATTEMPTS_TO_DOUBLE ? restarts->width : 2 * restarts->width;
    atomic_bool found = false;
    size_t count = 0;
    for (size_t memory = effort->memory; count < threads; count++) {
        struct attempt *attempt = &attempts[count];
        *attempt = (struct attempt){
            .width = width, .effort = effort_branch(effort, &found), .found = &found};
        attempt->effort.memory = memory;
        if (!plan(restarts, attempt))
            break;
        memory -= attempt->width * beam_bytes(&attempt->approach->course);
    }
    restarts->finished |= count == 0;
    parallel_for(threads, count, run, attempts);
    for (size_t i = 0; i < count; i++)
        review(restarts, &attempts[i]);
    free(attempts);
}
