/* Large-neighbourhood search: takes moves out of a long play, by finding the fewest for one small
 * patch of it at a time.
 *
 * Moves that share no hole can be made in either order. So the moves that do not depend on a patch
 * can go before it, and the patch is then a problem of its own, on the few holes that it touches.
 */
#include "board/methods.h"

#include "base/random.h"
#include "base/tuning.h"
#include "board/engine/plays.h"
#include "board/search/bidirectional.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SETUP_TICKS = 20000,
};

/* A patch is the move that holds jump number `seed`, and the first moves that depend on it, up to
 * about `size` jumps in all. */
struct patch_plan {
    size_t seed, size;
};

/* One thread's play, which wanders among those of the same length. */
struct wanderer {
    struct play play;
    int64_t moves;
    struct random random;
    size_t patch_size;
    size_t failures; /* of patches in a row */
    size_t rounds;   /* through all the sizes */
};

struct wanderers {
    size_t count;
    struct wanderer *list;
};

struct excerpt {
    struct play before, patch;
    size_t rest; /* the first jump that stays after the patch */
    int64_t moves;

    uint32_t hole_count;
    uint32_t *holes;  /* that the patch touches */
    uint32_t *number; /* for each hole of the board: where it is among those, or NO_HOLE */
};

static bool goes_on(const struct play *play, size_t number)
{
    return number > 0 && number < play->length &&
           play_jump(play, number)[0] == play_jump(play, number - 1)[2];
}

static void append_jumps(struct play *to, const struct play *from, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++)
        play_append(to, play_jump(from, i));
}

static void take_move(struct excerpt *excerpt, const struct play *play, size_t first, size_t end)
{
    append_jumps(&excerpt->patch, play, first, end);
    excerpt->moves++;
    for (const int64_t *hole = play_jump(play, first); hole < play_jump(play, end); hole++)
        if (excerpt->number[*hole] == NO_HOLE) {
            excerpt->number[*hole] = excerpt->hole_count;
            excerpt->holes[excerpt->hole_count++] = (uint32_t)*hole;
        }
}

static void excerpt_init(struct excerpt *excerpt, const struct play *play, uint32_t hole_count,
                         struct patch_plan plan)
{
    *excerpt = (struct excerpt){.holes = allocate(hole_count, sizeof *excerpt->holes),
                                .number = allocate(hole_count, sizeof *excerpt->number)};
    play_init(&excerpt->before, 1);
    play_init(&excerpt->patch, 1);
    for (uint32_t hole = 0; hole < hole_count; hole++)
        excerpt->number[hole] = NO_HOLE;
    while (excerpt->rest < play->length && excerpt->patch.length < plan.size) {
        const size_t first = excerpt->rest;
        bool belongs = false;
        do {
            const int64_t *jump = play_jump(play, excerpt->rest);
            belongs |= excerpt->rest == plan.seed;
            for (size_t k = 0; k < 3; k++)
                belongs |= excerpt->number[jump[k]] != NO_HOLE;
        } while (goes_on(play, ++excerpt->rest));
        if (belongs)
            take_move(excerpt, play, first, excerpt->rest);
        else
            append_jumps(&excerpt->before, play, first, excerpt->rest);
    }
}

static void excerpt_clear(struct excerpt *excerpt)
{
    play_clear(&excerpt->before);
    play_clear(&excerpt->patch);
    free(excerpt->holes);
    free(excerpt->number);
}

static bool cut_out_board(struct board *small, const struct board *board,
                          const struct excerpt *excerpt)
{
    struct fault fault;
    bool built = true;
    board_init_graph(small, BOARD_TRIPLES);
    for (uint32_t i = 0; built && i < excerpt->hole_count; i++) {
        const char *name = board_hole_name(board, excerpt->holes[i]);
        built = board_add_hole(small, name, strlen(name), &fault);
    }
    for (uint32_t i = 0; i < excerpt->hole_count; i++) {
        const size_t *range = &board->first_jump[excerpt->holes[i]];
        for (size_t j = range[0]; built && j < range[1]; j++) {
            const uint32_t line[] = {i, excerpt->number[board->jumps[j].over],
                                     excerpt->number[board->jumps[j].to]};
            if (line[1] != NO_HOLE && line[2] != NO_HOLE)
                built = board_add_line(small, line, 3, &fault);
        }
    }
    return built && board_finish(small, &fault);
}

/* The first jump to touch a hole shows how it starts, and the last how it ends. */
static void mark_ends(struct problem *small, const struct excerpt *excerpt)
{
    small->start = allocate(excerpt->hole_count + 1, 1);
    small->goal = allocate(excerpt->hole_count + 1, 1);
    for (size_t i = 0; i < 3 * excerpt->patch.length; i++) {
        const uint32_t hole = excerpt->number[excerpt->patch.places[i]];
        const bool landing = i % 3 == 2;
        if (!small->start[hole])
            small->start[hole] = landing ? MARK_EMPTY : MARK_PEG;
        small->goal[hole] = landing ? MARK_PEG : MARK_EMPTY;
    }
}

