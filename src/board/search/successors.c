#include "board/search/successors.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum { LARGEST_GROUP = 48 };

static void heading_init(struct generator *generator, enum direction direction)
{
    const struct board *board = &generator->task->problem->board;
    const size_t words = generator->engine.words;
    struct heading *heading = &generator->headings[direction];
    heading->exists =
        course_init(&heading->course, direction == FORWARD ? COURSE_FORWARD : COURSE_BACKWARD,
                    &generator->engine, generator->task);
    heading->onward = allocate(board->jump_count, sizeof *heading->onward);
    for (uint32_t j = 0; j < board->jump_count; j++)
        heading->onward[j] =
            direction == FORWARD ? j : jump_number(board, jump_reversed(board->jumps[j]));

    heading->regions = allocate(generator->regions.count * words, sizeof *heading->regions);
    for (size_t i = 0; i < generator->regions.count; i++) {
        const struct merson_region *region = &generator->regions.list[i];
        if (!(direction == FORWARD ? region->must_open : region->starts_full))
            continue;
        uint64_t *mask = heading->regions + heading->region_count++ * words;
        for (uint32_t k = 0; k < region->size; k++)
            position_flip(mask, region->holes[k], words);
    }
}

void generator_init(struct generator *generator, const struct task *task,
                    const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    *generator = (struct generator){
        .task = task, .effort = effort, .start_pegs = board_count(board, task->start, MARK_PEG)};
    group_find(&generator->group, board, task->start, task->goal, LARGEST_GROUP);
    if (task->measure == MEASURE_MOVES)
        regions_find(&generator->regions, task);
    engine_init(&generator->engine, board);
    canon_init(&generator->canon, board, &generator->group);
    heading_init(generator, FORWARD);
    heading_init(generator, BACKWARD);
    generator->start = generator->headings[FORWARD].course.seeds;
}

void generator_clear(struct generator *generator)
{
    for (int direction = FORWARD; direction <= BACKWARD; direction++) {
        struct heading *heading = &generator->headings[direction];
        course_clear(&heading->course);
        free(heading->gains);
        free(heading->regions);
        free(heading->onward);
    }
    canon_clear(&generator->canon);
    engine_clear(&generator->engine);
    regions_clear(&generator->regions);
    group_clear(&generator->group);
}

void generator_add_heuristic(struct generator *generator, enum direction direction,
                             const int64_t *weights, int64_t gain)
{
    struct heading *heading = &generator->headings[direction];
    struct pagoda_blocks *pruner = &heading->course.pruner;
    const size_t lane = pruner->count % BLOCK_PAGODAS;
    course_prune(&heading->course, pruner, weights);
    if (lane == 0) {
        heading->gains = reallocate(heading->gains, pruner->blocks, sizeof(block));
        heading->gains[pruner->blocks - 1] = (block){0};
    }
    heading->gains[pruner->blocks - 1][lane] = (int32_t)gain;
}

void generator_form(const struct generator *generator, const uint64_t *position, uint64_t *form)
{
    const size_t words = generator->engine.words;
    uint64_t *images = allocate(generator->group.order * words, sizeof *images);
    canon_form(&generator->canon, position, images, form, words);
    free(images);
}

/* Whether a run of `count` jumps that begins with `jump` leaves `target`. If so, they are made and
 * listed in `run`. */
static bool find_run(const struct engine *engine, uint64_t *position, struct jump jump,
                     const uint64_t *target, struct jump *run, size_t count)
{
    const struct board *board = engine->board;
    const size_t words = engine->words;
    if (!position_has(position, jump.over, words) || position_has(position, jump.to, words))
        return false;
    *run = jump;
    position_jump(position, jump, words);
    if (count == 1 && position_equal(position, target, words))
        return true;
    for (size_t j = board->first_jump[jump.to]; count > 1 && j < board->first_jump[jump.to + 1];
         j++)
        if (find_run(engine, position, board->jumps[j], target, run + 1, count - 1))
            return true;
    position_jump(position, jump, words);
    return false;
}

/* A run fills no hole but its last. */
static bool may_lead_to(const uint64_t *position, const uint64_t *target, size_t words)
{
    int filled = 0;
    for (size_t i = 0; i < words; i++)
        filled += __builtin_popcountll(target[i] & ~position[i]);
    return filled <= 1;
}

/* A position can have too many runs to try them all. So they come in the order of generator_expand,
 * and `next` before its images, which costs no more than it did to reach `next` at first. */
void generator_follow(const struct generator *generator, uint64_t *position, const uint64_t *next,
                      struct play *play)
{
    const struct engine *engine = &generator->engine;
    const size_t words = engine->words;
    const size_t count = position_pegs(position, words) - position_pegs(next, words);
    uint64_t *images = allocate(generator->group.order * words, sizeof *images);
    uint32_t *first = allocate(engine->board->jump_count, sizeof *first);
    struct jump *run = allocate(count, sizeof *run);
    canon_images(&generator->canon, next, images, words);
    const size_t legal = engine_jumps(engine, position, first, words);
    bool found = false;
    for (const uint64_t *target = images; !found; target += words) {
        if (!may_lead_to(position, target, words))
            continue;
        for (size_t i = 0; i < legal && !found; i++)
            found = find_run(engine, position, engine->board->jumps[first[i]], target, run, count);
    }
    for (size_t i = 0; i < count; i++)
        play_append_jump(play, run[i]);
    free(run);
    free(first);
    free(images);
}
