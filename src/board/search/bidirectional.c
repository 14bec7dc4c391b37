#include "board/search/bidirectional.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum {
    MOST_GOALS = 4096, /* with more goal positions, there is no backward side */
    PROBES = 16,
    MOST_PROBE_WORK = 1 << 24,
};

static void add_root(struct sweep *sweep, enum direction direction, const uint64_t *position)
{
    struct stride_tree *side = &sweep->sides[direction];
    uint64_t *form = allocate(side->seen.words, sizeof *form);
    strider_form(sweep->strider, position, form);
    if (stride_tree_reserve(side, 1))
        stride_tree_add(side, form, NO_PARENT, side->seen.words);
    else
        sweep->state = SWEEP_STOPPED;
    free(form);
}

static void add_goals(struct sweep *sweep)
{
    const struct engine *engine = &sweep->strider->engine;
    const struct heading *heading = &sweep->strider->headings[BACKWARD];
    if (!heading->exists || heading->course.seed_count > MOST_GOALS)
        return;
    uint64_t *goal = allocate(engine->words, sizeof *goal);
    for (size_t i = 0; i < heading->course.seed_count; i++) {
        engine_complement(engine, goal, heading->course.seeds + i * engine->words, engine->words);
        add_root(sweep, BACKWARD, goal);
    }
    free(goal);
}

/* With no limit on work, and no taker yet. */
static struct expansion frontier_of(const struct sweep *sweep, enum direction direction)
{
    return (struct expansion){.direction = direction,
                              .positions = &sweep->sides[direction].positions,
                              .first = sweep->frontiers[direction],
                              .end = sweep->sides[direction].seen.count,
                              .step = 1,
                              .left = sweep->limit - sweep->depths[direction],
                              .most_work = UINT64_MAX,
                              .as_forms = true};
}

static bool ignore(void *context, const struct brood *brood)
{
    (void)context, (void)brood;
    return true;
}

/* The work of a side's next layer, judged by a few positions. It stops looking at about `most`. */
static uint64_t probe(struct sweep *sweep, enum direction direction, uint64_t most)
{
    struct expansion sample = frontier_of(sweep, direction);
    sample.step = (sample.end - sample.first) / PROBES + 1;
    sample.most_work = most / sample.step < MOST_PROBE_WORK ? most / sample.step : MOST_PROBE_WORK;
    sample.take = ignore;
    const uint64_t before = sweep->strider->work;
    const bool whole = strider_expand(sweep->strider, &sample);
    return (sweep->strider->work - before) * sample.step * (whole ? 1 : PROBES);
}

static void choose_side(struct sweep *sweep)
{
    sweep->next = FORWARD;
    sweep->next_work = probe(sweep, FORWARD, UINT64_MAX);
    if (sweep->sides[BACKWARD].seen.count == 0)
        return;
    const uint64_t backward = probe(sweep, BACKWARD, sweep->next_work);
    if (backward < sweep->next_work) {
        sweep->next = BACKWARD;
        sweep->next_work = backward;
    }
}

void sweep_init(struct sweep *sweep, struct strider *strider, int64_t limit,
                struct allowance *allowance)
{
    const size_t words = strider->engine.words;
    *sweep = (struct sweep){.strider = strider, .limit = limit};
    play_init(&sweep->play, 1);
    stride_tree_init(&sweep->sides[FORWARD], words, allowance);
    stride_tree_init(&sweep->sides[BACKWARD], words, allowance);
    add_root(sweep, FORWARD, strider->start);
    add_goals(sweep);
    if (sweep->state == SWEEP_GOING)
        choose_side(sweep);
}

void sweep_clear(struct sweep *sweep)
{
    stride_tree_clear(&sweep->sides[FORWARD]);
    stride_tree_clear(&sweep->sides[BACKWARD]);
    play_clear(&sweep->play);
}

/* Makes the play through `form`, a child of `parent` on the side that is advancing. */
static void join_sides(struct sweep *sweep, const uint64_t *form, uint32_t parent)
{
    const struct strider *strider = sweep->strider;
    const size_t words = strider->engine.words;
    const struct stride_tree *other = &sweep->sides[!sweep->next], *back = &sweep->sides[BACKWARD];
    uint32_t twin = 0;
    while (twin < other->seen.count &&
           !position_equal(stride_tree_position(other, twin), form, words))
        twin++;

    uint64_t *position = allocate(words, sizeof *position);
    uint32_t onward = parent;
    stride_tree_descend(&sweep->sides[FORWARD], strider, sweep->next == FORWARD ? parent : twin,
                        position, &sweep->play);
    if (sweep->next == FORWARD) {
        strider_follow(strider, position, form, &sweep->play);
        onward = twin < back->seen.count ? back->parents[twin] : NO_PARENT;
    }
    for (; onward != NO_PARENT; onward = back->parents[onward])
        strider_follow(strider, position, stride_tree_position(back, onward), &sweep->play);
    free(position);
    sweep->state = SWEEP_MET;
}

static bool at_last_layer(const struct sweep *sweep)
{
    return sweep->depths[FORWARD] + sweep->depths[BACKWARD] + 1 == sweep->limit;
}

struct delivery {
    struct sweep *sweep;
    const struct brood *brood;
};

/* The last layer is only looked up. */
INLINE void file_children(const struct delivery *delivery, size_t words)
{
    struct sweep *sweep = delivery->sweep;
    const struct brood *brood = delivery->brood;
    struct stride_tree *side = &sweep->sides[sweep->next];
    const struct position_set *other = &sweep->sides[!sweep->next].seen;
    const bool keep = !at_last_layer(sweep);
    for (size_t i = 0; i < brood->count; i++) {
        position_set_prefetch(&side->seen, brood->positions + i * words, words);
        if (other->count > 0)
            position_set_prefetch(other, brood->positions + i * words, words);
    }
    for (size_t i = 0; i < brood->count; i++) {
        const uint64_t *form = brood->positions + i * words;
        if (keep && !stride_tree_add(side, form, brood->children[i].parent, words))
            continue;
        if (other->count > 0 ? position_set_has(other, form, words)
                             : strider_at_goal(sweep->strider, form, words)) {
            join_sides(sweep, form, brood->children[i].parent);
            return;
        }
    }
}

static bool take_children(void *context, const struct brood *brood)
{
    struct sweep *sweep = context;
    if (!stride_tree_reserve(&sweep->sides[sweep->next], brood->count))
        return false;
    const struct delivery delivery = {sweep, brood};
    FOR_WIDTH(file_children, &delivery, sweep->strider->engine.words);
    return sweep->state == SWEEP_GOING;
}

void sweep_advance(struct sweep *sweep)
{
    struct expansion layer = frontier_of(sweep, sweep->next);
    layer.take = take_children;
    layer.context = sweep;
    if (!strider_expand(sweep->strider, &layer)) {
        if (sweep->state == SWEEP_GOING)
            sweep->state = SWEEP_STOPPED;
        return;
    }
    sweep->depths[sweep->next]++;
    sweep->frontiers[sweep->next] = layer.end;
    if (layer.end == sweep->sides[sweep->next].seen.count)
        sweep->state = SWEEP_REFUTED;
    else
        choose_side(sweep);
}

/* The side that advanced last has died out, or reached the limit, so it can have all that is left.
 */
int64_t sweep_back(const struct sweep *sweep)
{
    return sweep->next == FORWARD ? sweep->depths[BACKWARD] : sweep->limit - sweep->depths[FORWARD];
}
