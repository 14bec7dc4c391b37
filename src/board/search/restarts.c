/* Looks for a play with ever wider beams, from either end in turn and with changing evaluations.
 * Where pegs are counted, it keeps the play that comes furthest. */
#include "board/methods.h"

#include "base/random.h"
#include "base/tuning.h"
#include "board/refute/colouring.h"
#include "board/search/beam.h"
#include "board/search/soft_pagoda.h"
#include "board/search/space.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_WIDTH = 1 << 27,
    MIXTURE_COUNT = 3,
};

/* A hole is worth its soft weight, less its distance from the goal and the square of that, less the
 * regret, each times one of these. No one mixture suits all problems, so they take turns. */
struct mixture {
    double soft, distance, square, regret, loneliness, wandering;
};

static const struct mixture USUAL_MIXTURES[MIXTURE_COUNT] = {
    {1, 0, 0.1, 1, 0, 0}, {1, 0, 0, 0.5, 0, 0}, {0.5, 0.5, 0.05, 1, 0, 0}};

/* A large board fails by leaving stragglers, so it is worth the time to look for lonely pegs. A
 * beam can weigh the choices in only one place at a time, so the jumps should keep together. */
static const struct mixture TIDY_MIXTURES[MIXTURE_COUNT] = {
    {0.5, 0.3, 0, 1, 1.5, 5}, {0.5, 1, 0, 1, 3, 5}, {0.5, 0.5, 0, 1, 2, 10}};

/* Where any pegs may be left over, all that matters is not to waste those that are needed. */
static const struct mixture THRIFTY_MIXTURES[MIXTURE_COUNT] = {
    {5, 0, 0, 0, 0, 0}, {30, 0, 0, 0, 0, 0}, {1.5, 0, 0, 1, 0, 0}};

/* On long paths between a few junctions, the last peg can end in few places, and a pull towards any
 * other strands pegs. */
static const struct mixture STRINGY_MIXTURES[MIXTURE_COUNT] = {
    {0.5, 0, 0, 0.5, 0, 0}, {0.25, 0, 0, 0.3, 1, 5}, {0, 0, 0, 0, 0, 0}};

/* What is known about the holes on one course. */
struct approach {
    struct course course;
    double *soft;   /* its soft pagoda, once it has been tried */
    double *regret; /* how often a peg was wrongly left, or missing, where its beams ended */
};

struct restarts {
    struct task task; /* has the same solutions as the subproblem, or leaves its fewest pegs */
    struct engine engine;
    struct group group;
    struct adjacency adjacency;
    size_t approach_count;
    struct approach approaches[2];

    size_t attempts;
    size_t width, at_width; /* that of the last one, and how many have had it */
    uint64_t ticks;
};

struct attempt {
    const struct restarts *restarts;
    struct approach *approach;
    size_t width;
    struct evaluation evaluation;
    struct effort effort;
    atomic_bool *found;
    struct beam_result result;
};

/* It has a cycle, but hardly more edges than vertices. */
static bool is_stringy(const struct board *board)
{
    return board->kind == BOARD_EDGES && board->line_count >= board->hole_count &&
           (double)board->line_count < STRINGY_EDGES * board->hole_count;
}

/* The larger a sparse board, the more of its rounds are tidy, and the sooner the first. */
static const struct mixture *mixtures_for(const struct adjacency *adjacency,
                                          const struct task *task, size_t round)
{
    static const double GOLDEN_SECTION = 0.6180339887498949; /* whose multiples spread evenly */
    if (only_asks_for_pegs(task))
        return THRIFTY_MIXTURES;
    if (is_stringy(adjacency->board) && board_count(adjacency->board, task->goal, MARK_PEG) == 0)
        return STRINGY_MIXTURES;
    for (uint32_t hole = 0; hole < adjacency->board->hole_count; hole++)
        if (adjacency->touches.first[hole + 1] - adjacency->touches.first[hole] > TIDY_JUMPS)
            return USUAL_MIXTURES;
    const double share = 1 / (1 + pow(TIDY_HOLES / adjacency->board->hole_count, 4));
    return fmod(0.5 + GOLDEN_SECTION * (double)round, 1) < share ? TIDY_MIXTURES : USUAL_MIXTURES;
}

