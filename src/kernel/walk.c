/* A position is held as a row of words: its image under each symmetry, as bits, and then its
 * totals under the weightings. Each hole has the row of one peg there, and a position's row is the
 * sum of its pegs' rows, so a jump adds and subtracts three rows. */
#include "kernel/walk.h"

#include "kernel/memory.h"
#include "kernel/twins.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_PER_POLL = 4096 };
enum { PLAIN_TOTALS = CUT_PRUNER + 1 }; /* which also have a word each, before the scales */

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

static bool fails_lookup(const struct walk *walk, const uint64_t *position)
{
    return walk->lookup.block_count > 0 && lookup_drops(&walk->lookup, position);
}

/* A lower bound on the moves from here to the goal, or from the start to here. */
static int64_t regions_due(const struct walk *walk, const uint64_t *row, uint64_t *counted)
{
    int64_t due = 0;
    memset(counted, 0, walk->words * sizeof *row);
    for (size_t i = 0; i < walk->devices->region_count; i++) {
        const struct merson *region = &walk->devices->regions[i];
        uint64_t missing = 0, shared = 0;
        for (size_t w = 0; w < walk->words; w++) {
            missing |= region->holes[w] & ~row[w];
            shared |= region->holes[w] & counted[w];
        }
        if (shared || !(walk->backward ? missing && region->full_at_start
                                       : !missing && region->never_full_at_goal))
            continue;
        due++;
        for (size_t w = 0; w < walk->words; w++)
            counted[w] |= region->holes[w];
    }
    return due;
}

static bool is_idle(const struct walker *walker, struct jump jump)
{
    return walker->walk->skips_twins &&
           (has_bit(walker->idle, jump.from) || has_bit(walker->idle, jump.over) ||
            has_bit(walker->idle, jump.to));
}

