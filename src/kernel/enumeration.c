/* Breadth first from both ends. Sound because no position of a play that is short enough is ever
 * dropped, so the two sides of such a play would meet.
 *
 * A position is held as a row of words: its image under each symmetry, as bits, and then its total
 * under each pruner. Each hole has the row of one peg there, and a position's row is the sum of
 * its pegs' rows, so a jump adds and subtracts three rows. */
#include "kernel/enumeration.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_PER_POLL = 1024, QUEUE = 32 };

struct walk {
    const struct task *task;
    const struct board *board;
    const struct devices *devices;
    const struct limits *limits;
    struct fault *fault;

    size_t words;  /* of a position */
    size_t totals; /* where a row's totals begin */
    size_t width;  /* of a row */
    uint64_t
        *hole_rows; /* and after them the rows being worked on, each made from the one before */
    uint64_t *rows_end;
    uint64_t *goal_known, *goal_pegs, *counted; /* sets of holes */
    uint64_t *packed;                           /* a row's images, with their twins packed */
    size_t fixed_bytes;

    bool backward;
    int64_t strides_left; /* for the rest of a play through a position now being reached */
    bool keeping;         /* such positions; the last forward layer is only looked at */
    struct set ahead, behind, layer;
    int64_t most_behind; /* pegs in any backward position */
    uint64_t steps, kept;
    size_t last_legal; /* the number of a jump */

    size_t waiting;
    int64_t *queue;
    bool may_meet[QUEUE];
};

static const uint64_t *hole_row(const struct walk *walk, size_t hole)
{
    return walk->hole_rows + hole * walk->width;
}

/* A compiler that can see that a row's width is even adds two words at a time. */
static size_t even(size_t count)
{
    return (count + 1) / 2 * 2;
}

static int64_t total_of(const struct walk *walk, const uint64_t *row, size_t pruner)
{
    return (int64_t)row[walk->totals + pruner];
}

/* Whether some weighting shows that the strides left are too few. */
static bool is_pruned(const struct walk *walk, const uint64_t *row)
{
    for (size_t i = 0; i < walk->devices->pruner_count; i++) {
        const struct pruner *pruner = &walk->devices->pruners[i];
        const int64_t total = total_of(walk, row, i);
        if ((walk->backward ? total - pruner->start : pruner->goal - total) >
            pruner->gain * walk->strides_left)
            return true;
    }
    return false;
}

/* A lower bound on the moves from here to the goal, or from the start to here. */
static int64_t regions_due(const struct walk *walk, const uint64_t *row)
{
    int64_t due = 0;
    memset(walk->counted, 0, walk->words * sizeof *row);
    for (size_t i = 0; i < walk->devices->region_count; i++) {
        const struct merson *region = &walk->devices->regions[i];
        uint64_t missing = 0, shared = 0;
        for (size_t w = 0; w < walk->words; w++) {
            missing |= region->holes[w] & ~row[w];
            shared |= region->holes[w] & walk->counted[w];
        }
        if (shared || !(walk->backward ? missing && region->full_at_start
                                       : !missing && region->never_full_at_goal))
            continue;
        due++;
        for (size_t w = 0; w < walk->words; w++)
            walk->counted[w] |= region->holes[w];
    }
    return due;
}

/* Moves the pegs among each set of twins to its first holes. */
static void pack_twins(const struct devices *devices, uint64_t *position)
{
    for (const struct line *twins = devices->twins; twins < devices->twins + devices->twin_count;
         twins++)
        for (size_t i = 0, packed = 0; i < twins->length; i++)
            if (has_bit(position, twins->holes[i])) {
                flip_bit(position, twins->holes[i]);
                flip_bit(position, twins->holes[packed++]);
            }
}

static const int64_t *least_image(const struct walk *walk, const uint64_t *images)
{
    if (walk->devices->twin_count > 0) {
        images = memcpy(walk->packed, images, walk->totals * sizeof *images);
        for (size_t i = 0; i < walk->totals; i += walk->words)
            pack_twins(walk->devices, walk->packed + i);
    }
    const uint64_t *least = images;
    for (const uint64_t *image = images + walk->words; image < images + walk->totals;
         image += walk->words) {
        size_t w = 0;
        while (w + 1 < walk->words && image[w] == least[w])
            w++;
        least = image[w] < least[w] ? image : least;
    }
    return (const int64_t *)least;
}

