/* The inner loops of every exact search. */
#include "board/search/successors.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum {
    POLL_TICKS = 1 << 16,
    CHILD_TICKS = 2,
    REGIONS_PER_TICK = 16,
    BLOCKS_PER_TICK = 8,
    SIFTED_PER_TICK = 3,
    IMAGES_PER_TICK = 16
};

/* The jumps that are still to be tried at one point of a move. */
struct choice {
    const uint32_t *next, *end;
    entry_row at; /* of the position there */
};

struct expander {
    const struct expansion *expansion;
    const struct effort *effort;
    uint64_t ticks, next_poll;
    bool complete;

    uint64_t *view, *scratch, *images;
    uint32_t *first_jumps;
    struct choice *choices; /* for each jump of a move */
    block *spare;           /* the same, and two more */
    struct children children;
};

/* Says whether to go on. */
static bool hand_over(struct expander *expander)
{
    const struct expansion *expansion = expander->expansion;
    const bool wanted = expansion->take(expansion->context, &expander->children);
    expander->children.layer.count = 0;
    if (!wanted || (expansion->most_ticks && expander->ticks > expansion->most_ticks))
        return false;
    if (expander->ticks < expander->next_poll)
        return true;
    expander->next_poll = expander->ticks + POLL_TICKS;
    return !effort_spent(expander->effort);
}

/* Keeps those of the first jumps that the tables allow too, and returns their number. */
INLINE size_t look_up_jumps(struct expander *expander, const struct pagoda_blocks *pruner,
                            size_t count)
{
    uint32_t *jumps = expander->first_jumps;
    block *left = expander->spare + pruner->blocks;
    size_t allowed = 0;
    for (size_t k = 0; k < count; k++) {
        const struct jump jump = pruner->board->jumps[jumps[k]];
        const entry_row at = expander->choices->at + pruner->hole_entries[jump.to] -
                             pruner->hole_entries[jump.from] - pruner->hole_entries[jump.over];
        pruner_pay(pruner, expander->spare, jumps[k], left);
        jumps[allowed] = jumps[k];
        allowed += pruner_look_up(pruner, &at, left, left);
    }
    expander->ticks += count * pruner->blocks * pruner->window_count / BLOCKS_PER_TICK;
    return allowed;
}

/* Finds a parent's images once, and each child's canonical form from three bits of each. */
INLINE bool expand_jumps(struct expander *expander, struct canon canon, const uint64_t *parent,
                         size_t words)
{
    const struct engine engine = *expander->expansion->course->engine;
    const struct pagoda_blocks pruner = expander->expansion->course->pruner;
    uint32_t *jumps = expander->first_jumps;
    const size_t legal = engine_jumps(&engine, expander->view, jumps, words);
    size_t allowed = 0;
    for (size_t k = 0; k < legal; k++) {
        jumps[allowed] = jumps[k];
        allowed += pruner_allows(&pruner, expander->spare, jumps[k]);
    }
    if (pruner.tables)
        allowed = look_up_jumps(expander, &pruner, allowed);
    expander->ticks += (1 + allowed) * words * (1 + canon.order / IMAGES_PER_TICK) +
                       legal * pruner.blocks / BLOCKS_PER_TICK;
    canon_images(&canon, parent, expander->images, words);
    struct layer *children = &expander->children.layer;
    for (size_t k = 0; k < allowed; k++) {
        canon_after(&canon, expander->images, jumps[k],
                    children->positions + children->count * words, words);
        if (++children->count == BATCH_SIZE && !hand_over(expander))
            return false;
    }
    return expander->ticks < expander->next_poll || hand_over(expander);
}

INLINE uint32_t count_due(const struct course *course, bool backward, const uint64_t *view,
                          uint64_t *restrict counted, size_t words)
{
    uint32_t due = 0;
    for (size_t i = 0; i < words; i++)
        counted[i] = 0;
    for (size_t r = 0; r < course->region_count; r++) {
        const uint64_t *region = course->regions + r * words;
        uint64_t vacant = 0, shared = 0;
        for (size_t i = 0; i < words; i++) {
            vacant |= region[i] & (backward ? view[i] : ~view[i]);
            shared |= region[i] & counted[i];
        }
        const uint64_t counts = ((vacant != 0) == backward) & (shared == 0);
        for (size_t i = 0; i < words; i++)
            counted[i] |= region[i] & -counts;
        due += (uint32_t)counts;
    }
    return due;
}

