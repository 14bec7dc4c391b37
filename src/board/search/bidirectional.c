/* Each new layer is looked up on the other side, which finds a solution if there is one: its
 * position at the forward front was checked when the later of the two sides reached it. */
#include "board/search/bidirectional.h"

#include "board/engine/plays.h"
#include "kernel/memory.h"
#include "kernel/parallel.h"

#include <stdlib.h>

enum {
    PROBES = 32,
    FIRST_PROBE_TICKS = 1 << 18,
    PROBE_GROWTH = 8,
    MOST_PROBE_TICKS = 1 << 24,
    SMALL_LAYER = 256,
    TICKS_PER_SMALL = 8
};

static struct expansion expansion_of(const struct bidirectional *search, enum direction direction)
{
    const struct frontier *side = &search->sides[direction];
    return (struct expansion){side->course, side->canon, *frontier_front(side),
                              .left = bidirectional_left(search, direction)};
}

static bool ignore(void *context, const struct children *children)
{
    (void)context, (void)children;
    return true;
}

/* What a side's next layer will take, judged by a few positions. It stops looking at about `most`.
 */
static uint64_t probe(struct bidirectional *search, enum direction direction, uint64_t most,
                      const struct effort *effort)
{
    struct expansion sample = expansion_of(search, direction);
    if (!sample.course->onward && sample.parents.count < SMALL_LAYER)
        return TICKS_PER_SMALL * sample.parents.count * sample.course->engine->words;
    sample.skip = sample.parents.count / PROBES;
    most /= 1 + sample.skip;
    sample.most_ticks = 1 + (most < search->probe_ticks ? most : search->probe_ticks);
    sample.take = ignore;
    uint64_t ticks;
    const bool whole = expand_strides(&sample, effort, &ticks);
    search->is_guessing |=
        !whole && most > search->probe_ticks && search->probe_ticks < MOST_PROBE_TICKS;
    return ticks * (1 + sample.skip) * (whole ? 1 : PROBES);
}

static void choose_side(struct bidirectional *search, const struct effort *effort)
{
    if (search->space->cut) { /* all of the backward side comes first */
        search->next = frontier_front(&search->sides[BACKWARD])->count > 0 ? BACKWARD : FORWARD;
        search->next_ticks = probe(search, search->next, UINT64_MAX, effort);
        search->is_guessing = false;
        return;
    }
    search->next = FORWARD;
    search->is_guessing = false;
    search->next_ticks = probe(search, FORWARD, UINT64_MAX, effort);
    if (!search->space->has_far_end)
        return;
    const uint64_t backward = probe(search, BACKWARD, search->next_ticks, effort);
    if (backward < search->next_ticks) {
        search->next = BACKWARD;
        search->next_ticks = backward;
    }
}

void bidirectional_init(struct bidirectional *search, const struct space *space, int64_t limit,
                        struct allowance *allowance, const struct effort *effort)
{
    *search =
        (struct bidirectional){.space = space, .limit = limit, .probe_ticks = FIRST_PROBE_TICKS};
    play_init(&search->play, 1);
    for (int side = FORWARD; side <= (space->has_far_end ? BACKWARD : FORWARD); side++)
        if (!frontier_init(&search->sides[side], &space->courses[side], &space->canon, allowance))
            search->state = SEARCH_STOPPED;
    search->sides[BACKWARD].remembers |= space->cut != NULL;
    if (limit <= 0)
        search->state = SEARCH_REFUTED;
    if (search->state == SEARCH_GOING)
        choose_side(search, effort);
}

void bidirectional_clear(struct bidirectional *search)
{
    frontier_clear(&search->sides[FORWARD]);
    frontier_clear(&search->sides[BACKWARD]);
    play_clear(&search->play);
}

/* A stride fills one hole at most. */
static bool may_precede(const uint64_t *before, const uint64_t *after, size_t words)
{
    bool is_filled = false;
    for (size_t i = 0; i < words; i++) {
        const uint64_t filled = after[i] & ~before[i];
        if (filled && (is_filled || filled & (filled - 1)))
            return false;
        is_filled |= filled != 0;
    }
    return true;
}

/* Whether one stride of the side leads from some image of `form` to `position`. If so, that image
 * replaces the position, and the stride is appended from the position outward. */
static bool step_back(const struct frontier *side, const uint64_t *form, uint64_t *position,
                      struct play *play)
{
    const size_t words = side->course->engine->words, order = side->canon->order;
    const bool forward = side->course->kind == COURSE_FORWARD;
    uint64_t *images = allocate((order + 1) * words, sizeof *images),
             *moving = images + order * words;
    canon_images(side->canon, form, images, words);
    bool found = false;
    for (const uint64_t *image = images; image < moving && !found; image += words) {
        struct play stride;
        play_init(&stride, 1);
        position_copy(moving, forward ? image : position, words);
        found = follow_stride(side->course, moving, forward ? position : image, &stride);
        if (found)
            position_copy(position, image, words);
        for (size_t i = 0; i < stride.length; i++)
            play_append(play, play_jump(&stride, forward ? stride.length - 1 - i : i));
        play_clear(&stride);
    }
    free(images);
    return found;
}

