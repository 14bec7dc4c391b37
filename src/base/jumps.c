#include "base/jumps.h"

#include "kernel/memory.h"

#include <stdlib.h>

void each_jump(const struct problem *problem, const struct set *cells,
               void (*visit)(void *context, const int64_t *jump), void *context)
{
    int64_t jump[3 * MAX_DIMENSION];
    if (!problem->is_army) {
        for (size_t i = 0; i < problem->board.jump_count; i++) {
            jump_to_places(problem->board.jumps[i], jump);
            visit(context, jump);
        }
        return;
    }
    for (size_t i = 0; i < cells->count; i++)
        for (size_t step = 0; step < problem->army.steps.count; step++)
            if (army_jump_onto(&problem->army, set_key(cells, i), step, jump))
                visit(context, jump);
}

bool number_jump(const struct set *places, const int64_t *jump, struct jump *numbers)
{
    const size_t from = set_find(places, jump), over = set_find(places, jump + places->width),
                 to = set_find(places, jump + 2 * places->width);
    *numbers = (struct jump){(uint32_t)from, (uint32_t)over, (uint32_t)to};
    return from != SET_ABSENT && over != SET_ABSENT && to != SET_ABSENT;
}

void make_jump(char *marks, struct jump jump)
{
    const bool undoes = is_undoing(marks, jump);
    marks[jump.from] = marks[jump.over] = undoes ? MARK_PEG : MARK_EMPTY;
    marks[jump.to] = undoes ? MARK_EMPTY : MARK_PEG;
}

char *position_after(const struct problem *problem, const struct play *play, size_t length)
{
    char *marks = duplicate(problem->start, problem->board.hole_count, 1);
    if (problem->any_vacancy)
        marks[play->vacancy] = MARK_EMPTY;
    for (size_t i = 0; i < length; i++)
        make_jump(marks, jump_from_places(play_jump(play, i)));
    return marks;
}

bool *find_undone(const struct problem *problem, const struct play *play)
{
    bool *undone = allocate(play->length + 1, sizeof *undone);
    char *marks = problem->unjumps ? position_after(problem, play, 0) : NULL;
    for (size_t i = 0; marks && i < play->length; i++) {
        const struct jump jump = jump_from_places(play_jump(play, i));
        undone[i] = marks[jump.to] == MARK_PEG;
        make_jump(marks, jump);
    }
    free(marks);
    return undone;
}

void play_extend(struct play *play, const struct play *more)
{
    for (size_t i = 0; i < more->length; i++)
        play_append(play, play_jump(more, i));
}

struct range cells_extent(const struct set *cells, size_t axis)
{
    struct range extent = {UNBOUNDED, -UNBOUNDED};
    for (size_t i = 0; i < cells->count; i++) {
        const int64_t x = set_key(cells, i)[axis];
        extent.low = x < extent.low ? x : extent.low;
        extent.high = x > extent.high ? x : extent.high;
    }
    return extent;
}