static bool add_approach(struct restarts *restarts, enum course_kind kind)
{
    struct approach *approach = &restarts->approaches[restarts->approach_count];
    if (!course_init(&approach->course, kind, &restarts->engine, &restarts->task)) {
        course_clear(&approach->course);
        return false;
    }
    approach->regret = allocate(restarts->engine.board->hole_count, sizeof *approach->regret);
    restarts->approach_count++;
    return true;
}

static bool counts_pegs(const struct subproblem *subproblem)
{
    return subproblem->request.question.measure == MEASURE_PEGS_LEFT;
}

static int64_t fewest_pegs(const struct subproblem *subproblem)
{
    const int64_t lower = subproblem->lower, enough = subproblem->request.aim.low;
    return lower > enough ? lower : enough > 0 ? enough : 1;
}

/* At first it works from the start alone. */
static void restarts_init(struct restarts *restarts, struct subproblem *subproblem)
{
    const struct board *board = &subproblem->task.problem->board;
    struct task *task = &restarts->task;
    *restarts = (struct restarts){.width = BEAM_WIDTH};
    task_copy(task, &subproblem->task);
    if (counts_pegs(subproblem))
        task->least = task->most = fewest_pegs(subproblem);
    else
        narrow_finishes(task, subproblem_classes(subproblem));
    engine_init(&restarts->engine, board);
    group_for_search(&restarts->group, task, &(struct hole_lists){0});
    adjacency_init(&restarts->adjacency, board);
    add_approach(restarts, COURSE_FORWARD);
}

static void restarts_clear(void *state)
{
    struct restarts *restarts = state;
    for (size_t i = 0; i < restarts->approach_count; i++) {
        course_clear(&restarts->approaches[i].course);
        free(restarts->approaches[i].soft);
        free(restarts->approaches[i].regret);
    }
    adjacency_clear(&restarts->adjacency);
    group_clear(&restarts->group);
    engine_clear(&restarts->engine);
    task_clear(&restarts->task);
}

