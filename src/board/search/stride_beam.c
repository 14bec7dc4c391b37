#include "board/search/stride_beam.h"

#include "board/engine/position_set.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum {
    MOST_TICKS_EACH = 1 << 12, /* a position can have more moves than there is time to list */
    SORTING_TICKS = 8,
    JUDGING_TICKS = 3,
    SLOTS_PER_TICK = 8,
};

#define NO_PARENT UINT32_MAX

struct candidate {
    int64_t penalty;
    uint32_t strides, parent;
    uint32_t slot; /* of its position */
};

/* The best children so far with one number of pegs, with room for twice the width. */
struct pool {
    size_t count;
    struct candidate *candidates; /* or NULL */
    uint64_t *positions;
    int64_t worst; /* a newcomer must have a smaller penalty */
};

/* Positions in the order in which they were expanded, with their parents. */
struct trail {
    struct position_set seen;
    size_t capacity;
    uint64_t *positions; /* as many as have been seen */
    uint32_t *parents;
};

struct beam {
    const struct course *course;
    const struct effort *effort;
    const struct beam_plan *plan;
    struct allowance *allowance;
    struct trail trail;
    struct pool *pools; /* for each number of pegs */
    struct play *play;
    int64_t limit; /* falls with each solution */
    bool stopped;

    const struct children *children; /* that are being evaluated */
    uint32_t first_parent;
    uint32_t strides; /* of its children */
    uint64_t *scratch;
    uint32_t *jumps; /* only on the way to a dead end, where all that counts is to have few */
};

static size_t trail_bytes(const struct trail *trail, size_t count)
{
    return count * (trail->seen.words * sizeof *trail->positions + sizeof *trail->parents);
}

static bool trail_reserve(struct trail *trail, size_t more)
{
    const size_t needed = trail->seen.count + more;
    if (needed > trail->capacity) {
        const size_t capacity = needed + needed / 2;
        if (!allowance_take(trail->seen.allowance, trail_bytes(trail, capacity - trail->capacity)))
            return false;
        trail->capacity = capacity;
        trail->positions =
            reallocate(trail->positions, capacity * trail->seen.words, sizeof *trail->positions);
        trail->parents = reallocate(trail->parents, capacity, sizeof *trail->parents);
    }
    return position_set_reserve(&trail->seen, more);
}

/* Into reserved room, unless it is there already. */
static void trail_add(struct trail *trail, const uint64_t *position, uint32_t parent)
{
    const size_t number = trail->seen.count, words = trail->seen.words;
    position_copy(trail->positions + number * words, position, words);
    trail->parents[number] = parent;
    position_set_add(&trail->seen, position, words);
}

static void trail_clear(struct trail *trail)
{
    allowance_return(trail->seen.allowance, trail_bytes(trail, trail->capacity));
    position_set_clear(&trail->seen);
    free(trail->positions);
    free(trail->parents);
}

static size_t pool_bytes(const struct beam *beam)
{
    return 2 * beam->plan->width *
           (sizeof(struct candidate) + beam->trail.seen.words * sizeof(uint64_t));
}

static bool pool_open(struct beam *beam, struct pool *pool)
{
    const size_t room = 2 * beam->plan->width;
    if (!allowance_take(beam->allowance, pool_bytes(beam)))
        return false;
    pool->candidates = allocate(room, sizeof *pool->candidates);
    pool->positions = allocate(room * beam->trail.seen.words, sizeof *pool->positions);
    pool->worst = INT64_MAX;
    effort_charge(beam->effort, room / SLOTS_PER_TICK);
    for (uint32_t slot = 0; slot < room; slot++)
        pool->candidates[slot].slot = slot;
    return true;
}

static void pool_close(struct beam *beam, struct pool *pool)
{
    if (pool->candidates)
        allowance_return(beam->allowance, pool_bytes(beam));
    free(pool->candidates);
    free(pool->positions);
    *pool = (struct pool){0};
}

static int by_penalty(const void *a, const void *b)
{
    const struct candidate *x = a, *y = b;
    if (x->penalty != y->penalty)
        return x->penalty < y->penalty ? -1 : 1;
    return (x->slot > y->slot) - (x->slot < y->slot);
}

