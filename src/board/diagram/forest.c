/* The closure is by saturation (Ciardo, Luettgen and Siminiceanu, 2001): a node is closed under the
 * events on its level and below before any node is built on it. */
#include "board/diagram/forest.h"

#include "base/stack.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256, STEPS_PER_POLL = 1024 };

/* A step takes longer once a level's nodes have outgrown the cache. */
enum { TICKS_PER_STEP = 2, TICKS_PER_WIDE_STEP = 5, WIDE_LEVEL = 4096 };
enum { STACK_PER_LEVEL = 512 };

/* A result, which a later one may displace. An operation is an event's number or one of these. */
enum { UNION = UINT32_MAX >> 1, CLOSURE = UNION - 1, STEP = UNION - 2 };
struct memo {
    uint32_t operation, x, y, result;
};

static size_t bytes_of(size_t capacity)
{
    return capacity * 4 * sizeof(uint32_t);
}

static size_t hash_of(uint64_t operation, uint64_t x, uint64_t y, size_t size)
{
    const uint64_t mixed =
        (x << 32 | y) * UINT64_C(0x9e3779b97f4a7c15) + operation * UINT64_C(0xbf58476d1ce4e5b9);
    return (size_t)((mixed ^ mixed >> 29) * UINT64_C(0x94d049bb133111eb) >> 32) & (size - 1);
}

static uint32_t *slot_of(const struct forest *forest, uint32_t empty, uint32_t full)
{
    const size_t size = 2 * forest->capacity;
    for (size_t at = hash_of(0, empty, full, size);; at = (at + 1) & (size - 1)) {
        const uint32_t node = forest->slots[at];
        if (node == 0 || (forest->children[node][0] == empty && forest->children[node][1] == full))
            return &forest->slots[at];
    }
}

static struct memo *memo_of(const struct forest *forest, uint32_t operation, uint32_t x, uint32_t y)
{
    return &forest->memos[hash_of(operation, x, y, forest->memo_room)];
}

static bool enlarge(struct forest *forest)
{
    const size_t old = forest->capacity, capacity = old ? 2 * old : FIRST_CAPACITY;
    if (capacity > UINT32_MAX / 4 || !allowance_take(forest->allowance, bytes_of(capacity)))
        return false;
    forest->capacity = capacity;
    forest->children = reallocate(forest->children, capacity, sizeof *forest->children);
    free(forest->slots);
    forest->slots = allocate(2 * capacity, sizeof *forest->slots);
    for (uint32_t node = UNIT_SET + 1; node < forest->node_count; node++)
        *slot_of(forest, forest->children[node][0], forest->children[node][1]) = node;
    allowance_return(forest->allowance, bytes_of(old));
    return true;
}

/* Results that are displaced too soon are found again and again, at exponential cost. */
static bool enlarge_memos(struct forest *forest)
{
    struct memo *memos = forest->memos;
    const size_t old = forest->memo_room, room = old ? 2 * old : FIRST_CAPACITY;
    if (!allowance_take(forest->allowance, room * sizeof *memos))
        return false;
    forest->memos = allocate(forest->memo_room = room, sizeof *memos);
    for (size_t i = 0; i < old; i++)
        if (memos[i].x != EMPTY_SET)
            *memo_of(forest, memos[i].operation, memos[i].x, memos[i].y) = memos[i];
    free(memos);
    allowance_return(forest->allowance, old * sizeof *memos);
    return true;
}

/* The children tell its level. */
static uint32_t node_of(struct forest *forest, uint32_t empty, uint32_t full)
{
    if (forest->node_count >= forest->capacity && !forest->is_stopped && !enlarge(forest))
        forest->is_stopped = forest->is_full = true;
    if (forest->is_stopped || (empty == EMPTY_SET && full == EMPTY_SET))
        return EMPTY_SET;
    uint32_t *slot = slot_of(forest, empty, full);
    if (*slot == 0) {
        *slot = (uint32_t)forest->node_count++;
        forest->children[*slot][0] = empty;
        forest->children[*slot][1] = full;
    }
    return *slot;
}

/* Whether the result is known, or no longer matters. */
static bool recall(struct forest *forest, struct memo *wanted)
{
    if (++forest->steps % STEPS_PER_POLL == 0) {
        const bool is_wide = forest->node_count / WIDE_LEVEL > forest->board->hole_count;
        effort_charge(forest->effort,
                      (uint64_t)STEPS_PER_POLL * (is_wide ? TICKS_PER_WIDE_STEP : TICKS_PER_STEP));
        forest->is_stopped |=
            effort_ticks(forest->effort) >= forest->last_tick || effort_spent(forest->effort);
    }
    const struct memo *memo = memo_of(forest, wanted->operation, wanted->x, wanted->y);
    wanted->result = memo->result;
    return forest->is_stopped ||
           (memo->operation == wanted->operation && memo->x == wanted->x && memo->y == wanted->y);
}

