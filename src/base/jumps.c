#include "base/jumps.h"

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

void play_extend(struct play *play, const struct play *more)
{
    for (size_t i = 0; i < more->length; i++)
        play_append(play, play_jump(more, i));
}
