/* Moves that share no hole can be made in either order. So the moves that do not depend on a patch
 * can go before it, and the patch is then a problem of its own, on the few holes that it touches.
 */
#include "board/search/neighbourhood.h"

#include "board/engine/plays.h"
#include "board/search/bidirectional.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { SETUP_WORK = 20000 };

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
    board_init_graph(small, BOARD_LINES);
    for (uint32_t i = 0; built && i < excerpt->hole_count; i++) {
        const char *name = board_hole_name(board, excerpt->holes[i]);
        built = board_add_hole(small, name, strlen(name), &fault);
    }
    for (uint32_t i = 0; i < excerpt->hole_count; i++) {
        const size_t *range = &board->first_jump[excerpt->holes[i]];
        for (size_t j = range[0]; built && j < range[1]; j++) {
            const uint32_t line[] = {i, excerpt->number[board->jumps[j].over],
                                     excerpt->number[board->jumps[j].to]};
            if (line[1] != NO_HOLE && line[2] != NO_HOLE && i < line[2])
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

bool neighbourhood_improve(struct play *play, const struct problem *problem, struct patch_plan plan,
                           struct allowance *allowance, uint64_t *work, const struct effort *effort)
{
    struct excerpt excerpt;
    struct problem small = {.most = ANY_NUMBER};
    bool replaced = false;
    excerpt_init(&excerpt, play, problem->board.hole_count, plan);
    *work += SETUP_WORK + play->length;
    if (excerpt.moves > 1 && cut_out_board(&small.board, &problem->board, &excerpt)) {
        mark_ends(&small, &excerpt);
        struct task task;
        struct generator generator;
        struct bidirectional bidirectional;
        task_init(&task, &small, MEASURE_MOVES, excerpt.moves + 1);
        generator_init(&generator, &task, effort);
        bidirectional_init(&bidirectional, &generator, excerpt.moves, allowance);
        while (bidirectional.state == BIDIRECTIONAL_GOING &&
               bidirectional.next_work < plan.most_work)
            bidirectional_advance(&bidirectional);
        replaced = bidirectional.state == BIDIRECTIONAL_MET;
        if (replaced)
            splice(play, &excerpt, &bidirectional.play);
        *work += generator.work;
        bidirectional_clear(&bidirectional);
        generator_clear(&generator);
        task_clear(&task);
    }
    problem_clear(&small);
    excerpt_clear(&excerpt);
    return replaced;
}