INLINE int32_t least_spare(const struct pagoda_blocks *pruner, const block *spare)
{
    const size_t full = pruner->count / BLOCK_PAGODAS;
    block lanes = (block){0} + INT32_MAX;
    for (size_t b = 0; b < full; b++) {
        const block lower = spare[b] < lanes;
        lanes = (spare[b] & lower) | (lanes & ~lower);
    }
    int32_t least = INT32_MAX;
    for (size_t k = 0; k < BLOCK_PAGODAS; k++)
        least = lanes[k] < least ? lanes[k] : least;
    for (size_t k = 0; k < pruner->count % BLOCK_PAGODAS; k++)
        least = spare[full][k] < least ? spare[full][k] : least;
    return least;
}

INLINE void offer(struct expander *expander, size_t parent, const block *spare, size_t words)
{
    const struct expansion *expansion = expander->expansion;
    const struct course *course = expansion->course;
    expander->ticks += course->region_count * words / REGIONS_PER_TICK;
    const uint32_t due = course->kind == COURSE_FORWARD
                             ? count_due(course, false, expander->view, expander->scratch, words)
                             : count_due(course, true, expander->view, expander->scratch, words);
    if (due >= expansion->left)
        return;
    expander->ticks +=
        (CHILD_TICKS + (expansion->canon ? expansion->canon->order / IMAGES_PER_TICK +
                                               expansion->canon->twins.count / 2
                                         : 0)) *
        words;
    const size_t number = expander->children.layer.count++;
    uint64_t *child = expander->children.layer.positions + number * words;
    course_view(course, child, expander->view, words);
    if (expansion->canon)
        canon_form(expansion->canon, child, expander->images, child, words);
    else
        expander->children.details[number] =
            (struct child){(uint32_t)parent, due, least_spare(&course->pruner, spare)};
}

/* Lists the legal jumps, less those that twins make redundant, and returns their number. */
INLINE size_t list_first_jumps(struct expander *expander, size_t words)
{
    const struct engine *engine = expander->expansion->course->engine;
    const struct canon *canon = expander->expansion->canon;
    uint32_t *jumps = expander->first_jumps;
    const size_t legal = engine_jumps(engine, expander->view, jumps, words);
    if (!canon || canon->twins.count == 0)
        return legal;
    uint64_t *idle = expander->scratch;
    /* A backward course jumps forward on the complement. */
    twins_idle(canon->twins.list, canon->twins.count, expander->view, false, idle, words);
    size_t kept = 0;
    for (size_t k = 0; k < legal; k++) {
        const struct jump jump = engine->board->jumps[jumps[k]];
        jumps[kept] = jumps[k];
        kept += !(position_has(idle, jump.from, words) | position_has(idle, jump.over, words) |
                  position_has(idle, jump.to, words));
    }
    expander->ticks += (engine->board->hole_count + legal) / SIFTED_PER_TICK;
    return kept;
}

/* Every run of up to `longest` jumps by one peg, depth first, with the weight to spare under all
 * the weightings carried along. */
INLINE bool expand_runs(struct expander *expander, size_t parent, int64_t longest, size_t words)
{
    const struct course *course = expander->expansion->course;
    const struct board *board = course->engine->board;
    const bool backward = course->kind != COURSE_FORWARD;
    const size_t blocks = course->pruner.blocks;
    uint64_t *view = expander->view;
    block *spare = expander->spare;
    struct choice *choice = expander->choices;
    const struct pagoda_blocks pruner = course->pruner;
    choice->next = expander->first_jumps;
    choice->end = choice->next + list_first_jumps(expander, words);
    for (;;) {
        if (choice->next == choice->end) {
            if (choice-- == expander->choices)
                return true;
            spare -= blocks;
            position_jump(view, board->jumps[choice->next[-1]], words);
            continue;
        }
        const uint32_t number = *choice->next++;
        const struct jump jump = board->jumps[number];
        const int ready = position_has(view, jump.from, words) +
                          position_has(view, jump.over, words) +
                          !position_has(view, jump.to, words);
        if (ready < 3) /* one branch, which is hard enough to predict */
            continue;
        position_jump(view, jump, words);
        if (pruner.window_count > 0)
            choice[1].at = choice->at + pruner.hole_entries[jump.to] -
                           pruner.hole_entries[jump.from] - pruner.hole_entries[jump.over];
        if (pruner_pay(&pruner, spare, number, spare + blocks) &&
            pruner_look_up(&pruner, &choice[1].at, spare + blocks, spare + 2 * blocks))
            offer(expander, parent, spare + 2 * blocks, words);
        spare += blocks;
        const size_t *range =
            backward ? &board->first_reversed[jump.from] : &board->first_jump[jump.to];
        const bool goes_on = ++choice - expander->choices < longest;
        choice->next = goes_on ? course->onward + range[0] : NULL;
        choice->end = goes_on ? course->onward + range[1] : NULL;
        expander->ticks += 1 + (blocks + pruner.window_count) / BLOCKS_PER_TICK;
        if ((expander->ticks >= expander->next_poll ||
             expander->children.layer.count == BATCH_SIZE) &&
            !hand_over(expander))
            return false;
    }
}

