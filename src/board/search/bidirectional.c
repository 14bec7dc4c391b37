#include "board/search/bidirectional.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum {
    MOST_GOALS = 4096, /* with more goal positions, there is no backward side */
    PROBES = 16,
    MOST_PROBE_WORK = 1 << 24,
};

static void add_root(struct bidirectional *bidirectional, enum direction direction,
                     const uint64_t *position)
{
    struct stride_tree *side = &bidirectional->sides[direction];
    uint64_t *form = allocate(side->seen.words, sizeof *form);
    generator_form(bidirectional->generator, position, form);
    if (stride_tree_reserve(side, 1))
        stride_tree_add(side, form, NO_PARENT, side->seen.words);
    else
        bidirectional->state = BIDIRECTIONAL_STOPPED;
    free(form);
}

static void add_goals(struct bidirectional *bidirectional)
{
    const struct engine *engine = &bidirectional->generator->engine;
    const struct heading *heading = &bidirectional->generator->headings[BACKWARD];
    if (!heading->exists || heading->course.seed_count > MOST_GOALS)
        return;
    uint64_t *goal = allocate(engine->words, sizeof *goal);
    for (size_t i = 0; i < heading->course.seed_count; i++) {
        engine_complement(engine, goal, heading->course.seeds + i * engine->words, engine->words);
        add_root(bidirectional, BACKWARD, goal);
    }
    free(goal);
}

/* With no limit on work, and no taker yet. */
static struct expansion frontier_of(const struct bidirectional *bidirectional,
                                    enum direction direction)
{
    return (struct expansion){.direction = direction,
                              .positions = &bidirectional->sides[direction].positions,
                              .first = bidirectional->frontiers[direction],
                              .end = bidirectional->sides[direction].seen.count,
                              .step = 1,
                              .left = bidirectional->limit - bidirectional->depths[direction],
                              .most_work = UINT64_MAX,
                              .as_forms = true};
}

static bool ignore(void *context, const struct batch *batch)
{
    (void)context, (void)batch;
    return true;
}

/* The work of a side's next layer, evaluated by a few positions. It stops looking at about
 * `most`. */
static uint64_t probe(struct bidirectional *bidirectional, enum direction direction, uint64_t most)
{
    struct expansion sample = frontier_of(bidirectional, direction);
    sample.step = (sample.end - sample.first) / PROBES + 1;
    sample.most_work = most / sample.step < MOST_PROBE_WORK ? most / sample.step : MOST_PROBE_WORK;
    sample.take = ignore;
    const uint64_t before = bidirectional->generator->work;
    const bool whole = generator_expand(bidirectional->generator, &sample);
    return (bidirectional->generator->work - before) * sample.step * (whole ? 1 : PROBES);
}

static void choose_side(struct bidirectional *bidirectional)
{
    bidirectional->next = FORWARD;
    bidirectional->next_work = probe(bidirectional, FORWARD, UINT64_MAX);
    if (bidirectional->sides[BACKWARD].seen.count == 0)
        return;
    const uint64_t backward = probe(bidirectional, BACKWARD, bidirectional->next_work);
    if (backward < bidirectional->next_work) {
        bidirectional->next = BACKWARD;
        bidirectional->next_work = backward;
    }
}

void bidirectional_init(struct bidirectional *bidirectional, struct generator *generator,
                        int64_t limit, struct allowance *allowance)
{
    const size_t words = generator->engine.words;
    *bidirectional = (struct bidirectional){.generator = generator, .limit = limit};
    play_init(&bidirectional->play, 1);
    stride_tree_init(&bidirectional->sides[FORWARD], words, allowance);
    stride_tree_init(&bidirectional->sides[BACKWARD], words, allowance);
    add_root(bidirectional, FORWARD, generator->start);
    add_goals(bidirectional);
    if (bidirectional->state == BIDIRECTIONAL_GOING)
        choose_side(bidirectional);
}

void bidirectional_clear(struct bidirectional *bidirectional)
{
    stride_tree_clear(&bidirectional->sides[FORWARD]);
    stride_tree_clear(&bidirectional->sides[BACKWARD]);
    play_clear(&bidirectional->play);
}

