#include "board/search/upper_bound.h"

#include "board/engine/plays.h"
#include "board/search/neighbourhood.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

enum { FIRST_WIDTH = 8, ATTEMPTS_TO_DOUBLE = 2, MOST_ATTEMPTS = 20 * ATTEMPTS_TO_DOUBLE };

enum {
    FEWEST_PEGS_POLISHED = 37, /* with fewer, two-sided searches settle the whole sooner */
    FIRST_PATCH = 8,
    PATCH_GROWTH = 3,
    LAST_PATCH = 20, /* of the first round */
    PATCH_WORK = 1 << 22,
};

/* Few strides pull against a compact position that can be finished at all. `caution` is the
 * evaluation's share, and `guidance` is how far it trusts the order in which the known play clears
 * the board. Small boards like little of each, and large ones much. */
static const struct weighting {
    double caution, guidance, loneliness;
} WEIGHTINGS[] = {{1.5, 12, 0}, {1, 6, 0}, {2.5, 12, 3}, {0.4, 6, 0}, {1, 12, 3}};
enum { WEIGHTING_COUNT = sizeof WEIGHTINGS / sizeof *WEIGHTINGS };

void upper_bound_init(struct upper_bound *upper_bound, const struct task *task)
{
    const struct board *board = &task->problem->board;
    *upper_bound = (struct upper_bound){.task = task,
                                        .strides = board_count(board, task->start, MARK_PEG),
                                        .patch_size = FIRST_PATCH};
    adjacency_init(&upper_bound->adjacency, board);
    play_init(&upper_bound->play, 1);
}

void upper_bound_clear(struct upper_bound *upper_bound)
{
    adjacency_clear(&upper_bound->adjacency);
    play_clear(&upper_bound->play);
}

static void count_strides(struct upper_bound *upper_bound)
{
    struct replay replay;
    play_replay(upper_bound->task->problem, &upper_bound->play, &replay, &(struct fault){0});
    upper_bound->strides = replay.count[upper_bound->task->measure];
    replay_clear(&replay);
}

void upper_bound_adopt(struct upper_bound *upper_bound, const struct play *play)
{
    play_clear(&upper_bound->play);
    play_init(&upper_bound->play, 1);
    play_extend(&upper_bound->play, play);
    count_strides(upper_bound);
    upper_bound->patch_size = FIRST_PATCH;
    upper_bound->failures = 0;
}

/* A hole is worth more the later the known play is done with it. Each neighbouring hole counts a
 * little against it, so that pegs at the rim are not all hurried inward. */
static void appraise(struct evaluation *evaluation, const struct upper_bound *upper_bound,
                     const struct engine *engine, struct weighting weighting)
{
    static const double NEIGHBOUR_COST = 0.3;
    const struct play *play = &upper_bound->play;
    const uint32_t holes = engine->board->hole_count;
    double *worth = allocate(holes, sizeof *worth);
    for (size_t i = 0; i < play->length; i++) {
        const struct jump jump = jump_from_places(play_jump(play, i));
        worth[jump.from] = worth[jump.over] = worth[jump.to] =
            weighting.guidance * (double)i / (double)play->length;
    }
    for (uint32_t hole = 0; hole < holes; hole++)
        worth[hole] -= NEIGHBOUR_COST *
                       adjacency_company(&upper_bound->adjacency, engine->all, hole, engine->words);
    evaluation_init(evaluation, &upper_bound->adjacency, worth, weighting.loneliness);
    free(worth);
}

static void run_beam(struct upper_bound *upper_bound, struct generator *generator,
                     struct allowance *allowance)
{
    const struct weighting weighting = WEIGHTINGS[upper_bound->attempts % WEIGHTING_COUNT];
    const bool estimated = generator->headings[FORWARD].course.pruner.count > 0;
    struct evaluation evaluation;
    appraise(&evaluation, upper_bound, &generator->engine, weighting);
    const struct beam_plan plan = {
        .limit = upper_bound->strides - 1,
        .width = (size_t)(FIRST_WIDTH * exp2((double)upper_bound->attempts / ATTEMPTS_TO_DOUBLE)),
        .stride_penalty = estimated ? 0 : STRIDE_WEIGHT,
        .due_penalty = estimated ? STRIDE_WEIGHT / 4 : STRIDE_WEIGHT * 5 / 6,
        .evaluation = &evaluation,
        .evaluation_share = weighting.caution};

    const uint64_t before = generator->work;
    struct play play;
    play_init(&play, 1);
    const bool whole = stride_beam(generator, &plan, allowance, &play);
    if (play.length > 0)
        upper_bound_adopt(upper_bound, &play);
    play_clear(&play);
    evaluation_clear(&evaluation);
    upper_bound->beam_work += upper_bound->last_work = generator->work - before;
    upper_bound->beams_finished = !whole || ++upper_bound->attempts == MOST_ATTEMPTS;
}

/* A patch keeps its number of jumps, so only moves can be saved. */
static bool can_polish(const struct upper_bound *upper_bound)
{
    const struct task *task = upper_bound->task;
    return task->measure == MEASURE_MOVES && upper_bound->play.length > 0 &&
           board_count(&task->problem->board, task->start, MARK_PEG) >= FEWEST_PEGS_POLISHED;
}

/* Small patches are much the cheapest, so each round returns to them, and goes a little further. */
static void change_size(struct upper_bound *upper_bound)
{
    const size_t size = upper_bound->patch_size + PATCH_GROWTH;
    const bool fits = size <= LAST_PATCH + upper_bound->rounds &&
                      upper_bound->patch_size < upper_bound->play.length;
    upper_bound->patch_size = fits ? size : FIRST_PATCH;
    upper_bound->rounds += !fits;
    upper_bound->failures = 0;
}

static void polish(struct upper_bound *upper_bound, struct allowance *allowance,
                   const struct effort *effort)
{
    const size_t length = upper_bound->play.length;
    const int64_t before = upper_bound->strides;
    const struct patch_plan plan = {random_below(&upper_bound->random, (uint32_t)length),
                                    upper_bound->patch_size, PATCH_WORK};
    if (neighbourhood_improve(&upper_bound->play, upper_bound->task->problem, plan, allowance,
                              &upper_bound->patch_work, effort))
        count_strides(upper_bound);
    if (upper_bound->strides < before)
        upper_bound->failures = 0;
    else if (++upper_bound->failures > length)
        change_size(upper_bound);
}

bool upper_bound_is_finished(const struct upper_bound *upper_bound)
{
    return upper_bound->beams_finished && !can_polish(upper_bound);
}

void upper_bound_step(struct upper_bound *upper_bound, struct generator *generator,
                      struct allowance *allowance)
{
    if (can_polish(upper_bound) &&
        (upper_bound->beams_finished || upper_bound->patch_work < upper_bound->beam_work))
        polish(upper_bound, allowance, generator->effort);
    else
        run_beam(upper_bound, generator, allowance);
}