static int by_strides(const void *a, const void *b)
{
    const struct candidate *x = a, *y = b;
    return x->strides == y->strides ? by_penalty(a, b) : x->strides < y->strides ? -1 : 1;
}

/* Keeps the best different positions. The others leave their slots to newcomers. */
static void keep_best(struct beam *beam, struct pool *pool)
{
    const size_t words = beam->trail.seen.words, width = beam->plan->width;
    struct position_set kept;
    position_set_init(&kept, words, beam->allowance);
    beam->stopped |= !position_set_reserve(&kept, pool->count < width ? pool->count : width);
    effort_charge(beam->effort, SORTING_TICKS * pool->count);
    qsort(pool->candidates, pool->count, sizeof *pool->candidates, by_penalty);
    for (size_t i = 0; i < pool->count && kept.count < width && !beam->stopped; i++) {
        const struct candidate candidate = pool->candidates[i];
        if (position_set_add(&kept, pool->positions + candidate.slot * words, words)) {
            pool->candidates[i] = pool->candidates[kept.count - 1];
            pool->candidates[kept.count - 1] = candidate;
        }
    }
    pool->count = kept.count;
    if (pool->count == width)
        pool->worst = pool->candidates[width - 1].penalty;
    position_set_clear(&kept);
}

/* Appends the strides to a position of the trail, and leaves that position in the scratch. */
static void descend(const struct beam *beam, uint32_t number)
{
    const size_t words = beam->trail.seen.words;
    const uint64_t *position = beam->trail.positions + number * words;
    if (beam->trail.parents[number] == NO_PARENT) {
        position_copy(beam->scratch, position, words);
        return;
    }
    descend(beam, beam->trail.parents[number]);
    follow_stride(beam->course, beam->scratch, position, beam->play);
}

static void record_solution(struct beam *beam, const uint64_t *goal, uint32_t parent)
{
    play_clear(beam->play);
    play_init(beam->play, 1);
    descend(beam, parent);
    follow_stride(beam->course, beam->scratch, goal, beam->play);
    beam->limit = beam->strides - 1;
}

/* What the evaluation's score gains from one position to another, a hole at a time. */
INLINE int64_t evaluation_change(const struct evaluation *evaluation, const uint64_t *from,
                                 const uint64_t *to, uint64_t *restrict between, size_t words)
{
    int64_t change = 0;
    position_copy(between, from, words);
    for (size_t i = 0; i < words; i++)
        for (uint64_t rest = from[i] ^ to[i]; rest; rest &= rest - 1) {
            const uint32_t hole = (uint32_t)i * WORD_BITS + lowest_bit(rest);
            const bool arrives = position_has(to, hole, words);
            if (!arrives)
                position_flip(between, hole, words);
            int64_t worth =
                evaluation->values[hole] +
                PAIR_SCORE * adjacency_company(evaluation->adjacency, between, hole, words);
            if (evaluation->loneliness)
                worth += (int64_t)evaluation->loneliness *
                         evaluation_relief(evaluation->adjacency, between, hole, words);
            change += arrives ? worth : -worth;
            if (arrives)
                position_flip(between, hole, words);
        }
    return change;
}

INLINE void enter(struct beam *beam, const uint64_t *position, struct candidate candidate,
                  size_t words)
{
    struct pool *pool = &beam->pools[position_pegs(position, words)];
    if (!pool->candidates && !pool_open(beam, pool)) {
        beam->stopped = true;
    } else if (candidate.penalty < pool->worst) {
        candidate.slot = pool->candidates[pool->count].slot;
        pool->candidates[pool->count++] = candidate;
        position_copy(pool->positions + candidate.slot * words, position, words);
        if (pool->count == 2 * beam->plan->width)
            keep_best(beam, pool);
    }
}