static const int64_t *least_image(const struct walk *walk, const uint64_t *images, uint64_t *packed)
{
    if (walk->devices->twin_count > 0) {
        images = memcpy(packed, images, walk->totals * sizeof *images);
        for (size_t i = 0; i < walk->totals; i += walk->words)
            twins_pack(walk->devices->twins, walk->devices->twin_count, packed + i);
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

/* It goes round from a jump that was legal before the last one, and far from it, so usually still
 * is. */
static bool can_jump(struct walker *walker, const uint64_t *position)
{
    const struct board *board = walker->walk->board;
    for (size_t left = board->jump_count; left > 0; left--) {
        const struct jump jump = board->jumps[walker->last_legal];
        if (has_bit(position, jump.from) & has_bit(position, jump.over) &
            !has_bit(position, jump.to))
            return true;
        walker->last_legal = (walker->last_legal ? walker->last_legal : board->jump_count) - 1;
    }
    return false;
}

static bool is_goal(struct walker *walker, const uint64_t *row)
{
    const struct walk *walk = walker->walk;
    for (size_t w = 0; w < walk->words; w++)
        if ((row[w] & walk->goal_known[w]) != walk->goal_pegs[w])
            return false;
    return total_of(walk, row, PEGS_PRUNER) <=
               walk->task->most && /* with too few pegs it was pruned */
           !(walk->task->stuck && can_jump(walker, row));
}

/* Hands a position over, unless it is dropped. Past a cut it belongs to the other side. */
static bool reach(struct walker *walker, const uint64_t *row)
{
    const struct walk *walk = walker->walk;
    const struct devices *devices = walk->devices;
    const bool is_past = devices->has_cut &&
                         (total_of(walk, row, CUT_PRUNER) > devices->threshold) == walk->backward;
    if ((walk->backward && is_past) ||
        scales_drop(&walk->scales, row + walk->totals + PLAIN_TOTALS) || fails_lookup(walk, row) ||
        (devices->region_count > 0 && regions_due(walk, row, walker->scratch) > walk->strides_left))
        return true;
    if (!walk->backward && is_goal(walker, row))
        return finds_play(&walker->fault);
    const bool is_kept = !(is_past | walk->is_last);
    return (!is_kept & (total_of(walk, row, PEGS_PRUNER) > walk->most_behind)) ||
           walk->take(walker, least_image(walk, row, walker->scratch), is_kept);
}

/* Whether there is time for more work, and room for a row after this one. */
static bool may_go_on(struct walker *walker, const uint64_t *row)
{
    if (row + walker->walk->width == walker->scratch)
        return fail(&walker->fault, FAULT_MALFORMED,
                    "an enumeration has a limit of %d jumps in a move or extra pegs in a goal",
                    MAX_NESTING);
    return ++walker->steps % STEPS_PER_POLL != 0 || in_time(walker->walk->limits, &walker->fault);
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

/* Makes or undoes every stride of a peg on the holes from `low` to `high`, but for those that sleep
 * after the footprint `before`. */
static bool stride_from(struct walker *walker, uint64_t *row, size_t low, size_t high,
                        uint64_t before)
{
    const struct walk *walk = walker->walk;
    const struct board *board = walk->board;
    const int64_t most_pegs = walk->devices->pruners[PEGS_PRUNER].start;
    const struct jump *jumps = walk->backward ? board->reversed : board->jumps;
    const size_t *first = walk->backward ? board->first_reversed : board->first_jump;
    uint64_t *next = row + walk->width;
    for (size_t begin = first[low], end = first[high + 1]; begin < end; begin = (begin | 63) + 1) {
        uint64_t legal = legal_jumps(&walk->legality, begin / 64, row) >> begin % 64;
        if (end - begin < 64)
            legal &= (UINT64_C(1) << (end - begin)) - 1;
        const size_t ends[] = {(size_t)__builtin_ctzll(legal | UINT64_C(1) << 63),
                               63 - (size_t)__builtin_clzll(legal | 1)};
        legal &= awake_jumps(&walk->footprints, begin / 64, before) >> begin % 64;
        for (; legal; legal &= legal - 1) {
            const size_t i = (size_t)__builtin_ctzll(legal);
            const struct jump jump = jumps[begin + i];
            walker->last_legal = begin + ends[2 * i < ends[0] + ends[1]];
            walker->footprint = walk->footprints.of[begin + i];
            if (!may_go_on(walker, row))
                return false;
            if (is_idle(walker, jump))
                continue;
            add_jump(next, row, walk, jump);
            if (!reach(walker, next))
                return false;
            if (walk->task->measure == MEASURE_MOVES &&
                total_of(walk, next, PEGS_PRUNER) < most_pegs &&
                !stride_from(walker, next, jump.to, jump.to, 0))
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

/* The first row has some position, and the one before is usually much like this one. */
bool walk_from(struct walker *walker, const int64_t *position, uint64_t before)
{
    const struct walk *walk = walker->walk;
    uint64_t *row = walker->rows;
    /* Patterns need not be symmetric, and it was perhaps another image that passed them. */
    if (walk->devices->has_cut && walk->totals > walk->words &&
        fails_lookup(walk, (const uint64_t *)position))
        return may_go_on(walker, row);
    for (size_t w = 0; w < walk->words; w++)
        for (uint64_t others = row[w] ^ (uint64_t)position[w]; others; others &= others - 1)
            flip_peg(walk, row, 64 * w + (size_t)__builtin_ctzll(others));
    if (walk->skips_twins)
        twins_idle(walk->devices->twins, walk->devices->twin_count, row, walk->backward,
                   walker->idle, walk->words);
    for (size_t w = 0; w < walk->words; w++)
        if (row[w] && !stride_from(walker, row, 64 * w + (size_t)__builtin_ctzll(row[w]),
                                   64 * w + 63 - (size_t)__builtin_clzll(row[w]), before))
            return false;
    return may_go_on(walker, row);
}

/* Reaches each goal position that puts `extra` more pegs on free holes from `hole` on. */
static bool reach_goals(struct walker *walker, uint64_t *row, size_t hole, struct range extra)
{
    const struct walk *walk = walker->walk;
    if (extra.low <= 0 && !reach(walker, row))
        return false;
    for (; extra.high > 0 && hole < walk->board->hole_count; hole++) {
        if (walk->task->goal[hole] != MARK_FREE)
            continue;
        if (!may_go_on(walker, row))
            return false;
        uint64_t *next = memcpy(row + walk->width, row, walk->width * sizeof *row);
        flip_peg(walk, next, hole);
        if (!reach_goals(walker, next, hole + 1, (struct range){extra.low - 1, extra.high - 1}))
            return false;
    }
    return true;
}

bool walk_to_end(struct walker *walker)
{
    const struct walk *walk = walker->walk;
    const char *marks = walk->backward ? walk->task->goal : walk->task->start;
    for (size_t hole = 0; hole < walk->board->hole_count; hole++)
        if (has_bit(walker->rows, hole) != (marks[hole] == MARK_PEG))
            flip_peg(walk, walker->rows, hole);
    return walk->backward ? reach_goals(walker, walker->rows, 0, task_extra_pegs(walk->task))
                          : reach(walker, walker->rows);
}

void walk_init(struct walk *walk, const struct task *task, const struct devices *devices,
               bool backward)
{
    const struct board *board = &task->problem->board;
    *walk = (struct walk){.task = task, .board = board, .devices = devices, .backward = backward};
    walk->skips_twins = devices->twin_count > 0 && task->measure != MEASURE_MOVES;
    walk->words = position_words(board);
    walk->totals = walk->words * devices->group.count;
    scales_init(&walk->scales, devices, backward);
    walk->width = even(walk->totals + PLAIN_TOTALS + walk->scales.words);
    walk->depth = 1 + (board->hole_count < MAX_NESTING ? board->hole_count : MAX_NESTING);
}

bool walk_prepare(struct walk *walk, struct fault *fault)
{
    const struct devices *devices = walk->devices;
    const size_t holes = walk->board->hole_count;
    walk->hole_rows = allocate(holes * walk->width + 2 * walk->words, sizeof(uint64_t));
    walk->goal_known = walk->hole_rows + holes * walk->width;
    walk->goal_pegs = walk->goal_known + walk->words;
    for (size_t hole = 0; hole < holes; hole++) {
        uint64_t *row = walk->hole_rows + hole * walk->width;
        for (size_t i = 0; i < devices->group.count; i++)
            flip_bit(row + i * walk->words, (size_t)set_key(&devices->group, i)[hole]);
        for (size_t i = 0; i < PLAIN_TOTALS && i < devices->weighting_count; i++)
            row[walk->totals + i] = (uint64_t)devices->pruners[i].weights[hole];
        scales_add_peg(&walk->scales, hole, row + walk->totals + PLAIN_TOTALS);
        if (walk->task->goal[hole] != MARK_FREE)
            flip_bit(walk->goal_known, hole);
        if (walk->task->goal[hole] == MARK_PEG)
            flip_bit(walk->goal_pegs, hole);
    }
    footprints_init(&walk->footprints, walk->task, devices, walk->backward);
    legality_init(&walk->legality, walk->board, walk->backward);
    return lookup_init(&walk->lookup, walk->task, devices, walk->backward, walk->limits, fault);
}

void walk_allow(struct walk *walk, int64_t strides)
{
    walk->strides_left = strides;
    scales_allow(&walk->scales, strides);
    lookup_allow(&walk->lookup, strides);
}

void walk_clear(struct walk *walk)
{
    scales_clear(&walk->scales);
    legality_clear(&walk->legality);
    footprints_clear(&walk->footprints);
    lookup_clear(&walk->lookup);
    free(walk->hole_rows);
}

void walker_init(struct walker *walker, const struct walk *walk)
{
    *walker =
        (struct walker){walk, .rows = allocate(walk->depth + 2, walk->width * sizeof(uint64_t))};
    walker->scratch = walker->rows + walk->depth * walk->width;
    walker->idle = walker->scratch + walk->width;
}