/* Makes the play through `form`, a child of `parent` on the side that is advancing. */
static void join_sides(struct bidirectional *bidirectional, const uint64_t *form, uint32_t parent)
{
    const struct generator *generator = bidirectional->generator;
    const size_t words = generator->engine.words;
    const struct stride_tree *other = &bidirectional->sides[!bidirectional->next],
                             *back = &bidirectional->sides[BACKWARD];
    uint32_t twin = 0;
    while (twin < other->seen.count &&
           !position_equal(stride_tree_position(other, twin), form, words))
        twin++;

    uint64_t *position = allocate(words, sizeof *position);
    uint32_t onward = parent;
    stride_tree_descend(&bidirectional->sides[FORWARD], generator,
                        bidirectional->next == FORWARD ? parent : twin, position,
                        &bidirectional->play);
    if (bidirectional->next == FORWARD) {
        generator_follow(generator, position, form, &bidirectional->play);
        onward = twin < back->seen.count ? back->parents[twin] : NO_PARENT;
    }
    for (; onward != NO_PARENT; onward = back->parents[onward])
        generator_follow(generator, position, stride_tree_position(back, onward),
                         &bidirectional->play);
    free(position);
    bidirectional->state = BIDIRECTIONAL_MET;
}

static bool at_last_layer(const struct bidirectional *bidirectional)
{
    return bidirectional->depths[FORWARD] + bidirectional->depths[BACKWARD] + 1 ==
           bidirectional->limit;
}

struct delivery {
    struct bidirectional *bidirectional;
    const struct batch *batch;
};

/* The last layer is only looked up. */
INLINE void file_children(const struct delivery *delivery, size_t words)
{
    struct bidirectional *bidirectional = delivery->bidirectional;
    const struct batch *batch = delivery->batch;
    struct stride_tree *side = &bidirectional->sides[bidirectional->next];
    const struct position_set *other = &bidirectional->sides[!bidirectional->next].seen;
    const bool keep = !at_last_layer(bidirectional);
    for (size_t i = 0; i < batch->count; i++) {
        position_set_prefetch(&side->seen, batch->positions + i * words, words);
        if (other->count > 0)
            position_set_prefetch(other, batch->positions + i * words, words);
    }
    for (size_t i = 0; i < batch->count; i++) {
        const uint64_t *form = batch->positions + i * words;
        if (keep && !stride_tree_add(side, form, batch->children[i].parent, words))
            continue;
        if (other->count > 0 ? position_set_has(other, form, words)
                             : generator_at_goal(bidirectional->generator, form, words)) {
            join_sides(bidirectional, form, batch->children[i].parent);
            return;
        }
    }
}

static bool take_children(void *context, const struct batch *batch)
{
    struct bidirectional *bidirectional = context;
    if (!stride_tree_reserve(&bidirectional->sides[bidirectional->next], batch->count))
        return false;
    const struct delivery delivery = {bidirectional, batch};
    FOR_WIDTH(file_children, &delivery, bidirectional->generator->engine.words);
    return bidirectional->state == BIDIRECTIONAL_GOING;
}

void bidirectional_advance(struct bidirectional *bidirectional)
{
    struct expansion layer = frontier_of(bidirectional, bidirectional->next);
    layer.take = take_children;
    layer.context = bidirectional;
    if (!generator_expand(bidirectional->generator, &layer)) {
        if (bidirectional->state == BIDIRECTIONAL_GOING)
            bidirectional->state = BIDIRECTIONAL_STOPPED;
        return;
    }
    bidirectional->depths[bidirectional->next]++;
    bidirectional->frontiers[bidirectional->next] = layer.end;
    if (layer.end == bidirectional->sides[bidirectional->next].seen.count)
        bidirectional->state = BIDIRECTIONAL_REFUTED;
    else
        choose_side(bidirectional);
}

/* The side that advanced last has died out, or reached the limit, so it can have all that is left.
 */
int64_t bidirectional_back(const struct bidirectional *bidirectional)
{
    return bidirectional->next == FORWARD ? bidirectional->depths[BACKWARD]
                                          : bidirectional->limit - bidirectional->depths[FORWARD];
}
