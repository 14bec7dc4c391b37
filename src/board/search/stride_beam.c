#include "board/search/stride_beam.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum {
    MOST_WORK_EACH = 1 << 12, /* a position can have more moves than there is time to list */
    SORTING_WORK = 8,
    JUDGING_WORK = 3,
    SLOTS_PER_WORK = 8,
};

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

struct beam {
    struct generator *generator;
    const struct beam_plan *plan;
    struct allowance *allowance;
    struct stride_tree tree;
    struct pool *pools; /* for each number of pegs */
    struct play *play;
    int64_t limit; /* falls with each solution */
    bool stopped;

    const struct batch *batch; /* that is being evaluated */
    uint32_t strides;          /* of its children */
    uint64_t *scratch;
};

static size_t pool_bytes(const struct beam *beam)
{
    return 2 * beam->plan->width *
           (sizeof(struct candidate) + beam->tree.seen.words * sizeof(uint64_t));
}

static bool pool_open(struct beam *beam, struct pool *pool)
{
    const size_t room = 2 * beam->plan->width;
    if (!allowance_take(beam->allowance, pool_bytes(beam)))
        return false;
    pool->candidates = allocate(room, sizeof *pool->candidates);
    pool->positions = allocate(room * beam->tree.seen.words, sizeof *pool->positions);
    pool->worst = INT64_MAX;
    beam->generator->work += room / SLOTS_PER_WORK;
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
    const size_t words = beam->tree.seen.words, width = beam->plan->width;
    struct position_set kept;
    position_set_init(&kept, words, beam->allowance);
    beam->stopped |= !position_set_reserve(&kept, pool->count < width ? pool->count : width);
    beam->generator->work += SORTING_WORK * pool->count;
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

static void record_solution(struct beam *beam, const uint64_t *goal, uint32_t parent)
{
    play_clear(beam->play);
    play_init(beam->play, 1);
    stride_tree_descend(&beam->tree, beam->generator, parent, beam->scratch, beam->play);
    generator_follow(beam->generator, beam->scratch, goal, beam->play);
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

INLINE void evaluation_children(struct beam *beam, size_t words)
{
    const struct beam_plan *plan = beam->plan;
    uint32_t evaluated = NO_PARENT;
    int64_t parent_score = 0;
    for (size_t i = 0; i < beam->batch->count && beam->strides <= beam->limit; i++) {
        const uint64_t *position = beam->batch->positions + i * words;
        const struct child child = beam->batch->children[i];
        const uint64_t *parent = stride_tree_position(&beam->tree, child.parent);
        if (generator_at_goal(beam->generator, position, words)) {
            record_solution(beam, position, child.parent);
            return;
        }
        if (evaluated != child.parent)
            parent_score = evaluation_position(plan->evaluation, parent);
        evaluated = child.parent;
        const int64_t score = parent_score + evaluation_change(plan->evaluation, parent, position,
                                                               beam->scratch, words);
        const int64_t penalty = plan->stride_penalty * beam->strides +
                                plan->due_penalty * child.due - child.spare -
                                (int64_t)(plan->evaluation_share * (double)score);
        enter(beam, position, (struct candidate){penalty, beam->strides, child.parent, 0}, words);
    }
}

SPECIALISE(evaluation_batch, evaluation_children)

static bool take_children(void *context, const struct batch *batch)
{
    struct beam *beam = context;
    beam->batch = batch;
    beam->generator->work += JUDGING_WORK * batch->count * beam->tree.seen.words;
    evaluation_batch(&beam->generator->engine, beam);
    return !beam->stopped;
}

/* Expands the positions from number `first` on, which all took this many strides. */
static void expand(struct beam *beam, size_t first, uint32_t strides)
{
    if (strides >= beam->limit)
        return;
    const struct expansion expansion = {
        .direction = FORWARD,
        .positions = &beam->tree.positions,
        .first = first,
        .end = beam->tree.seen.count,
        .step = 1,
        .left = beam->plan->limit - strides,
        .most_work = MOST_WORK_EACH * (beam->tree.seen.count - first) * beam->tree.seen.words,
        .take = take_children,
        .context = beam};
    beam->strides = strides + 1;
    generator_expand(beam->generator, &expansion);
    beam->stopped |= effort_spent(beam->generator->effort);
}

static void drain(struct beam *beam, struct pool *pool)
{
    struct stride_tree *tree = &beam->tree;
    const size_t words = tree->seen.words;
    keep_best(beam, pool);
    qsort(pool->candidates, pool->count, sizeof *pool->candidates, by_strides);
    beam->stopped |= !stride_tree_reserve(tree, pool->count);
    for (size_t i = 0; i < pool->count && !beam->stopped;) {
        const size_t first = tree->seen.count;
        const uint32_t strides = pool->candidates[i].strides;
        for (; i < pool->count && pool->candidates[i].strides == strides; i++)
            stride_tree_add(tree, pool->positions + pool->candidates[i].slot * words,
                            pool->candidates[i].parent, words);
        expand(beam, first, strides);
    }
}

bool stride_beam(struct generator *generator, const struct beam_plan *plan,
                 struct allowance *allowance, struct play *play)
{
    const size_t words = generator->engine.words;
    struct beam beam = {.generator = generator,
                        .plan = plan,
                        .allowance = allowance,
                        .pools = allocate((size_t)generator->start_pegs + 1, sizeof *beam.pools),
                        .play = play,
                        .limit = plan->limit,
                        .scratch = allocate(words, sizeof *beam.scratch)};
    stride_tree_init(&beam.tree, words, allowance);
    enter(&beam, generator->start, (struct candidate){.parent = NO_PARENT}, words);
    for (int64_t pegs = generator->start_pegs; pegs >= 0; pegs--) {
        if (beam.pools[pegs].candidates && !beam.stopped)
            drain(&beam, &beam.pools[pegs]);
        pool_close(&beam, &beam.pools[pegs]);
    }
    stride_tree_clear(&beam.tree);
    free(beam.pools);
    free(beam.scratch);
    return !beam.stopped;
}