/* Prunes with the first few pagodas that the enumeration has learnt. */
static void take_up(struct restarts *restarts, const struct set *pagodas)
{
    for (size_t i = 0; i < restarts->approach_count; i++) {
        struct course *course = &restarts->approaches[i].course;
        while (course->pruner.count < pagodas->count && course->pruner.count < BEAM_PAGODAS)
            course_prune(course, &course->pruner, set_key(pagodas, course->pruner.count));
    }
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

static void appraise(struct evaluation *evaluation, struct adjacency *adjacency,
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
    const struct mixture mixture =
        mixtures_for(adjacency, course->origin, round)[round % MIXTURE_COUNT];
    if (mixture.wandering > 0 && !adjacency->vicinities)
        adjacency_list_vicinities(adjacency);
    uint32_t *distance = goal_distances(adjacency, course->task.goal, round);
    for (uint32_t hole = 0; hole < holes; hole++)
        worth[hole] = mixture.soft * approach->soft[hole] -
                      mixture.regret * approach->regret[hole] -
                      (mixture.distance + mixture.square * distance[hole]) * distance[hole];
    evaluation_init(evaluation, adjacency, worth, mixture.loneliness);
    evaluation->wandering = (int32_t)(PAIR_SCORE * mixture.wandering);
    free(distance);
    free(worth);
}

static size_t bytes_of(const struct restarts *restarts, size_t width)
{
    return width * beam_bytes(&restarts->approaches[0].course);
}

/* Once no wider beam fits, it goes on at the width that does. */
static size_t next_width(const struct restarts *restarts, size_t memory)
{
    size_t width = restarts->width << (restarts->at_width >= ATTEMPTS_TO_DOUBLE);
    while (width > MAX_WIDTH || bytes_of(restarts, width) > memory)
        width /= 2;
    return width;
}

static void run(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct attempt *attempt = (struct attempt *)context + index;
    beam_run(&attempt->result, &attempt->approach->course, &attempt->restarts->group,
             &attempt->evaluation, attempt->width, &attempt->effort);
    effort_charge(&attempt->effort, attempt->result.work);
    if (attempt->result.at_goal)
        atomic_store(attempt->found, true);
}

/* Says whether the attempt left nothing out, so that no other can do better. */
static bool review(struct attempt *attempt, struct subproblem *subproblem)
{
    struct beam_result *result = &attempt->result;
    const struct course *course = &attempt->approach->course;
    for (uint32_t hole = 0; hole < course->engine->board->hole_count; hole++) {
        const char mark = course->task.goal[hole];
        if (mark != MARK_FREE || course->task.least == course->task.most)
            attempt->approach->regret[hole] += result->last_pegs[hole] - (mark == MARK_PEG);
    }
    if (result->at_goal || counts_pegs(subproblem))
        offer_play(subproblem, &result->play);
    beam_result_clear(result);
    evaluation_clear(&attempt->evaluation);
    return result->complete;
}

/* Makes the next attempt, or one of the same width on each thread once they are long. */
static enum progress attempt_next(struct restarts *restarts, struct turn *turn)
{
    struct allowance *allowance = turn->subproblem->request.allowance;
    const size_t approaches = restarts->approach_count;
    if (approaches == 0)
        return FINISHED;
    const unsigned count = restarts->ticks < SHARED_TICKS ? 1 : turn->effort->threads;
    const size_t width = next_width(restarts, allowance->left / count);
    const size_t bytes = count * bytes_of(restarts, width);
    if (width == 0 || !allowance_take(allowance, bytes))
        return STARVED;
    restarts->at_width = count + (width == restarts->width ? restarts->at_width : 0);
    restarts->width = width;
    struct attempt *attempts = allocate(count, sizeof *attempts);
    atomic_bool found = false;
    for (struct attempt *attempt = attempts; attempt < attempts + count; attempt++) {
        *attempt =
            (struct attempt){restarts, &restarts->approaches[restarts->attempts % approaches],
                             width, .effort = effort_branch(turn->effort, &found), .found = &found};
        appraise(&attempt->evaluation, &restarts->adjacency, attempt->approach,
                 restarts->attempts++ / approaches);
    }
    const uint64_t before = effort_ticks(turn->effort);
    parallel_for(count, count, run, attempts);
    turn->next_ticks = effort_ticks(turn->effort) - before;
    restarts->ticks += turn->next_ticks;
    bool is_complete = false;
    for (size_t i = 0; i < count; i++)
        is_complete |= review(&attempts[i], turn->subproblem);
    allowance_return(allowance, bytes);
    free(attempts);
    return is_complete ? FINISHED : GOING;
}

static enum progress step(struct turn *turn)
{
    struct restarts *restarts = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    const bool is_outdated =
        !turn->is_first && counts_pegs(subproblem) && restarts->task.most < subproblem->lower;
    if (is_outdated)
        restarts_clear(restarts);
    if (turn->is_first || is_outdated)
        restarts_init(restarts, subproblem);
    enum progress progress = task_is_void(&restarts->task) ? FINISHED : GOING;
    for (bool more = progress == GOING; more; more = progress == GOING && turn_goes_on(turn)) {
        /* The first attempt often does it. */
        if (restarts->attempts == 1 && !counts_pegs(subproblem) &&
            !add_approach(restarts, COURSE_DEMAND) && add_approach(restarts, COURSE_BACKWARD))
            course_keep_class(&restarts->approaches[1].course, subproblem_classes(subproblem));
        take_up(restarts, subproblem_tool(subproblem, &weightings_tool));
        progress = attempt_next(restarts, turn);
    }
    const bool is_ripe = RIPE_BEAMS < restarts->ticks && restarts->ticks < STALE_BEAMS;
    turn->urgency = is_ripe && !counts_pegs(subproblem) ? BEAM_URGENCY : 1;
    turn_report(turn, "no %splay in a beam of %zu", counts_pegs(subproblem) ? "better " : "",
                restarts->width);
    return progress;
}

const struct method beam_method = {step, sizeof(struct restarts), restarts_clear,
                                   .is_parallel = true};