/* It goes round from the jump that it found last, which is usually legal again. */
static bool can_jump(struct walk *walk, const uint64_t *position)
{
    for (size_t left = walk->board->jump_count; left > 0; left--) {
        const struct jump jump = walk->board->jumps[walk->last_legal];
        if (has_bit(position, jump.from) && has_bit(position, jump.over) &&
            !has_bit(position, jump.to))
            return true;
        walk->last_legal = (walk->last_legal ? walk->last_legal : walk->board->jump_count) - 1;
    }
    return false;
}

static bool is_goal(struct walk *walk, const uint64_t *row)
{
    for (size_t w = 0; w < walk->words; w++)
        if ((row[w] & walk->goal_known[w]) != walk->goal_pegs[w])
            return false;
    return total_of(walk, row, 0) <= walk->task->most && /* with too few pegs it was pruned */
           !(walk->task->stuck && can_jump(walk, row));
}

static bool out_of_room(struct fault *fault)
{
    return fail(fault, FAULT_RESOURCES, "the enumeration ran out of memory");
}

static bool finds_play(struct fault *fault)
{
    return fail(fault, FAULT_WRONG, "the enumeration finds a play to the goal");
}

/* Keeps the waiting positions, and looks for the forward ones on the backward side. */
static bool admit(struct walk *walk)
{
    struct set *side = walk->backward ? &walk->behind : &walk->ahead;
    for (size_t i = 0; i < walk->waiting; i++) {
        const int64_t *key = walk->queue + i * walk->words;
        if (walk->may_meet[i] && set_has(&walk->behind, key))
            return finds_play(walk->fault);
        if (!walk->keeping)
            continue;
        const size_t known = side->count;
        if (known == side->capacity && walk->fixed_bytes + set_bytes(&walk->ahead) +
                                               set_bytes(&walk->behind) + set_bytes(&walk->layer) >
                                           walk->limits->memory)
            return out_of_room(walk->fault);
        walk->kept += set_add(side, key) == known;
    }
    walk->waiting = 0;
    return true;
}

/* Takes in a position that no pruner drops. It waits in a short queue while its place in the sets
 * is fetched from memory, so each layer must end by admitting those that are left. */
static bool reach(struct walk *walk, const uint64_t *row)
{
    if (walk->devices->region_count > 0 && regions_due(walk, row) > walk->strides_left)
        return true;
    const int64_t pegs = total_of(walk, row, 0);
    if (walk->backward)
        walk->most_behind = pegs > walk->most_behind ? pegs : walk->most_behind;
    else if (is_goal(walk, row))
        return finds_play(walk->fault);
    walk->may_meet[walk->waiting] = !walk->backward && pegs <= walk->most_behind;
    if (!walk->keeping && !walk->may_meet[walk->waiting])
        return true;
    const int64_t *key = least_image(walk, row);
    set_expect(walk->keeping && !walk->backward ? &walk->ahead : &walk->behind, key);
    for (size_t w = 0; w < walk->words; w++)
        walk->queue[walk->waiting * walk->words + w] = key[w];
    return ++walk->waiting < QUEUE || admit(walk);
}

/* Whether there is time for more work, and room for a row after this one. */
static bool may_go_on(struct walk *walk, const uint64_t *row)
{
    if (row + walk->width == walk->rows_end)
        return fail(walk->fault, FAULT_MALFORMED,
                    "an enumeration has a limit of %d jumps in a move or extra pegs in a goal",
                    MAX_NESTING);
    return ++walk->steps % STEPS_PER_POLL != 0 || in_time(walk->limits, walk->fault);
}

/* Makes a jump or, backward, undoes its reverse. */
static void add_jump(uint64_t *restrict next, const uint64_t *restrict row, const struct walk *walk,
                     struct jump jump)
{
    const uint64_t *from = hole_row(walk, jump.from), *over = hole_row(walk, jump.over),
                   *to = hole_row(walk, jump.to);
    const size_t width = even(walk->width);
    if (walk->backward)
        for (size_t k = 0; k < width; k++)
            next[k] = row[k] - from[k] + over[k] + to[k];
    else
        for (size_t k = 0; k < width; k++)
            next[k] = row[k] - from[k] - over[k] + to[k];
}

/* Makes or undoes every stride of a peg on the holes from `low` to `high`. Jumps are tested 64 at a
 * time, with no branch, since which are legal cannot be predicted. */