static void splice(struct play *play, struct excerpt *excerpt, const struct play *other)
{
    struct play patch;
    play_image(&patch, other, excerpt->holes);
    play_extend(&excerpt->before, &patch);
    play_clear(&patch);
    append_jumps(&excerpt->before, play, excerpt->rest, play->length);
    const struct play old = *play;
    *play = excerpt->before;
    excerpt->before = old;
}

/* Replaces the patch with the fewest moves on the same holes that have the same effect. If they
 * are no fewer they are often different, which opens the way for others. */
static void replace_patch(struct play *play, const struct subproblem *subproblem,
                          struct patch_plan plan, const struct effort *effort)
{
    const struct board *board = &subproblem->task.problem->board;
    struct excerpt excerpt;
    struct problem small = {.most = ANY_NUMBER};
    excerpt_init(&excerpt, play, board->hole_count, plan);
    effort_charge(effort, SETUP_TICKS + play->length);
    if (excerpt.moves > 1 && cut_out_board(&small.board, board, &excerpt)) {
        mark_ends(&small, &excerpt);
        struct task task;
        struct space space;
        struct bidirectional search;
        task_init(&task, &small, MEASURE_MOVES, excerpt.moves + 1);
        space_init(&space, &task, SPACE_TWINS);
        bidirectional_init(&search, &space, excerpt.moves, subproblem->request.allowance, effort);
        while (search.state == SEARCH_GOING && search.next_ticks < PATCH_TICKS)
            bidirectional_advance(&search, effort);
        if (search.state == SEARCH_MET)
            splice(play, &excerpt, &search.play);
        bidirectional_clear(&search);
        space_clear(&space);
        task_clear(&task);
    }
    problem_clear(&small);
    excerpt_clear(&excerpt);
}

/* Small patches are much the cheapest, so each round returns to them, and goes a little further. */
static void change_size(struct wanderer *wanderer)
{
    const size_t size = wanderer->patch_size + PATCH_GROWTH;
    const bool fits =
        size <= LAST_PATCH + wanderer->rounds && wanderer->patch_size < wanderer->play.length;
    wanderer->patch_size = fits ? size : FIRST_PATCH;
    wanderer->rounds += !fits;
    wanderer->failures = 0;
}

static void try_patch(struct wanderer *wanderer, struct subproblem *subproblem,
                      const struct effort *effort)
{
    struct play *play = &wanderer->play;
    if (subproblem->upper < wanderer->moves) {
        play_clear(play);
        subproblem_play(subproblem, play);
        wanderer->patch_size = FIRST_PATCH;
        wanderer->failures = 0;
    }
    const size_t seed = random_below(&wanderer->random, (uint32_t)play->length);
    replace_patch(play, subproblem, (struct patch_plan){seed, wanderer->patch_size}, effort);
    wanderer->moves = play_measure(play, &subproblem->task, MEASURE_MOVES);
    if (offer_play(subproblem, play))
        wanderer->failures = 0;
    else if (++wanderer->failures > play->length)
        change_size(wanderer);
}

static void wander(void *context, size_t index, unsigned worker)
{
    (void)worker;
    const struct turn *turn = context;
    const struct wanderers *wanderers = turn->state;
    struct effort alone = *turn->effort;
    alone.threads = 1;
    do
        try_patch(&wanderers->list[index], turn->subproblem, &alone);
    while (turn_goes_on(turn));
}

static enum progress step(struct turn *turn)
{
    struct wanderers *wanderers = turn->state;
    const struct task *task = &turn->subproblem->task;
    if (turn->subproblem->upper == UNBOUNDED)
        return WAITING;
    for (; wanderers->count < turn->effort->threads; wanderers->count++) {
        wanderers->list = grow(wanderers->list, wanderers->count, sizeof *wanderers->list);
        wanderers->list[wanderers->count] =
            (struct wanderer){.moves = UNBOUNDED, .random = {wanderers->count}};
    }
    parallel_for(turn->effort->threads, turn->effort->threads, wander, turn);
    const double size = board_count(&task->problem->board, task->start, MARK_PEG);
    turn->urgency = fmin(pow(size / PATCHING_PEGS, 4), PATCHING_URGENCY);
    return GOING;
}

static void clear(void *state)
{
    struct wanderers *wanderers = state;
    for (size_t i = 0; i < wanderers->count; i++)
        play_clear(&wanderers->list[i].play);
    free(wanderers->list);
}

const struct method neighbourhood_method = {step, sizeof(struct wanderers), clear,
                                            .is_parallel = true};
