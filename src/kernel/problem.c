#include "kernel/problem.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void problem_clear(struct problem *problem)
{
    army_clear(&problem->army);
    board_clear(&problem->board);
    free(problem->start);
    free(problem->goal);
    *problem = (struct problem){0};
}

size_t problem_width(const struct problem *problem)
{
    return problem->is_army ? problem->army.dimension : 1;
}

void jump_to_places(struct jump jump, int64_t *places)
{
    places[0] = jump.from;
    places[1] = jump.over;
    places[2] = jump.to;
}

struct jump jump_from_places(const int64_t *places)
{
    return (struct jump){(uint32_t)places[0], (uint32_t)places[1], (uint32_t)places[2]};
}

bool problem_has_jump(const struct problem *problem, const int64_t *jump)
{
    if (!problem->is_army)
        return board_has_jump(&problem->board, jump_from_places(jump));
    const struct army *army = &problem->army;
    int64_t vector[MAX_DIMENSION], expected[3 * MAX_DIMENSION];
    for (size_t i = 0; i < army->dimension; i++)
        vector[i] = jump[army->dimension + i] - jump[i];
    const size_t step = set_find(&army->steps, vector);
    return step != SET_ABSENT && army_jump_onto(army, jump + 2 * army->dimension, step, expected) &&
           memcmp(jump, expected, 3 * army->dimension * sizeof *jump) == 0;
}

static struct label places_label(const struct problem *problem, const int64_t *places, size_t count)
{
    struct label label = {""};
    const size_t width = problem_width(problem);
    for (size_t i = 0; i < count * width; i++) {
        const size_t used = strlen(label.text), room = sizeof label.text - used;
        const char *gap = i == 0 ? "" : i % width ? "," : " ";
        if (problem->is_army)
            snprintf(label.text + used, room, "%s%" PRId64, gap, places[i]);
        else
            snprintf(label.text + used, room, "%s%s", gap,
                     board_hole_name(&problem->board, (uint32_t)places[i]));
    }
    return label;
}

struct label place_label(const struct problem *problem, const int64_t *place)
{
    return places_label(problem, place, 1);
}

struct label jump_label(const struct problem *problem, const int64_t *jump)
{
    return places_label(problem, jump, 3);
}

bool read_hole(struct reader *in, const struct board *board, uint32_t *hole)
{
    struct reader before = *in;
    struct word name;
    if (!read_word(in, "a hole", &name))
        return false;
    *hole = board_find_hole(board, name.text, name.length);
    return *hole != NO_HOLE || reader_expected(&before, "a hole of this board");
}

bool read_vacancy(struct reader *in, const struct problem *problem, uint32_t *hole)
{
    return read_hole(in, &problem->board, hole) &&
           (problem->start[*hole] == MARK_PEG ||
            refuse(in, FAULT_WRONG, "the start has no peg to take off there"));
}

bool read_place(struct reader *in, const struct problem *problem, int64_t *place)
{
    if (problem->is_army)
        return read_vector(in, problem->army.dimension, MAX_COORDINATE, place);
    uint32_t hole;
    if (!read_hole(in, &problem->board, &hole))
        return false;
    *place = hole;
    return true;
}

bool read_jump(struct reader *in, const struct problem *problem, int64_t *jump)
{
    for (size_t i = 0; i < 3; i++)
        if (!read_place(in, problem, jump + i * problem_width(problem)))
            return false;
    if (!problem_has_jump(problem, jump))
        return refuse(in, FAULT_WRONG, "%s is not a jump", jump_label(problem, jump).text);
    return true;
}