static bool stride_from(struct walk *walk, uint64_t *row, size_t low, size_t high)
{
    const struct board *board = walk->board;
    const int64_t most_pegs = walk->devices->pruners[0].start;
    const struct jump *jumps = walk->backward ? board->reversed : board->jumps;
    const size_t *first = walk->backward ? board->first_reversed : board->first_jump;
    uint64_t *next = row + walk->width;
    for (size_t begin = first[low], end = first[high + 1]; begin < end; begin += 64) {
        uint64_t legal = 0;
        for (size_t i = end - begin < 64 ? end : begin + 64; i-- > begin;)
            legal = 2 * legal + (has_bit(row, jumps[i].from) & !has_bit(row, jumps[i].to) &
                                 (has_bit(row, jumps[i].over) != walk->backward));
        for (; legal; legal &= legal - 1) {
            const struct jump jump = jumps[begin + (size_t)__builtin_ctzll(legal)];
            if (!may_go_on(walk, row))
                return false;
            add_jump(next, row, walk, jump);
            if (!is_pruned(walk, next) && !reach(walk, next))
                return false;
            if (walk->task->measure == MEASURE_MOVES && total_of(walk, next, 0) < most_pegs &&
                !stride_from(walk, next, jump.to, jump.to))
                return false;
        }
    }
    return true;
}

/* Puts a peg on a hole, or takes it off. */
static void flip_peg(const struct walk *walk, uint64_t *restrict row, size_t hole)
{
    const uint64_t *peg = hole_row(walk, hole), negate = has_bit(row, hole) ? UINT64_MAX : 0;
    for (size_t k = 0, width = even(walk->width); k < width; k++)
        row[k] += (peg[k] ^ negate) - negate;
}

static uint64_t *clear_first_row(const struct walk *walk)
{
    uint64_t *row = walk->hole_rows + walk->board->hole_count * walk->width;
    return memset(row, 0, walk->width * sizeof *row);
}

static uint64_t *load_marks(const struct walk *walk, const char *marks)
{
    uint64_t *row = clear_first_row(walk);
    for (size_t hole = 0; hole < walk->board->hole_count; hole++)
        if (marks[hole] == MARK_PEG)
            flip_peg(walk, row, hole);
    return row;
}

/* The row comes with any position, and the one before is usually much like this one. */
static bool expand(struct walk *walk, uint64_t *row, const int64_t *position)
{
    for (size_t w = 0; w < walk->words; w++)
        for (uint64_t others = row[w] ^ (uint64_t)position[w]; others; others &= others - 1)
            flip_peg(walk, row, 64 * w + (size_t)__builtin_ctzll(others));
    for (size_t w = 0; w < walk->words; w++)
        if (row[w] && !stride_from(walk, row, 64 * w + (size_t)__builtin_ctzll(row[w]),
                                   64 * w + 63 - (size_t)__builtin_clzll(row[w])))
            return false;
    return may_go_on(walk, row);
}

/* Reaches each goal position that puts `extra` more pegs on free holes from `hole` on. */
static bool reach_goals(struct walk *walk, uint64_t *row, size_t hole, struct range extra)
{
    if (extra.low <= 0 && !is_pruned(walk, row) && !reach(walk, row))
        return false;
    for (; extra.high > 0 && hole < walk->board->hole_count; hole++) {
        if (walk->task->goal[hole] != MARK_FREE)
            continue;
        if (!may_go_on(walk, row))
            return false;
        uint64_t *next = memcpy(row + walk->width, row, walk->width * sizeof *row);
        flip_peg(walk, next, hole);
        if (!reach_goals(walk, next, hole + 1, (struct range){extra.low - 1, extra.high - 1}))
            return false;
    }
    return true;
}

/* Takes a side, which holds its positions of depth 0, to this depth. */
static bool spread(struct walk *walk, struct set *side, int64_t depth)
{
    /* Forward by jumps, each layer has its own number of pegs, so older ones can be forgotten. */
    const bool forgets = !walk->backward && walk->task->measure != MEASURE_MOVES;
    uint64_t *row = clear_first_row(walk);
    for (size_t next = 0; depth > 0 && next < side->count; depth--) {
        const size_t end = side->count;
        walk->strides_left--;
        walk->keeping = walk->backward || depth > 1;
        if (forgets) {
            set_clear(&walk->layer);
            walk->layer = *side;
            set_init(side, walk->words);
        }
        for (; next < end; next++)
            if (!expand(walk, row, set_key(forgets ? &walk->layer : side, next)))
                return false;
        if (!admit(walk))
            return false;
        next = forgets ? 0 : end;
    }
    return true;
}

/* Verifies the gains of every chain of up to `length` more jumps that a stride could go on with
 * from `hole`. The row's totals are the gains so far, and `emptied` cannot be passed over again. */
