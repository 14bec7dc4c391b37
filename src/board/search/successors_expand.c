/* The inner loop: every run of jumps from a position, depth first, with the weight to spare under
 * all the heuristics carried along. */
#include "board/search/successors.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum { POLL_WORK = 1 << 16, CHILD_WORK = 3, REGIONS_PER_WORK = 16 };

/* The jumps that are still to be tried at one point of a run. */
struct choice {
    const uint32_t *next, *end;
};

struct walk {
    struct generator *generator;
    const struct heading *heading;
    const struct expansion *expansion;
    bool backward;
    uint64_t last_work, next_poll;
    bool complete;

    uint64_t *view; /* the position, or backward its complement */
    uint64_t *scratch, *images;
    uint32_t *first_jumps;
    struct choice *choices; /* for each jump of the run */
    block *spare;           /* a row for each jump of the run, and one more */
    struct batch batch;
};

INLINE uint32_t count_due(const struct heading *heading, bool backward, const uint64_t *view,
                          uint64_t *restrict counted, size_t words)
{
    uint32_t due = 0;
    for (size_t i = 0; i < words; i++)
        counted[i] = 0;
    for (size_t r = 0; r < heading->region_count; r++) {
        const uint64_t *region = heading->regions + r * words;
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

INLINE void take_view(const struct engine *engine, bool backward, const uint64_t *position,
                      uint64_t *view, size_t words)
{
    if (backward)
        engine_complement(engine, view, position, words);
    else
        position_copy(view, position, words);
}

/* Fills in what is to spare with `left` - 1 strides to go. False if `left` are too few. */
INLINE bool weigh(const struct heading *heading, const uint64_t *view, int64_t left, block *spare,
                  size_t words)
{
    block signs = {0};
    pruner_slack(&heading->course.pruner, view, spare, words);
    for (size_t b = 0; b < heading->course.pruner.blocks; b++) {
        spare[b] += heading->gains[b] * (int32_t)(left - 1);
        signs |= spare[b] + heading->gains[b];
    }
    return !block_is_negative(&signs);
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

/* Says whether to go on. */
static bool hand_over(struct walk *walk)
{
    const struct generator *generator = walk->generator;
    const bool wanted = walk->expansion->take(walk->expansion->context, &walk->batch);
    walk->batch.count = 0;
    if (!wanted || generator->work > walk->last_work)
        return false;
    if (generator->work < walk->next_poll)
        return true;
    walk->next_poll = generator->work + POLL_WORK;
    return !effort_spent(generator->effort);
}

INLINE void offer(struct walk *walk, size_t parent, const block *spare, size_t words)
{
    struct generator *generator = walk->generator;
    const struct heading *heading = walk->heading;
    generator->work += heading->region_count * words / REGIONS_PER_WORK;
    const uint32_t due = walk->backward
                             ? count_due(heading, true, walk->view, walk->scratch, words)
                             : count_due(heading, false, walk->view, walk->scratch, words);
    if (due >= walk->expansion->left)
        return;
    generator->work += CHILD_WORK * words;
    struct batch *batch = &walk->batch;
    uint64_t *child = batch->positions + batch->count * words;
    take_view(&generator->engine, walk->backward, walk->view, child, words);
    if (walk->expansion->as_forms)
        canon_form(&generator->canon, child, walk->images, child, words);
    batch->children[batch->count++] =
        (struct child){(uint32_t)parent, due, least_spare(&heading->course.pruner, spare)};
}

/* The most jumps that a stride can have and keep between the start's pegs and the goal's. */
INLINE int64_t longest_run(const struct walk *walk, int64_t pegs)
{
    const struct task *task = walk->generator->task;
    const int64_t room = walk->backward ? walk->generator->start_pegs - pegs : pegs - task->least;
    return room > 1 && task->measure != MEASURE_MOVES ? 1 : room;
}

INLINE bool expand_one(struct walk *walk, size_t parent, size_t words)
{
    struct generator *generator = walk->generator;
    const struct board *board = generator->engine.board;
    const struct heading *heading = walk->heading;
    const size_t blocks = heading->course.pruner.blocks;
    const uint64_t *position = *walk->expansion->positions + parent * words;
    const int64_t longest = longest_run(walk, position_pegs(position, words));
    uint64_t *view = walk->view;
    block *spare = walk->spare;
    take_view(&generator->engine, walk->backward, position, view, words);
    if (longest <= 0 || !weigh(heading, view, walk->expansion->left, spare, words))
        return true;

    struct choice *choice = walk->choices;
    choice->next = walk->first_jumps;
    choice->end = choice->next + engine_jumps(&generator->engine, view, walk->first_jumps, words);
    for (;;) {
        if (choice->next == choice->end) {
            if (choice-- == walk->choices)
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
        if (pruner_pay(&heading->course.pruner, spare, number, spare + blocks))
            offer(walk, parent, spare + blocks, words);
        spare += blocks;
        const size_t *range = &board->first_jump[walk->backward ? jump.from : jump.to];
        const bool runs_on = ++choice - walk->choices < longest;
        *choice = (struct choice){heading->onward + range[0], heading->onward + range[runs_on]};
        if ((++generator->work >= walk->next_poll || walk->batch.count == BATCH_SIZE) &&
            !hand_over(walk))
            return false;
    }
}

INLINE void expand_all(struct walk *walk, size_t words)
{
    const struct expansion *expansion = walk->expansion;
    for (size_t i = expansion->first; i < expansion->end; i += expansion->step)
        if (!expand_one(walk, i, words))
            return;
    walk->complete = expansion->take(expansion->context, &walk->batch);
}

SPECIALISE(run_walk, expand_all)

bool generator_expand(struct generator *generator, const struct expansion *expansion)
{
    const struct board *board = generator->engine.board;
    const struct heading *heading = &generator->headings[expansion->direction];
    const size_t words = generator->engine.words, longest = board->hole_count;
    const uint64_t room = UINT64_MAX - generator->work;
    struct walk walk = {
        .generator = generator,
        .heading = heading,
        .expansion = expansion,
        .backward = expansion->direction == BACKWARD,
        .last_work = generator->work + (expansion->most_work < room ? expansion->most_work : room),
        .view = allocate(words, sizeof *walk.view),
        .scratch = allocate(words, sizeof *walk.scratch),
        .images = allocate(generator->group.order * words, sizeof *walk.images),
        .first_jumps = allocate(board->jump_count, sizeof *walk.first_jumps),
        .choices = allocate(longest + 1, sizeof *walk.choices),
        .spare = allocate((longest + 1) * heading->course.pruner.blocks, sizeof(block)),
        .batch.positions = allocate(BATCH_SIZE * words, sizeof *walk.batch.positions)};
    run_walk(&generator->engine, &walk);
    free(walk.view);
    free(walk.scratch);
    free(walk.images);
    free(walk.first_jumps);
    free(walk.choices);
    free(walk.spare);
    free(walk.batch.positions);
    return walk.complete;
}

bool generator_allows(const struct generator *generator, enum direction direction,
                      const uint64_t *position, int64_t left)
{
    const struct heading *heading = &generator->headings[direction];
    const size_t words = generator->engine.words;
    uint64_t view[MAX_WORDS];
    block *spare = allocate(heading->course.pruner.blocks, sizeof(block));
    take_view(&generator->engine, direction == BACKWARD, position, view, words);
    const bool allowed = weigh(heading, view, left, spare, words);
    free(spare);
    return allowed;
}
