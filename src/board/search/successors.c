#include "board/search/successors.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum { LARGEST_GROUP = 48 };

static void heading_init(struct strider *strider, enum direction direction)
{
    const struct board *board = &strider->task->problem->board;
    const size_t words = strider->engine.words;
    struct heading *heading = &strider->headings[direction];
    heading->exists =
        course_init(&heading->course, direction == FORWARD ? COURSE_FORWARD : COURSE_BACKWARD,
                    &strider->engine, strider->task);
    heading->onward = allocate(board->jump_count, sizeof *heading->onward);
    for (uint32_t j = 0; j < board->jump_count; j++)
        heading->onward[j] =
            direction == FORWARD ? j : jump_number(board, jump_reversed(board->jumps[j]));

    heading->regions = allocate(strider->regions.count * words, sizeof *heading->regions);
    for (size_t i = 0; i < strider->regions.count; i++) {
        const struct merson_region *region = &strider->regions.list[i];
        if (!(direction == FORWARD ? region->must_open : region->starts_full))
            continue;
        uint64_t *mask = heading->regions + heading->region_count++ * words;
        for (uint32_t k = 0; k < region->size; k++)
            position_flip(mask, region->holes[k], words);
    }
}

void strider_init(struct strider *strider, const struct task *task, const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    *strider = (struct strider){
        .task = task, .effort = effort, .start_pegs = board_count(board, task->start, MARK_PEG)};
    group_find(&strider->group, board, task->start, task->goal, LARGEST_GROUP);
    if (task->measure == MEASURE_MOVES)
        regions_find(&strider->regions, task);
    engine_init(&strider->engine, board);
    canon_init(&strider->canon, board, &strider->group);
    heading_init(strider, FORWARD);
    heading_init(strider, BACKWARD);
    strider->start = strider->headings[FORWARD].course.seeds;
}

void strider_clear(struct strider *strider)
{
    for (int direction = FORWARD; direction <= BACKWARD; direction++) {
        struct heading *heading = &strider->headings[direction];
        course_clear(&heading->course);
        free(heading->gains);
        free(heading->regions);
        free(heading->onward);
    }
    canon_clear(&strider->canon);
    engine_clear(&strider->engine);
    regions_clear(&strider->regions);
    group_clear(&strider->group);
}

void strider_add_gauge(struct strider *strider, enum direction direction, const int64_t *weights,
                       int64_t gain)
{
    struct heading *heading = &strider->headings[direction];
    struct pruner *pruner = &heading->course.pruner;
    const size_t lane = pruner->count % BLOCK_PAGODAS;
    course_prune(&heading->course, pruner, weights);
    if (lane == 0) {
        heading->gains = reallocate(heading->gains, pruner->blocks, sizeof(block));
        heading->gains[pruner->blocks - 1] = (block){0};
    }
    heading->gains[pruner->blocks - 1][lane] = (int32_t)gain;
}

void strider_form(const struct strider *strider, const uint64_t *position, uint64_t *form)
{
    const size_t words = strider->engine.words;
    uint64_t *images = allocate(strider->group.order * words, sizeof *images);
    canon_form(&strider->canon, position, images, form, words);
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

/* A position can have too many runs to try them all. So they come in the order of strider_expand,
 * and `next` before its images, which costs no more than it did to reach `next` at first. */
void strider_follow(const struct strider *strider, uint64_t *position, const uint64_t *next,
                    struct play *play)
{
    const struct engine *engine = &strider->engine;
    const size_t words = engine->words;
    const size_t count = position_pegs(position, words) - position_pegs(next, words);
    uint64_t *images = allocate(strider->group.order * words, sizeof *images);
    uint32_t *first = allocate(engine->board->jump_count, sizeof *first);
    struct jump *run = allocate(count, sizeof *run);
    canon_images(&strider->canon, next, images, words);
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