/* The same from some form in the layer. No parents are kept, so it is found by a scan. */
static void step_into(const struct frontier *side, const struct layer *layer, uint64_t *position,
                      struct play *play)
{
    const size_t words = side->course->engine->words, order = side->canon->order;
    const bool forward = side->course->kind == COURSE_FORWARD;
    uint64_t *images = allocate(order * words, sizeof *images);
    canon_images(side->canon, position, images, words);
    for (size_t i = 0; i < layer->count; i++) {
        const uint64_t *form = layer->positions + i * words;
        bool is_likely = false;
        for (const uint64_t *image = images; image < images + order * words; image += words)
            is_likely |= may_precede(forward ? form : image, forward ? image : form, words);
        if (is_likely && step_back(side, form, position, play))
            break;
    }
    free(images);
}

/* The same where a stride is a jump, of which a position has few enough to try them all. */
static void jump_into(const struct frontier *side, const struct layer *layer, uint64_t *position,
                      struct play *play)
{
    const struct engine *engine = side->course->engine;
    const size_t words = engine->words;
    uint32_t *jumps = allocate(engine->board->jump_count, sizeof *jumps);
    uint64_t *images = allocate(side->canon->order * words, sizeof *images), form[MAX_WORDS];
    course_view(side->course, form, position, words);
    engine_complement(engine, form, form, words);
    const size_t count = engine_jumps(engine, form, jumps, words);
    struct set forms; /* numbered like the jumps that are kept */
    set_init(&forms, words);
    for (size_t i = 0; i < count; i++) {
        const uint32_t jump = jumps[i];
        position_copy(form, position, words);
        position_jump(form, engine->board->jumps[jump], words);
        canon_form(side->canon, form, images, form, words);
        jumps[set_add(&forms, (const int64_t *)form)] = jump;
    }
    size_t number = SET_ABSENT;
    for (const uint64_t *parent = layer->positions; number == SET_ABSENT; parent += words)
        number = set_find(&forms, (const int64_t *)parent);
    position_jump(position, engine->board->jumps[jumps[number]], words);
    play_append_jump(play, engine->board->jumps[jumps[number]]);
    set_clear(&forms);
    free(images);
    free(jumps);
}

static bool is_in_layer(const struct layer *layer, const uint64_t *form, size_t words)
{
    for (size_t i = 0; i < layer->count; i++)
        if (position_equal(layer->positions + i * words, form, words))
            return true;
    return false;
}

/* Appends the jumps between a form and the side's seeds, from the form outward. The form is in one
 * of its layers, or would be in the next. */
static void trace(const struct frontier *side, const uint64_t *form, struct play *play)
{
    const size_t words = side->course->engine->words;
    size_t depth = 0;
    while (depth <= side->depth && !is_in_layer(&side->layers[depth], form, words))
        depth++;
    uint64_t *position = duplicate(form, words, sizeof *position);
    while (depth-- > 0)
        (side->course->onward ? step_into : jump_into)(side, &side->layers[depth], position, play);
    free(position);
}

static void join_sides(struct bidirectional *search, const uint64_t *form)
{
    struct play outward;
    play_init(&outward, 1);
    trace(&search->sides[FORWARD], form, &outward);
    play_reverse(&search->play, &outward);
    play_clear(&outward);
    if (search->space->has_far_end)
        trace(&search->sides[BACKWARD], form, &search->play);
    search->state = SEARCH_MET;
}

struct meeting {
    const struct bidirectional *search;
    const struct effort *effort;
    bool expands; /* it looks for the front's children, and not for the front itself */
    atomic_bool is_found, is_stopped;
    uint64_t *form;
    int32_t (*cut_weights)[BYTE_VALUES]; /* of each value of each byte of a position */
};

static const uint64_t *first_goal(const struct course *course, const struct layer *layer)
{
    const size_t words = course->engine->words;
    for (size_t i = 0; i < layer->count; i++)
        if (course_is_goal(course, layer->positions + i * words, words))
            return layer->positions + i * words;
    return NULL;
}

static bool look_for(void *context, const struct children *children)
{
    struct meeting *meeting = context;
    const struct bidirectional *search = meeting->search;
    const uint64_t *form = search->space->has_far_end
                               ? frontier_find(&search->sides[!search->next], &children->layer)
                               : first_goal(&search->space->courses[FORWARD], &children->layer);
    if (form && !atomic_exchange(&meeting->is_found, true))
        meeting->form = duplicate(form, search->space->engine.words, sizeof *form);
    return !meeting->is_found;
}

static void look_in_chunk(void *context, size_t index, unsigned worker)
{
    (void)worker;
    struct meeting *meeting = context;
    struct expansion expansion = expansion_of(meeting->search, meeting->search->next);
    expansion.parents = layer_chunk(&expansion.parents, index, expansion.course);
    expansion.take = look_for;
    expansion.context = meeting;
    if (meeting->is_stopped || effort_spent(meeting->effort) ||
        !(meeting->expands ? expand_strides(&expansion, meeting->effort, &(uint64_t){0})
                           : look_for(meeting, &(struct children){expansion.parents, NULL})))
        meeting->is_stopped = true;
}

