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

void space_init(struct space *space, const struct task *task, unsigned options)
{
    const struct board *board = &task->problem->board;
    *space = (struct space){0};
    narrowing_init(&space->narrowing, task, options & SPACE_NARROWS);
    task = &space->narrowing.task;
    engine_init(&space->engine, board);
    if (options & SPACE_TWINS && task->measure != MEASURE_MOVES)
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

/* The backward course, on complements, sees it as a floor. */
void space_cut(struct space *space, const int64_t *weighting, int64_t threshold)
{
    space->cut = weighting;
    space->threshold = threshold;
    int64_t whole = 0;
    for (uint32_t hole = 0; hole < space->engine.board->hole_count; hole++)
        whole += weighting[hole];
    pruner_add(&space->courses[BACKWARD].pruner, weighting, whole - threshold);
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
    space_init(space, task,
               SPACE_TWINS | (request->question.argument == BY_ANY ? SPACE_NARROWS : 0));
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

void space_exhaust(const struct space *space, int64_t back, struct exhaust *exhaust)
{
    const struct group *group = &space->group;
    exhaust_init(exhaust, space->engine.board, back);
    if (space->cut)
        exhaust->cut = duplicate(space->cut, group->hole_count, sizeof *space->cut);
    exhaust->threshold = space->threshold;
    int64_t *map = allocate(group->hole_count, sizeof *map);
    for (size_t i = 0; i < group->generator_count; i++) {
        for (uint32_t hole = 0; hole < group->hole_count; hole++)
            map[hole] = group_element(group, group->generators[i])[hole];
        set_add(&exhaust->maps, map);
    }
    free(map);
    for (size_t i = 0; i < space->twins.count; i++)
        hole_lists_add(&exhaust->twins, space->twins.list[i].holes, space->twins.list[i].length);
    for (size_t i = 0; i < space->regions.count; i++)
        hole_lists_add(&exhaust->regions, space->regions.list[i].holes,
                       space->regions.list[i].size);
}

struct proof *space_refutation(const struct space *space, int64_t back,
                               const struct set *weightings, uint64_t ticks)
{
    struct exhaust exhaust;
    space_exhaust(space, back, &exhaust);
    /* The latest suit the largest layers best, and the kernel stops at the first block that cuts.
     */
    const struct cover *cover = space->courses->cover;
    struct set *list = cover ? &exhaust.databases : &exhaust.prunes;
    set_init(list, weightings->width);
    for (size_t i = weightings->count; i-- > 0;)
        set_add(list, set_key(weightings, i));
    if (cover && list->count > 0)
        exhaust.cover = *cover; /* which is only lent */
    struct proof *proof = proof_exhaust(space->narrowing.task.problem, &exhaust);
    proof->ticks = ticks;
    exhaust.cover = (struct cover){0};
    exhaust_clear(&exhaust);
    return narrowing_refutation(&space->narrowing, proof);
}