static uint32_t remember(struct forest *forest, struct memo memo, uint32_t result)
{
    memo.result = result;
    if (!forest->is_stopped && ++forest->memos_made > 2 * forest->memo_room &&
        !enlarge_memos(forest))
        forest->is_stopped = forest->is_full = true;
    if (!forest->is_stopped)
        *memo_of(forest, memo.operation, memo.x, memo.y) = memo;
    return result;
}

static uint32_t unite(struct forest *forest, uint32_t x, uint32_t y)
{
    if (x == EMPTY_SET || y == EMPTY_SET || x == y)
        return x | y;
    struct memo memo = {UNION, x < y ? x : y, x < y ? y : x, 0};
    if (recall(forest, &memo))
        return memo.result;
    const uint32_t empty = unite(forest, forest->children[x][0], forest->children[y][0]);
    const uint32_t full = unite(forest, forest->children[x][1], forest->children[y][1]);
    return remember(forest, memo, node_of(forest, empty, full));
}

static uint32_t saturate(struct forest *forest, uint32_t level, uint32_t *children);

/* The lower part of an event, made on a set below its top level. With `closes`, the set is closed
 * and so is the result. */
static uint32_t fire(struct forest *forest, uint32_t number, uint32_t level, uint32_t set,
                     bool closes)
{
    const struct event *event = &forest->events[number];
    struct memo memo = {number, set, closes, 0};
    if (set == EMPTY_SET || level < event->levels[2])
        return set;
    if (recall(forest, &memo))
        return memo.result;
    uint32_t children[2] = {EMPTY_SET, EMPTY_SET};
    if (level == event->levels[1] || level == event->levels[2]) {
        const bool was = event->was[level == event->levels[1] ? 1 : 2];
        children[!was] = fire(forest, number, level - 1, forest->children[set][was], closes);
    } else {
        for (int peg = 0; peg <= 1; peg++)
            children[peg] = fire(forest, number, level - 1, forest->children[set][peg], closes);
    }
    return remember(forest, memo,
                    closes ? saturate(forest, level, children)
                           : node_of(forest, children[0], children[1]));
}

/* The closed node that grows out of two closed children. */
static uint32_t saturate(struct forest *forest, uint32_t level, uint32_t *children)
{
    const size_t first = forest->first_event[level], count = forest->first_event[level + 1] - first;
    for (size_t i = 0, idle = 0; idle < count && !forest->is_stopped;
         i = i + 1 < count ? i + 1 : 0) {
        const bool was = forest->events[first + i].was[0];
        const uint32_t before = children[!was];
        const uint32_t fired = fire(forest, (uint32_t)(first + i), level - 1, children[was], true);
        children[!was] = unite(forest, before, fired);
        idle = children[!was] == before ? idle + 1 : 1;
    }
    return node_of(forest, children[0], children[1]);
}

static uint32_t spread(struct forest *forest, uint32_t operation, uint32_t level, uint32_t set)
{
    struct memo memo = {operation, set, 0, 0};
    if (set <= UNIT_SET)
        return set;
    if (recall(forest, &memo))
        return memo.result;
    uint32_t children[2];
    for (int peg = 0; peg <= 1; peg++)
        children[peg] = spread(forest, operation, level - 1, forest->children[set][peg]);
    if (operation == CLOSURE)
        return remember(forest, memo, saturate(forest, level, children));
    for (size_t i = forest->first_event[level]; i < forest->first_event[level + 1]; i++) {
        const bool was = forest->events[i].was[0];
        const uint32_t fired =
            fire(forest, (uint32_t)i, level - 1, forest->children[set][was], false);
        children[!was] = unite(forest, children[!was], fired);
    }
    return remember(forest, memo, node_of(forest, children[0], children[1]));
}

struct call {
    struct forest *forest;
    uint32_t operation, set;
};

static void make_call(void *context)
{
    struct call *call = context;
    call->set = spread(call->forest, call->operation, call->forest->board->hole_count, call->set);
}

static uint32_t apply(struct forest *forest, uint32_t operation, uint32_t set)
{
    struct call call = {forest, operation, set};
    if (!forest->is_stopped &&
        !run_with_stack((size_t)STACK_PER_LEVEL * forest->board->hole_count, make_call, &call))
        forest->is_stopped = forest->is_full = true;
    return call.set;
}

uint32_t forest_closure(struct forest *forest, uint32_t set)
{
    return apply(forest, CLOSURE, set);
}

uint32_t forest_step(struct forest *forest, uint32_t set)
{
    return apply(forest, STEP, set);
}

/* sets[k] is what the holes so far may hold if k extra pegs lie above them. */
uint32_t forest_of_marks(struct forest *forest, const char *marks, struct range extra)
{
    const bool counts = extra.low > 0 || extra.high < board_count(forest->board, marks, MARK_FREE);
    const size_t most = counts ? (size_t)extra.high : 0;
    uint32_t *sets = allocate(most + 2, sizeof *sets);
    for (size_t k = (size_t)extra.low; k <= most; k++)
        sets[k] = UNIT_SET;
    for (uint32_t level = 1; level <= forest->board->hole_count && !forest->is_stopped; level++) {
        const char mark = marks[forest->hole_at[level]];
        for (size_t k = 0; k <= most; k++)
            sets[k] =
                node_of(forest, mark == MARK_PEG ? EMPTY_SET : sets[k],
                        mark == MARK_EMPTY ? EMPTY_SET : sets[k + (counts && mark == MARK_FREE)]);
        effort_charge(forest->effort, most + 1);
    }
    const uint32_t set = sets[0];
    free(sets);
    return set;
}