static void seek_meeting(struct bidirectional *search, bool expands, const struct effort *effort)
{
    const struct frontier *side = &search->sides[search->next];
    struct meeting meeting = {.search = search, .effort = effort, .expands = expands};
    parallel_for(effort->threads, layer_chunk_count(frontier_front(side), side->course),
                 look_in_chunk, &meeting);
    if (meeting.form)
        join_sides(search, meeting.form);
    else if (meeting.is_stopped)
        search->state = SEARCH_STOPPED;
    free(meeting.form);
}

static void refute(struct bidirectional *search, int64_t back)
{
    search->state = SEARCH_REFUTED;
    search->back = back;
}

struct parting {
    const struct meeting *meeting;
    struct layer layer;
    size_t above; /* the cut: these positions are moved to the front */
};

INLINE void part_at_cut(struct parting *parting, size_t words)
{
    const struct space *space = parting->meeting->search->space;
    int32_t(*weights)[BYTE_VALUES] = parting->meeting->cut_weights;
    const struct layer layer = parting->layer;
    const int64_t threshold = space->threshold;
    size_t above = 0;
    for (uint64_t *position = layer.positions; position < layer.positions + layer.count * words;
         position += words) {
        uint64_t *front = layer.positions + above * words;
        int32_t total = 0;
        for (size_t i = 0; i < words; i++) {
            const uint64_t word = position[i];
#pragma GCC unroll 8
            for (size_t byte = 0; byte < sizeof word; byte++)
                total += weights[i * sizeof word + byte][(word >> 8 * byte) % BYTE_VALUES];
            position[i] = front[i];
            front[i] = word;
        }
        above += total > threshold;
    }
    parting->above = above;
}

/* The children that have passed the cut are looked for on the other side, and go no further. */
static bool look_past_cut(void *context, struct layer *children)
{
    struct parting parting = {context, *children, 0};
    const size_t words = parting.meeting->search->space->engine.words;
    FOR_WIDTH(part_at_cut, &parting, words);
    const struct layer past = {children->count - parting.above,
                               children->positions + parting.above * words};
    children->count = parting.above;
    return look_for(context, &(struct children){past, NULL});
}

static void advance_to_cut(struct bidirectional *search, const struct effort *effort)
{
    const struct space *space = search->space;
    struct frontier *side = &search->sides[search->next];
    struct meeting meeting = {search, effort,
                              .cut_weights = allocate(space->engine.words * sizeof(uint64_t),
                                                      sizeof *meeting.cut_weights)};
    for (uint32_t hole = 0; hole < space->engine.board->hole_count; hole++)
        for (size_t value = 0; value < BYTE_VALUES; value++)
            meeting.cut_weights[hole / 8][value] +=
                value >> hole % 8 & 1 ? (int32_t)space->cut[hole] : 0;
    side->sieve = search->next == FORWARD ? look_past_cut : NULL;
    side->context = &meeting;
    const uint64_t before = effort_ticks(effort);
    const bool is_whole = frontier_advance(side, bidirectional_left(search, search->next), effort);
    search->ticks += effort_ticks(effort) - before;
    side->context = NULL;
    if (meeting.form)
        join_sides(search, meeting.form);
    else if (!is_whole)
        search->state = SEARCH_STOPPED;
    else if (search->next == FORWARD && frontier_front(side)->count == 0)
        refute(search, 0);
    else
        choose_side(search, effort);
    free(meeting.form);
    free(meeting.cut_weights);
}

/* The last layer is only looked up. Where every solution has the same number of jumps, no earlier
 * one has to be. */
void bidirectional_advance(struct bidirectional *search, const struct effort *effort)
{
    if (search->space->cut) {
        advance_to_cut(search, effort);
        return;
    }
    if (search->is_guessing) {
        search->probe_ticks *= PROBE_GROWTH;
        choose_side(search, effort);
        return;
    }
    struct frontier *side = &search->sides[search->next];
    const int64_t behind = (int64_t)search->sides[BACKWARD].depth;
    const bool is_last = bidirectional_left(search, FORWARD) - behind == 1;
    const uint64_t before = effort_ticks(effort);
    if (!is_last && !frontier_advance(side, bidirectional_left(search, search->next), effort))
        search->state = SEARCH_STOPPED;
    else if (is_last || !search->space->has_far_end || search->sides[BACKWARD].remembers)
        seek_meeting(search, is_last, effort);
    search->ticks += effort_ticks(effort) - before;
    if (search->state != SEARCH_GOING)
        return;
    if (is_last)
        refute(search, behind + (search->next == BACKWARD));
    else if (frontier_front(side)->count == 0)
        refute(search, search->next == BACKWARD ? search->limit : 0);
    else
        choose_side(search, effort);
}
