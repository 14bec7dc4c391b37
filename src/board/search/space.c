#include "board/search/space.h"

#include "kernel/memory.h"
#include "proof/leaves.h"

#include <stdlib.h>

static void take_whole_moves(struct course *course, const struct regions *regions)
{
    const struct board *board = course->engine->board;
    const size_t words = course->engine->words;
    const bool forward = course->kind == COURSE_FORWARD;
    course->onward = allocate(board->jump_count, sizeof *course->onward);
    for (uint32_t j = 0; j < board->jump_count; j++)
        course->onward[j] = forward ? j : jump_number(board, jump_reversed(board->reversed[j]));

    course->regions = allocate(regions->count * words, sizeof *course->regions);
    for (size_t i = 0; i < regions->count; i++) {
        const struct merson_region *region = &regions->list[i];
        if (!(forward ? region->must_open : region->starts_full))
            continue;
        uint64_t *mask = course->regions + course->region_count++ * words;
        for (uint32_t k = 0; k < region->size; k++)
            position_flip(mask, region->holes[k], words);
    }
}

void space_init(struct space *space, const struct task *task, bool narrows)
{
    const struct board *board = &task->problem->board;
    *space = (struct space){0};
    narrowing_init(&space->narrowing, task, narrows);
    task = &space->narrowing.task;
    engine_init(&space->engine, board);
    if (task->measure != MEASURE_MOVES)
        twins_find(&space->twins, task);
    group_for_search(&space->group, task, &space->twins);
    canon_init(&space->canon, board, &space->group);
    space->canon.twins = space->twins;
    course_init(&space->courses[FORWARD], COURSE_FORWARD, &space->engine, task);
    space->has_far_end =
        course_init(&space->courses[BACKWARD], COURSE_BACKWARD, &space->engine, task);
    if (task->measure != MEASURE_MOVES)
        return;
    regions_find(&space->regions, task);
    take_whole_moves(&space->courses[FORWARD], &space->regions);
    take_whole_moves(&space->courses[BACKWARD], &space->regions);
}

void space_cover(struct space *space, const struct cover *cover, struct set *weightings)
{
    for (int side = FORWARD; side <= BACKWARD; side++) {
        pruner_clear(&space->courses[side].pruner);
        space->courses[side].cover = cover;
    }
    set_clear(weightings);
    set_init(weightings, cover->board->hole_count + DATABASE_CHARGES + charge_count(cover));
}

void space_clear(struct space *space)
{
    course_clear(&space->courses[FORWARD]);
    course_clear(&space->courses[BACKWARD]);
    regions_clear(&space->regions);
    hole_lists_clear(&space->twins);
    canon_clear(&space->canon);
    group_clear(&space->group);
    engine_clear(&space->engine);
    narrowing_clear(&space->narrowing);
}

static void make_space(void *space, const struct task *task, const struct request *request)
{
    space_init(space, task, request->question.argument == BY_ANY);
}

static void drop_space(void *space)
{
    space_clear(space);
}

const struct tool space_tool = {sizeof(struct space), make_space, drop_space};

static void make_weightings(void *set, const struct task *task, const struct request *request)
{
    (void)request;
    set_init(set, task->problem->board.hole_count + 1);
}

static void drop_weightings(void *set)
{
    set_clear(set);
}

const struct tool weightings_tool = {sizeof(struct set), make_weightings, drop_weightings};

struct proof *space_refutation(const struct space *space, int64_t back,
                               const struct set *weightings, uint64_t ticks)
{
    const struct problem *problem = space->narrowing.task.problem;
    const struct group *group = &space->group;
    struct exhaust exhaust;
    exhaust_init(&exhaust, &problem->board, back);
    int64_t *map = allocate(group->hole_count, sizeof *map);
    for (size_t i = 0; i < group->generator_count; i++) {
        for (uint32_t hole = 0; hole < group->hole_count; hole++)
            map[hole] = group_element(group, group->generators[i])[hole];
        set_add(&exhaust.maps, map);
    }
    free(map);
    for (size_t i = 0; i < space->twins.count; i++)
        hole_lists_add(&exhaust.twins, space->twins.list[i].holes, space->twins.list[i].length);
    /* The latest suit the largest layers best, and the kernel stops at the first that cuts. */
    const struct cover *cover = space->courses->cover;
    struct set *list = cover ? &exhaust.databases : &exhaust.prunes;
    set_init(list, weightings->width);
    for (size_t i = weightings->count; i-- > 0;)
        set_add(list, set_key(weightings, i));
    if (cover && list->count > 0)
        exhaust.cover = *cover; /* which is only lent */
    for (size_t i = 0; i < space->regions.count; i++)
        hole_lists_add(&exhaust.regions, space->regions.list[i].holes, space->regions.list[i].size);
    struct proof *proof = proof_exhaust(problem, &exhaust);
    proof->ticks = ticks;
    exhaust.cover = (struct cover){0};
    exhaust_clear(&exhaust);
    return narrowing_refutation(&space->narrowing, proof);
}