static bool check_chains(struct walk *walk, uint64_t *row, uint64_t *emptied, size_t hole,
                         int64_t length)
{
    const struct board *board = walk->board;
    uint64_t *next = row + walk->width;
    for (size_t i = board->first_jump[hole]; length > 0 && i < board->first_jump[hole + 1]; i++) {
        const struct jump jump = board->jumps[i];
        if (has_bit(emptied, jump.over))
            continue;
        if (!may_go_on(walk, row))
            return false;
        add_jump(next, row, walk, jump);
        for (size_t k = 0; k < walk->devices->pruner_count; k++)
            if (total_of(walk, next, k) > walk->devices->pruners[k].gain)
                return fail(walk->fault, FAULT_WRONG, "a stride gains too much under weighting %zu",
                            k);
        flip_bit(emptied, jump.over);
        if (!check_chains(walk, next, emptied, jump.to, length - 1))
            return false;
        flip_bit(emptied, jump.over);
    }
    return true;
}

/* Chains can be very many, so they are tried only if some weighting states a gain. No move of a
 * play is longer than the pegs that it may lose, and if those are none, there is nothing to try. */
static bool check_strides(struct walk *walk)
{
    const struct pruner *pruners = walk->devices->pruners;
    int64_t length = 0;
    for (size_t k = 0; k < walk->devices->pruner_count; k++)
        if (pruners[k].gain > 0)
            length =
                walk->task->measure == MEASURE_MOVES ? pruners[0].start - walk->task->least : 1;
    for (size_t hole = 0; hole < walk->board->hole_count; hole++) {
        flip_bit(walk->counted, hole);
        if (!check_chains(walk, clear_first_row(walk), walk->counted, hole, length))
            return false;
        flip_bit(walk->counted, hole);
    }
    return true;
}

static bool walk_both_sides(struct walk *walk, int64_t strides, int64_t back)
{
    const struct task *task = walk->task;
    walk->backward = walk->keeping = true;
    walk->strides_left = strides;
    if (back > 0 && !(reach_goals(walk, load_marks(walk, task->goal), 0, task_extra_pegs(task)) &&
                      admit(walk) && spread(walk, &walk->behind, back)))
        return false;
    walk->backward = false;
    walk->strides_left = strides;
    const uint64_t *start = load_marks(walk, task->start);
    return is_pruned(walk, start) ||
           (reach(walk, start) && admit(walk) && spread(walk, &walk->ahead, strides - back));
}

static void describe_hole(struct walk *walk, size_t hole)
{
    const struct devices *devices = walk->devices;
    uint64_t *row = walk->hole_rows + hole * walk->width;
    for (size_t i = 0; i < devices->group.count; i++)
        flip_bit(row + i * walk->words, (size_t)set_key(&devices->group, i)[hole]);
    for (size_t i = 0; i < devices->pruner_count; i++)
        row[walk->totals + i] = (uint64_t)devices->pruners[i].weights[hole];
    if (walk->task->goal[hole] != MARK_FREE)
        flip_bit(walk->goal_known, hole);
    if (walk->task->goal[hole] == MARK_PEG)
        flip_bit(walk->goal_pegs, hole);
}

bool enumerate(const struct task *task, const struct devices *devices, int64_t strides,
               int64_t back, const struct limits *limits, uint64_t *positions, struct fault *fault)
{
    const struct board *board = &task->problem->board;
    struct walk walk = {
        .task = task, .board = board, .devices = devices, .limits = limits, .fault = fault};
    walk.words = position_words(board);
    walk.totals = walk.words * devices->group.count;
    walk.width = even(walk.totals + devices->pruner_count);
    const size_t holes = board->hole_count;
    const size_t rows = holes + 1 + (holes < MAX_NESTING ? holes : MAX_NESTING);
    walk.fixed_bytes = rows * walk.width * sizeof(uint64_t);
    if (walk.fixed_bytes > limits->memory)
        return out_of_room(fault);
    walk.hole_rows = allocate((rows + 1) * walk.width + 3 * walk.words, sizeof(uint64_t));
    walk.goal_known = walk.rows_end = walk.hole_rows + rows * walk.width;
    walk.goal_pegs = walk.goal_known + walk.words;
    walk.counted = walk.goal_pegs + walk.words;
    walk.packed = walk.counted + walk.words;
    for (size_t hole = 0; hole < holes; hole++)
        describe_hole(&walk, hole);
    walk.queue = allocate(QUEUE * walk.words, sizeof *walk.queue);
    set_init(&walk.ahead, walk.words);
    set_init(&walk.behind, walk.words);

    const bool apart = check_strides(&walk) && walk_both_sides(&walk, strides, back);
    *positions += walk.kept;
    set_clear(&walk.ahead);
    set_clear(&walk.behind);
    set_clear(&walk.layer);
    free(walk.queue);
    free(walk.hole_rows);
    return apart;
}