static struct event event_of(const struct forest *forest, uint32_t number, bool undoes)
{
    const struct jump jump = forest->board->jumps[number];
    const uint32_t holes[] = {jump.from, jump.over, jump.to};
    struct event event = {.jump = number};
    for (size_t i = 0; i < 3; i++) {
        size_t rank = 0;
        for (size_t k = 0; k < 3; k++)
            rank += forest->level_of[holes[k]] > forest->level_of[holes[i]];
        event.levels[rank] = forest->level_of[holes[i]];
        event.was[rank] = (i < 2) != undoes;
    }
    return event;
}

/* By their top level, and there the shortest first. */
static int by_levels(const void *left, const void *right)
{
    const struct event *a = left, *b = right;
    if (a->levels[0] != b->levels[0])
        return a->levels[0] < b->levels[0] ? -1 : 1;
    if (a->levels[2] != b->levels[2])
        return a->levels[2] > b->levels[2] ? -1 : 1;
    return a->jump != b->jump ? (a->jump < b->jump ? -1 : 1) : a->was[0] - b->was[0];
}

void forest_init(struct forest *forest, const struct board *board, const uint32_t *order,
                 unsigned events, struct allowance *allowance)
{
    const uint32_t holes = board->hole_count;
    *forest = (struct forest){.board = board,
                              .hole_at = allocate(holes + 1, sizeof *forest->hole_at),
                              .level_of = allocate(holes, sizeof *forest->level_of),
                              .events = allocate(2 * board->jump_count, sizeof *forest->events),
                              .first_event = allocate(holes + 2, sizeof *forest->first_event),
                              .node_count = UNIT_SET + 1,
                              .allowance = allowance};
    for (uint32_t level = 1; level <= holes; level++)
        forest->level_of[forest->hole_at[level] = order[level - 1]] = level;
    size_t count = 0;
    for (uint32_t j = 0; j < board->jump_count; j++)
        for (unsigned kind = MAKES_JUMPS; kind <= UNDOES_JUMPS; kind++)
            if (events & kind) {
                forest->events[count] = event_of(forest, j, kind == UNDOES_JUMPS);
                forest->first_event[forest->events[count++].levels[0] + 1]++;
            }
    qsort(forest->events, count, sizeof *forest->events, by_levels);
    for (uint32_t level = 0; level <= holes; level++)
        forest->first_event[level + 1] += forest->first_event[level];
    forest->is_full = !enlarge(forest) || !enlarge_memos(forest);
    if (!forest->is_full)
        memset(forest->children, 0, (UNIT_SET + 1) * sizeof *forest->children);
}

void forest_clear(struct forest *forest)
{
    if (forest->allowance)
        allowance_return(forest->allowance,
                         bytes_of(forest->capacity) + forest->memo_room * sizeof *forest->memos);
    free(forest->hole_at);
    free(forest->level_of);
    free(forest->events);
    free(forest->first_event);
    free(forest->children);
    free(forest->slots);
    free(forest->memos);
}

void forest_resume(struct forest *forest, const struct effort *effort, uint64_t ticks)
{
    forest->effort = effort;
    forest->last_tick = effort_ticks(effort) + ticks;
    forest->is_stopped = forest->is_full;
}

/* A node's number on its level of the export. In a complement the empty set is a node too. */
static uint32_t number_on(struct set *level, uint32_t node, bool complements)
{
    return node == EMPTY_SET && !complements ? 0 : (uint32_t)set_add(level, &(int64_t){node}) + 1;
}

void forest_export(const struct forest *forest, const uint32_t *sets, size_t count,
                   bool complements, struct diagram *diagram)
{
    const uint32_t holes = forest->board->hole_count;
    *diagram = (struct diagram){holes, allocate(holes + 1, sizeof *diagram->levels),
                                duplicate(forest->level_of, holes, sizeof *diagram->level_of),
                                count, allocate(count, sizeof *diagram->sets)};
    diagram->levels[0].width = 1;
    struct set nodes, below;
    set_init(&nodes, 1);
    for (size_t i = 0; i < count; i++)
        diagram->sets[i] = number_on(&nodes, sets[i], complements);
    for (uint32_t height = holes; height > 0; height--, nodes = below) {
        struct diagram_level *level = &diagram->levels[height];
        *level = (struct diagram_level){forest->hole_at[height], (uint32_t)nodes.count,
                                        allocate(nodes.count + 1, sizeof *level->children)};
        set_init(&below, 1);
        for (size_t i = 0; i < 2 * nodes.count; i++) {
            const uint32_t child = forest->children[nodes.keys[i / 2]][i % 2];
            level->children[i / 2 + 1][i % 2] =
                height > 1 ? number_on(&below, child, complements) : child != complements;
        }
        set_clear(&nodes);
    }
}
