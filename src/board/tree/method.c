/* Solves a tree from its leaves up, among the plays in which no hole changes very often, and then
 * allows more changes. That finds the best of those plays, but is no proof that there is none. */
#include "board/methods.h"

#include "base/tuning.h"
#include "board/engine/jumps.h"
#include "board/tree/language.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { TREE_COST_GROWTH = 2 };

struct vertex {
    uint32_t parent, degree;
    uint32_t language;     /* of its subtree */
    uint32_t stock;        /* its parent's, before it was grafted on */
    struct crossings word; /* what it does in the play */
};

struct tree {
    const struct task *task;
    uint32_t count;
    struct vertex *vertices;
    uint32_t *order; /* each after its parent */
    uint32_t changes;
    struct languages languages;
};

/* Strips leaves, of which each knows its one neighbour by the XOR of them all. */
static bool hang(struct tree *tree)
{
    const struct board *board = &tree->task->problem->board;
    uint32_t *left = allocate(tree->count, sizeof *left), end = tree->count;
    for (size_t i = 0; i < 2 * board->line_count; i++) {
        const uint32_t *ends = board->lines[i / 2].holes;
        tree->vertices[ends[i % 2]].parent ^= ends[1 - i % 2];
        tree->vertices[ends[i % 2]].degree = ++left[ends[i % 2]];
    }
    for (uint32_t hole = 0; hole < tree->count; hole++)
        if (left[hole] == 1)
            tree->order[--end] = hole;
    uint32_t next = tree->count;
    while (next > end && next > 1 && left[tree->order[next - 1]] == 1) {
        const uint32_t leaf = tree->order[--next], parent = tree->vertices[leaf].parent;
        tree->vertices[parent].parent ^= leaf;
        if (--left[parent] == 1)
            tree->order[--end] = parent;
    }
    free(left);
    return next == 1 && end == 0;
}

static int64_t fewest_pegs(struct tree *tree)
{
    struct languages *languages = &tree->languages;
    for (uint32_t hole = 0; hole < tree->count; hole++)
        tree->vertices[hole].language =
            language_of_hole(languages, tree->task->start[hole], tree->task->goal[hole],
                             tree->changes + tree->vertices[hole].degree);
    effort_charge(languages->effort, (uint64_t)tree->count * tree->changes);
    for (uint32_t i = tree->count; i-- > 1;) {
        struct vertex *child = &tree->vertices[tree->order[i]],
                      *parent = &tree->vertices[child->parent];
        child->stock = parent->language;
        parent->language = language_graft(languages, child->stock, child->language);
    }
    return language_pegs(languages, tree->vertices[tree->order[0]].language);
}

/* Gives each vertex the word of its own hole, by undoing the grafts. Returns the number of jumps.
 */
static uint32_t divide_words(struct tree *tree)
{
    uint32_t jump_count = 0;
    for (uint32_t i = 1; i < tree->count; i++) {
        struct vertex *child = &tree->vertices[tree->order[i]],
                      *parent = &tree->vertices[child->parent];
        const struct crossings whole = parent->word;
        parent->word = (struct crossings){0};
        language_divide(&tree->languages, child->stock, child->language, whole, &parent->word,
                        &child->word, &jump_count);
        free(whole.list);
    }
    return jump_count;
}

/* A jump is made once it is the next in the words of all its three holes. */
static void offer_best_play(struct tree *tree, struct subproblem *subproblem)
{
    const uint32_t jump_count = divide_words(tree);
    struct pending {
        uint32_t holes[3], arrivals;
    } *jumps = allocate(jump_count, sizeof *jumps);
    uint32_t *done = allocate(tree->count, sizeof *done),
             *stack = duplicate(tree->order, tree->count, sizeof *stack);
    struct play play;
    play_init(&play, 1);
    for (uint32_t height = tree->count; height > 0;) {
        const uint32_t hole = stack[--height];
        if (done[hole] == tree->vertices[hole].word.count)
            continue;
        const struct crossing crossing = tree->vertices[hole].word.list[done[hole]++];
        struct pending *jump = &jumps[crossing.jump];
        jump->holes[crossing.letter == ARRIVES ? 2 : crossing.is_passed] = hole;
        if (++jump->arrivals < 3)
            continue;
        play_append_jump(&play, (struct jump){jump->holes[0], jump->holes[1], jump->holes[2]});
        memcpy(stack + height, jump->holes, sizeof jump->holes);
        height += 3;
    }
    offer_play(subproblem, &play);
    play_clear(&play);
    for (uint32_t hole = 0; hole < tree->count; hole++) {
        free(tree->vertices[hole].word.list);
        tree->vertices[hole].word = (struct crossings){0};
    }
    free(stack);
    free(done);
    free(jumps);
}

static void clear(void *state)
{
    struct tree *tree = state;
    free(tree->order);
    free(tree->vertices);
}

static enum progress step(struct turn *turn)
{
    struct tree *tree = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    const struct task *task = &subproblem->task;
    const struct board *board = &task->problem->board;
    if (turn->is_first) {
        if (board->kind != BOARD_EDGES || board->line_count + 1 != board->hole_count)
            return FINISHED;
        *tree = (struct tree){
            task, board->hole_count, allocate(board->hole_count, sizeof *tree->vertices),
            allocate(board->hole_count, sizeof *tree->order), .changes = TREE_CHANGES};
        if (!hang(tree))
            return FINISHED;
    }
    const int64_t most = subproblem->upper <= task->most ? subproblem->upper - 1 : task->most;
    languages_init(&tree->languages, most, turn->effort);
    if (fewest_pegs(tree) <= most && !tree->languages.is_stopped)
        offer_best_play(tree, subproblem);
    const bool was_stopped = tree->languages.is_stopped;
    languages_clear(&tree->languages);
    if (was_stopped)
        return effort_spent(turn->effort) ? GOING : STARVED;
    turn->next_ticks = TREE_COST_GROWTH * effort_ticks(turn->effort);
    return ++tree->changes < 2 * tree->count ? GOING : FINISHED;
}

const struct method tree_method = {step, sizeof(struct tree), .clear = clear};