INLINE void expand_all(struct expander *expander, size_t words)
{
    const struct expansion expansion = *expander->expansion;
    const struct course *course = expansion.course;
    for (size_t i = 0; i < expansion.parents.count; i += 1 + expansion.skip) {
        const uint64_t *parent = expansion.parents.positions + i * words;
        course_view(course, expander->view, parent, words);
        const int64_t room = (int64_t)position_pegs(expander->view, words) - course->fewest_pegs;
        if (room <= 0 || !pruner_spare(&course->pruner, expander->view, expansion.left,
                                       expander->spare, &expander->choices->at, words))
            continue;
        if (!(expansion.canon && expansion.canon->twins.count == 0 && !course->onward
                  ? expand_jumps(expander, *expansion.canon, parent, words)
                  : expand_runs(expander, i, course->onward ? room : 1, words)))
            return;
    }
    expander->complete = expansion.take(expansion.context, &expander->children);
}
SPECIALISE(run_expander, expand_all)

bool expand_strides(const struct expansion *expansion, const struct effort *effort, uint64_t *ticks)
{
    const struct course *course = expansion->course;
    const struct board *board = course->engine->board;
    const size_t words = course->engine->words,
                 depth = 3 + (course->onward ? board->hole_count : 0);
    const size_t positions = 2 + BATCH_SIZE + (expansion->canon ? expansion->canon->order : 0);
    struct child details[BATCH_SIZE];
    struct expander expander = {
        .expansion = expansion,
        .effort = effort,
        .next_poll = expansion->most_ticks ? expansion->most_ticks % POLL_TICKS : POLL_TICKS,
        .view = reallocate(NULL, positions * words, sizeof *expander.view),
        .first_jumps = reallocate(NULL, board->jump_count, sizeof *expander.first_jumps),
        .choices = reallocate(NULL, depth, sizeof *expander.choices),
        .spare = reallocate(NULL, depth * course->pruner.blocks, sizeof(block))};
    expander.scratch = expander.view + words;
    expander.children = (struct children){{0, expander.scratch + words}, details};
    expander.images = expander.children.layer.positions + BATCH_SIZE * words;
    run_expander(course->engine, &expander);
    effort_charge(effort, *ticks = expander.ticks);
    free(expander.view);
    free(expander.first_jumps);
    free(expander.choices);
    free(expander.spare);
    return expander.complete;
}

/* Makes a run of `count` jumps that begins with `jump` and leaves `next`, if there is one. It may
 * pass over only `spare` holes that end full, since it fills no hole but its last. */
static bool find_run(const struct engine *engine, uint64_t *position, struct jump jump,
                     const uint64_t *next, struct jump *run, size_t count, int spare)
{
    const struct board *board = engine->board;
    const size_t words = engine->words;
    spare -= position_has(next, jump.over, words);
    if (spare < 0 || !position_has(position, jump.over, words) ||
        position_has(position, jump.to, words))
        return false;
    *run = jump;
    position_jump(position, jump, words);
    if (count == 1 && position_equal(position, next, words))
        return true;
    for (size_t j = board->first_jump[jump.to]; count > 1 && j < board->first_jump[jump.to + 1];
         j++)
        if (find_run(engine, position, board->jumps[j], next, run + 1, count - 1, spare))
            return true;
    position_jump(position, jump, words);
    return false;
}

bool follow_stride(const struct course *course, uint64_t *position, const uint64_t *next,
                   struct play *play)
{
    const struct engine *engine = course->engine;
    const size_t words = engine->words;
    const int64_t count = (int64_t)position_pegs(position, words) - position_pegs(next, words);
    int filled = 0;
    for (size_t i = 0; i < words; i++)
        filled += __builtin_popcountll(next[i] & ~position[i]);
    if (filled > 1 || count <= 0 || (count > 1 && !course->onward))
        return false;
    uint32_t *first = allocate(engine->board->jump_count, sizeof *first);
    struct jump *run = allocate((size_t)count, sizeof *run);
    bool found = false;
    for (size_t i = 0, legal = engine_jumps(engine, position, first, words); i < legal && !found;
         i++)
        found = find_run(engine, position, engine->board->jumps[first[i]], next, run, (size_t)count,
                         1 - filled);
    for (int64_t i = 0; found && i < count; i++)
        play_append_jump(play, run[i]);
    free(run);
    free(first);
    return found;
}