INLINE void evaluate_children(struct beam *beam, size_t words)
{
    const struct beam_plan *plan = beam->plan;
    uint32_t evaluated = NO_PARENT;
    int64_t parent_score = 0;
    for (size_t i = 0; i < beam->children->layer.count && beam->strides <= beam->limit; i++) {
        const uint64_t *position = beam->children->layer.positions + i * words;
        struct child child = beam->children->details[i];
        child.parent += beam->first_parent;
        const uint64_t *parent = beam->trail.positions + child.parent * words;
        if (course_is_goal(beam->course, position, words)) {
            record_solution(beam, position, child.parent);
            return;
        }
        if (evaluated != child.parent)
            parent_score = evaluation_position(plan->evaluation, parent);
        evaluated = child.parent;
        const int64_t score = parent_score + evaluation_change(plan->evaluation, parent, position,
                                                               beam->scratch, words);
        const int64_t mobility =
            beam->jumps ? (int64_t)engine_jumps(beam->course->engine, position, beam->jumps, words)
                        : 0;
        const int64_t penalty = beam->jumps ? mobility
                                            : plan->stride_penalty * beam->strides +
                                                  plan->due_penalty * child.due - child.spare -
                                                  (int64_t)(plan->evaluation_share * (double)score);
        enter(beam, position, (struct candidate){penalty, beam->strides, child.parent, 0}, words);
    }
}

SPECIALISE(evaluate, evaluate_children)

static bool take_children(void *context, const struct children *children)
{
    struct beam *beam = context;
    beam->children = children;
    effort_charge(beam->effort, JUDGING_TICKS * children->layer.count * beam->trail.seen.words);
    evaluate(beam->course->engine, beam);
    return !beam->stopped;
}

/* Expands the positions from number `first` on, which all took this many strides. */
static void expand(struct beam *beam, size_t first, uint32_t strides)
{
    const size_t words = beam->trail.seen.words, count = beam->trail.seen.count - first;
    if (strides >= beam->limit || count == 0)
        return;
    const struct expansion expansion = {.course = beam->course,
                                        .parents = {count, beam->trail.positions + first * words},
                                        .left = beam->plan->limit - strides,
                                        .most_ticks = MOST_TICKS_EACH * count * words,
                                        .take = take_children,
                                        .context = beam};
    beam->strides = strides + 1;
    beam->first_parent = (uint32_t)first;
    expand_strides(&expansion, beam->effort, &(uint64_t){0});
    beam->stopped |= effort_spent(beam->effort);
}

static void drain(struct beam *beam, struct pool *pool)
{
    struct trail *trail = &beam->trail;
    const size_t words = trail->seen.words;
    keep_best(beam, pool);
    qsort(pool->candidates, pool->count, sizeof *pool->candidates, by_strides);
    beam->stopped |= !trail_reserve(trail, pool->count);
    for (size_t i = 0; i < pool->count && !beam->stopped;) {
        const size_t first = trail->seen.count;
        const uint32_t strides = pool->candidates[i].strides;
        for (; i < pool->count && pool->candidates[i].strides == strides; i++)
            trail_add(trail, pool->positions + pool->candidates[i].slot * words,
                      pool->candidates[i].parent);
        expand(beam, first, strides);
    }
}

bool stride_beam(const struct course *course, const struct beam_plan *plan,
                 struct allowance *allowance, struct play *play, const struct effort *effort)
{
    const size_t words = course->engine->words, start_pegs = position_pegs(course->seeds, words);
    struct beam beam = {.course = course,
                        .effort = effort,
                        .plan = plan,
                        .allowance = allowance,
                        .pools = allocate(start_pegs + 1, sizeof *beam.pools),
                        .play = play,
                        .limit = plan->limit,
                        .scratch = allocate(words, sizeof *beam.scratch)};
    if (course->task.stuck)
        beam.jumps = allocate(course->engine->board->jump_count, sizeof *beam.jumps);
    position_set_init(&beam.trail.seen, words, allowance);
    enter(&beam, course->seeds, (struct candidate){.parent = NO_PARENT}, words);
    for (size_t pegs = start_pegs + 1; pegs-- > 0;) {
        if (beam.pools[pegs].candidates && !beam.stopped)
            drain(&beam, &beam.pools[pegs]);
        pool_close(&beam, &beam.pools[pegs]);
    }
    trail_clear(&beam.trail);
    free(beam.pools);
    free(beam.scratch);
    free(beam.jumps);
    return !beam.stopped;
}
