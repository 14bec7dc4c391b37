/* The parts of the search engine, each against a plain loop, at one word, two and many. */
#include "board/engine/bands.h"

#include "board/engine/canon.h"
#include "board/engine/position_set.h"
#include "board/engine/pruner.h"
#include "board/search/evaluation.h"
#include "kernel/memory.h"
#include "tests/support/random_problem.h"
#include "tests/support/reading.h"
#include "tests/support/tap.h"

#include <stdlib.h>

enum { BOARDS = 60, POSITIONS = 10, PAGODAS = 11 };

static void random_position(uint64_t *position, const struct engine *engine, struct random *random)
{
    for (size_t i = 0; i < engine->words; i++)
        position[i] = random_next(random) & engine->all[i];
}

static bool can_jump(const uint64_t *position, struct jump jump, size_t words)
{
    return position_has(position, jump.from, words) && position_has(position, jump.over, words) &&
           !position_has(position, jump.to, words);
}

static bool lists_legal_jumps(const struct engine *engine, const uint64_t *position,
                              struct random *random)
{
    (void)random;
    const struct board *board = engine->board;
    uint32_t *jumps = allocate(board->jump_count, sizeof *jumps);
    unsigned *listed = allocate(board->jump_count, sizeof *listed);
    for (size_t count = engine_jumps(engine, position, jumps, engine->words); count-- > 0;)
        listed[jumps[count]]++;
    bool right = true;
    for (size_t i = 0; i < board->jump_count; i++)
        right &= listed[i] == can_jump(position, board->jumps[i], engine->words);
    free(listed);
    free(jumps);
    return right;
}

static bool scores_add_up(const struct engine *engine, const uint64_t *position,
                          struct random *random)
{
    const struct board *board = engine->board;
    double *worth = allocate(board->hole_count, sizeof *worth);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        worth[hole] = random_below(random, 20) - 10.0;
    struct adjacency adjacency;
    struct evaluation evaluation;
    adjacency_init(&adjacency, board);
    evaluation_init(&evaluation, &adjacency, worth, 3);
    const int64_t before = evaluation_position(&evaluation, position);
    bool right = true;
    for (uint32_t i = 0; i < board->jump_count; i += 1 + random_below(random, 8)) {
        if (!can_jump(position, board->jumps[i], engine->words))
            continue;
        uint64_t next[MAX_WORDS];
        position_copy(next, position, engine->words);
        const int32_t gain = evaluation_jump(&evaluation, next, i, engine->words);
        position_jump(next, board->jumps[i], engine->words);
        right &= evaluation_position(&evaluation, next) == before + gain;
    }
    evaluation_clear(&evaluation);
    adjacency_clear(&adjacency);
    free(worth);
    return right;
}

/* Each floor is the position's weight or one less, but the last may be one more. */
static bool slack_is_right(const struct engine *engine, const uint64_t *position,
                           struct random *random)
{
    const struct board *board = engine->board;
    int64_t *weights = allocate(board->hole_count + 1, sizeof *weights), expected[PAGODAS];
    struct pagoda_blocks pruner;
    pruner_init(&pruner, board);
    for (size_t k = 0; k < PAGODAS; k++) {
        int64_t total = 0;
        for (uint32_t hole = 0; hole < board->hole_count; hole++) {
            weights[hole] = (int64_t)random_below(random, 9) - 4;
            total += position_has(position, hole, engine->words) ? weights[hole] : 0;
        }
        expected[k] = (int64_t)random_below(random, 2) - (k == PAGODAS - 1);
        pruner_add(&pruner, weights, total - expected[k]);
    }
    block slack[2];
    bool right =
        pruner_slack(&pruner, position, slack, engine->words) == (expected[PAGODAS - 1] == 0);
    for (size_t k = 0; k < PAGODAS; k++)
        right &= slack[k / BLOCK_PAGODAS][k % BLOCK_PAGODAS] == expected[k];
    for (uint32_t i = 0; i < board->jump_count; i++) {
        uint64_t next[MAX_WORDS];
        block left[2];
        position_copy(next, position, engine->words);
        position_jump(next, board->jumps[i], engine->words);
        if (can_jump(position, board->jumps[i], engine->words))
            right &= pruner_allows(&pruner, slack, i) ==
                     pruner_slack(&pruner, next, left, engine->words);
    }
    pruner_clear(&pruner);
    free(weights);
    return right;
}

