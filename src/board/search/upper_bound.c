#include "board/search/upper_bound.h"

#include "board/engine/plays.h"
#include "board/search/neighbourhood.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

enum { FIRST_WIDTH = 8, ATTEMPTS_TO_DOUBLE = 2, MOST_ATTEMPTS = 20 * ATTEMPTS_TO_DOUBLE };

enum {
    FEWEST_PEGS_POLISHED = 37, /* with fewer, sweeps settle the whole sooner */
    FIRST_PATCH = 8,
    PATCH_GROWTH = 3,
    LAST_PATCH = 20, /* of the first round */
    PATCH_WORK = 1 << 22,
};

/* Few strides pull against a compact position that can be finished at all. `caution` is the
 * judge's share, and `guidance` is how far it trusts the order in which the known play clears the
 * board. Small boards like little of each, and large ones much. */
static const struct taste {
    double caution, guidance, loneliness;
} TASTES[] = {{1.5, 12, 0}, {1, 6, 0}, {2.5, 12, 3}, {0.4, 6, 0}, {1, 12, 3}};
enum { TASTE_COUNT = sizeof TASTES / sizeof *TASTES };

void shortener_init(struct shortener *shortener, const struct task *task)
{
    const struct board *board = &task->problem->board;
    *shortener = (struct shortener){.task = task,
                                    .strides = board_count(board, task->start, MARK_PEG),
                                    .patch_size = FIRST_PATCH};
    terrain_init(&shortener->terrain, board);
    play_init(&shortener->play, 1);
}

void shortener_clear(struct shortener *shortener)
{
    terrain_clear(&shortener->terrain);
    play_clear(&shortener->play);
}

static void count_strides(struct shortener *shortener)
{
    struct replay replay;
    play_replay(shortener->task->problem, &shortener->play, &replay, &(struct fault){0});
    shortener->strides = replay.count[shortener->task->measure];
    replay_clear(&replay);
}

void shortener_adopt(struct shortener *shortener, const struct play *play)
{
    play_clear(&shortener->play);
    play_init(&shortener->play, 1);
    play_extend(&shortener->play, play);
    count_strides(shortener);
    shortener->patch_size = FIRST_PATCH;
    shortener->failures = 0;
}

/* A hole is worth more the later the known play is done with it. Each neighbouring hole counts a
 * little against it, so that pegs at the rim are not all hurried inward. */
static void appraise(struct judge *judge, const struct shortener *shortener,
                     const struct engine *engine, struct taste taste)
{
    static const double NEIGHBOUR_COST = 0.3;
    const struct play *play = &shortener->play;
    const uint32_t holes = engine->board->hole_count;
    double *worth = allocate(holes, sizeof *worth);
    for (size_t i = 0; i < play->length; i++) {
        const struct jump jump = jump_from_places(play_jump(play, i));
        worth[jump.from] = worth[jump.over] = worth[jump.to] =
            taste.guidance * (double)i / (double)play->length;
    }
    for (uint32_t hole = 0; hole < holes; hole++)
        worth[hole] -=
            NEIGHBOUR_COST * terrain_company(&shortener->terrain, engine->all, hole, engine->words);
    judge_init(judge, &shortener->terrain, worth, taste.loneliness);
    free(worth);
}

static void run_beam(struct shortener *shortener, struct strider *strider,
                     struct allowance *allowance)
{
    const struct taste taste = TASTES[shortener->attempts % TASTE_COUNT];
    const bool gauged = strider->headings[FORWARD].course.pruner.count > 0;
    struct judge judge;
    appraise(&judge, shortener, &strider->engine, taste);
    const struct beam_plan plan = {
        .limit = shortener->strides - 1,
        .width = (size_t)(FIRST_WIDTH * exp2((double)shortener->attempts / ATTEMPTS_TO_DOUBLE)),
        .stride_penalty = gauged ? 0 : STRIDE_WEIGHT,
        .due_penalty = gauged ? STRIDE_WEIGHT / 4 : STRIDE_WEIGHT * 5 / 6,
        .judge = &judge,
        .judge_share = taste.caution};

    const uint64_t before = strider->work;
    struct play play;
    play_init(&play, 1);
    const bool whole = stride_beam(strider, &plan, allowance, &play);
    if (play.length > 0)
        shortener_adopt(shortener, &play);
    play_clear(&play);
    judge_clear(&judge);
    shortener->beam_work += shortener->last_work = strider->work - before;
    shortener->beams_finished = !whole || ++shortener->attempts == MOST_ATTEMPTS;
}

/* A patch keeps its number of jumps, so only moves can be saved. */
static bool can_polish(const struct shortener *shortener)
{
    const struct task *task = shortener->task;
    return task->measure == MEASURE_MOVES && shortener->play.length > 0 &&
           board_count(&task->problem->board, task->start, MARK_PEG) >= FEWEST_PEGS_POLISHED;
}

/* Small patches are much the cheapest, so each round returns to them, and goes a little further. */
static void change_size(struct shortener *shortener)
{
    const size_t size = shortener->patch_size + PATCH_GROWTH;
    const bool fits =
        size <= LAST_PATCH + shortener->rounds && shortener->patch_size < shortener->play.length;
    shortener->patch_size = fits ? size : FIRST_PATCH;
    shortener->rounds += !fits;
    shortener->failures = 0;
}

static void polish(struct shortener *shortener, struct allowance *allowance,
                   const struct effort *effort)
{
    const size_t length = shortener->play.length;
    const int64_t before = shortener->strides;
    const struct patch_plan plan = {random_below(&shortener->random, (uint32_t)length),
                                    shortener->patch_size, PATCH_WORK};
    if (polish_patch(&shortener->play, shortener->task->problem, plan, allowance,
                     &shortener->patch_work, effort))
        count_strides(shortener);
    if (shortener->strides < before)
        shortener->failures = 0;
    else if (++shortener->failures > length)
        change_size(shortener);
}

bool shortener_is_finished(const struct shortener *shortener)
{
    return shortener->beams_finished && !can_polish(shortener);
}

void shortener_step(struct shortener *shortener, struct strider *strider,
                    struct allowance *allowance)
{
    if (can_polish(shortener) &&
        (shortener->beams_finished || shortener->patch_work < shortener->beam_work))
        polish(shortener, allowance, strider->effort);
    else
        run_beam(shortener, strider, allowance);
}
