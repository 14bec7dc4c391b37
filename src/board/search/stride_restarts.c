/* Tries to better the shortest play with ever wider beams by strides. */
#include "board/methods.h"

#include "base/random.h"
#include "base/tuning.h"
#include "board/search/space.h"
#include "board/search/stride_beam.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_DOUBLINGS = 20, SCORE_PER_STRIDE = 360 };

/* Few strides pull against a compact position that can be finished at all. `caution` is the
 * evaluation's share, and `guidance` is how far it trusts the order in which the known play clears
 * the board. `regions` is what one that is due costs beside the databases, in strides. Small boards
 * like little of each, and large ones much. */
static const struct blend {
    double caution, guidance, loneliness, regions;
} MIXTURES[] = {
    {0.4, 3, 0, 0}, {1.5, 12, 0, 0.25}, {0.25, 0, 0, 0}, {1, 6, 0, 0}, {2, 12, 3, 0.25}};
enum { MIXTURE_COUNT = sizeof MIXTURES / sizeof *MIXTURES };

struct restarts {
    const struct space *space;
    struct adjacency adjacency;
    size_t attempts;
    size_t growth; /* the attempts that have widened the beam */
    bool is_widest;
    atomic_bool was_stopped;
};

/* A hole is worth more the later the known play is done with it. Each neighbouring hole counts a
 * little against it, so that pegs at the rim are not all hurried inward. Beams that can grow no
 * wider differ by chance. */
static void appraise(struct evaluation *evaluation, const struct turn *turn, size_t attempt)
{
    static const double NOISE = 1e-3;
    const struct restarts *restarts = turn->state;
    const struct blend mixture = MIXTURES[attempt % MIXTURE_COUNT];
    const struct engine *engine = &restarts->space->engine;
    struct play play;
    subproblem_play(turn->subproblem, &play);
    double *worth = allocate(engine->board->hole_count, sizeof *worth);
    for (size_t i = 0; i < play.length; i++) {
        const struct jump jump = jump_from_places(play_jump(&play, i));
        worth[jump.from] = worth[jump.over] = worth[jump.to] =
            mixture.guidance * (double)i / (double)play.length;
    }
    struct random random = {attempt};
    for (uint32_t hole = 0; hole < engine->board->hole_count; hole++)
        worth[hole] += (restarts->is_widest ? NOISE * random_below(&random, 1000) : 0) -
                       NEIGHBOUR_COST * adjacency_company(&restarts->adjacency, engine->all, hole,
                                                          engine->words);
    evaluation_init(evaluation, &restarts->adjacency, worth, mixture.loneliness);
    free(worth);
    play_clear(&play);
}

static void run_beam(void *context, size_t index, unsigned worker)
{
    (void)worker;
    const struct turn *turn = context;
    struct restarts *restarts = turn->state;
    const struct course *course = &restarts->space->courses[FORWARD];
    const size_t attempt = restarts->attempts + index;
    const int64_t upper = subproblem_enough(turn->subproblem);
    const bool is_informed = course->pruner.count > 0;
    struct evaluation evaluation;
    appraise(&evaluation, turn, attempt);
    const struct beam_plan plan = {
        .limit = upper == UNBOUNDED ? course->length : upper - 1,
        .width = (size_t)(BEAM_WIDTH * exp2((double)restarts->growth / ATTEMPTS_TO_DOUBLE)),
        .stride_penalty = is_informed ? 0 : STRIDE_WEIGHT,
        .due_penalty = is_informed
                           ? (int64_t)(MIXTURES[attempt % MIXTURE_COUNT].regions * STRIDE_WEIGHT)
                           : STRIDE_WEIGHT * 5 / 6,
        .evaluation = &evaluation,
        .evaluation_share =
            MIXTURES[attempt % MIXTURE_COUNT].caution * STRIDE_WEIGHT / SCORE_PER_STRIDE};
    struct play play;
    play_init(&play, 1);
    if (!stride_beam(course, &plan, turn->subproblem->request.allowance, &play, turn->effort))
        restarts->was_stopped = true;
    if (play.length > 0)
        offer_play(turn->subproblem, &play);
    play_clear(&play);
    evaluation_clear(&evaluation);
}

static enum progress step(struct turn *turn)
{
    struct restarts *restarts = turn->state;
    if (turn->is_first) {
        restarts->space = subproblem_tool(turn->subproblem, &space_tool);
        adjacency_init(&restarts->adjacency, restarts->space->engine.board);
    }
    const unsigned count = turn->ticks < SHARED_TICKS ? 1 : turn->effort->threads;
    restarts->was_stopped = false;
    parallel_for(count, count, run_beam, turn);
    restarts->attempts += count;
    turn->next_ticks = effort_ticks(turn->effort);
    if (restarts->was_stopped && !effort_spent(turn->effort)) {
        if (restarts->growth < ATTEMPTS_TO_DOUBLE)
            return STARVED;
        restarts->growth -= ATTEMPTS_TO_DOUBLE;
        restarts->is_widest = true;
    }
    restarts->is_widest |= restarts->growth >= (size_t)MOST_DOUBLINGS * ATTEMPTS_TO_DOUBLE;
    if (!restarts->is_widest)
        restarts->growth += count < ATTEMPTS_TO_DOUBLE ? count : ATTEMPTS_TO_DOUBLE;
    return GOING;
}

static void clear(void *state)
{
    adjacency_clear(&((struct restarts *)state)->adjacency);
}

const struct method stride_beam_method = {step, sizeof(struct restarts), clear,
                                          .is_parallel = true};