static bool holds_on_random_boards(bool (*property)(const struct engine *, const uint64_t *,
                                                    struct random *))
{
    static const uint32_t sizes[] = {10, 64, 128, 300};
    struct random random = {2};
    bool holds = true;
    for (int trial = 0; holds && trial < BOARDS; trial++) {
        struct problem problem;
        struct engine engine;
        random_problem(&problem, &random, sizes[trial % 4]);
        engine_init(&engine, &problem.board);
        for (int i = 0; holds && i < POSITIONS; i++) {
            uint64_t position[MAX_WORDS];
            random_position(position, &engine, &random);
            holds = property(&engine, position, &random);
        }
        if (!holds)
            note_problem(&problem);
        engine_clear(&engine);
        problem_clear(&problem);
    }
    return holds;
}

static void least_image(const struct group *group, const uint64_t *position, uint64_t *least)
{
    const size_t words = words_for_holes(group->hole_count);
    position_copy(least, position, words);
    for (size_t g = 0; g < group->order; g++) {
        uint64_t image[MAX_WORDS] = {0};
        for (uint32_t hole = 0; hole < group->hole_count; hole++)
            if (position_has(position, hole, words))
                position_flip(image, group_element(group, g)[hole], words);
        if (position_less(image, least, words))
            position_copy(least, image, words);
    }
}

static bool forms_are_least(const char *name)
{
    struct problem problem;
    struct fault fault;
    if (!problem_load(&problem, name, &(struct problem_options){0}, &fault))
        return false;
    struct engine engine;
    struct group group;
    struct canon canon;
    engine_init(&engine, &problem.board);
    group_find(&group, &problem.board, NULL, NULL, MAX_GROUP);
    canon_init(&canon, &problem.board, &group);
    const size_t words = engine.words;
    uint64_t *images = allocate(group.order * words, sizeof *images);
    uint64_t position[MAX_WORDS], form[MAX_WORDS] = {0}, least[MAX_WORDS] = {0};
    struct random random = {3};
    bool right = group.order > 1;
    for (uint32_t jump = 0; jump < problem.board.jump_count; jump += 3) {
        random_position(position, &engine, &random);
        canon_form(&canon, position, images, form, words);
        least_image(&group, position, least);
        right &= position_equal(form, least, words);
        canon_after(&canon, images, jump, form, words);
        position_jump(position, problem.board.jumps[jump], words);
        least_image(&group, position, least);
        right &= position_equal(form, least, words);
    }
    free(images);
    canon_clear(&canon);
    group_clear(&group);
    engine_clear(&engine);
    problem_clear(&problem);
    return right;
}

/* Adds the numbers below a bound twice over, in the last word, so 0 is the empty position. */
static bool set_keeps_each_once(size_t words)
{
    enum { COUNT = 5000, MEMORY = 1 << 22 };
    struct allowance allowance = {MEMORY};
    struct position_set set;
    position_set_init(&set, words, &allowance);
    uint64_t position[MAX_WORDS] = {0};
    bool right = !position_set_has(&set, position, words);
    for (uint64_t i = 0; i < 2 * COUNT; i++) {
        position[words - 1] = i % COUNT;
        right &= position_set_has(&set, position, words) == (i >= COUNT) &&
                 position_set_reserve(&set, 1) &&
                 position_set_add_all(&set, position, 1) == (i < COUNT);
    }
    right &= !position_set_reserve(&set, MEMORY) && set.count == COUNT;
    position_set_clear(&set);
    return right && allowance.left == MEMORY;
}

int main(void)
{
    tap_ok(holds_on_random_boards(lists_legal_jumps), "bands list each legal jump once");
    tap_ok(holds_on_random_boards(scores_add_up), "a jump's score is the change in the position's");
    tap_ok(holds_on_random_boards(slack_is_right), "slack is weight above the floor");
    static const char *const boards[] = {"english", "8x8", "5x13", "5x5x5", "triangle210"};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++)
        tap_ok(forms_are_least(boards[i]), "canonical forms on %s are least images", boards[i]);
    for (size_t words = 1; words <= 3; words++)
        tap_ok(set_keeps_each_once(words), "a set of width %zu keeps its count and its allowance",
               words);
    return tap_done();
}
