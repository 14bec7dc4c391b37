#include "problem/shapes.h"

#include "kernel/memory.h"
#include "problem/places.h"

#include <stdlib.h>
#include <string.h>

enum { PENTAGON = 5, GRID_AXES = 3 };

static bool in_outline(enum outline_kind kind, int64_t side, int64_t row, int64_t column)
{
    const int64_t radius = side / 2, down = llabs(row - radius), across = llabs(column - radius);
    switch (kind) {
    case OUTLINE_CROSS:
        return down <= 1 || across <= 1;
    case OUTLINE_OCTAGON:
        return down + across <= radius + 1;
    case OUTLINE_DIAMOND:
        return down + across <= radius;
    case OUTLINE_TRIANGLE:
        return column <= row;
    default:
        return llabs(row - column) <= radius;
    }
}

bool shape_outline(struct board *board, enum outline_kind kind, uint32_t side, enum lattice lattice,
                   struct fault *fault)
{
    char *picture = allocate(side * side + 1, 1);
    for (uint32_t cell = 0; cell < side * side; cell++)
        picture[cell] = in_outline(kind, side, cell / side, cell % side) ? MARK_PEG : MARK_NONE;
    const bool built =
        board_init_grid(board, (struct grid){lattice, side, side, 1}, picture, fault);
    free(picture);
    return built;
}

/* Holes are numbered as on a grid: by column fastest, then by row, then by the other axes. */
struct box {
    const uint32_t *sides;
    size_t axes;
    uint32_t strides[MAX_BOX_AXES], holes;
};

static int64_t box_coordinate(const struct box *box, uint32_t hole, size_t axis)
{
    return hole / box->strides[axis] % box->sides[axis];
}

/* The hole that is `sign` times the step from this one, or NO_HOLE. */
static uint32_t box_neighbour(const struct box *box, uint32_t hole, const int64_t *step,
                              int64_t sign)
{
    int64_t neighbour = 0;
    for (size_t axis = 0; axis < box->axes; axis++) {
        const int64_t coordinate = box_coordinate(box, hole, axis) + sign * step[axis];
        if (coordinate < 0 || coordinate >= box->sides[axis])
            return NO_HOLE;
        neighbour += coordinate * box->strides[axis];
    }
    return (uint32_t)neighbour;
}

static bool add_box_hole(struct board *board, const struct box *box, uint32_t hole,
                         struct fault *fault)
{
    struct label name = label_of("%s%d", column_label(NAMING_A1, hole % box->sides[1]).text,
                                 (int)box_coordinate(box, hole, 0) + 1);
    for (size_t axis = 2; axis < box->axes; axis++)
        name = label_of("%s.%d", name.text, (int)box_coordinate(box, hole, axis) + 1);
    return board_add_hole(board, name.text, strlen(name.text), fault);
}

static bool add_box_lines(struct board *board, const struct box *box, const int64_t *step,
                          struct fault *fault)
{
    uint32_t *line = allocate(box->holes, sizeof *line);
    bool added = true;
    for (uint32_t first = 0; added && first < box->holes; first++) {
        if (box_neighbour(box, first, step, -1) != NO_HOLE)
            continue;
        size_t length = 0;
        for (uint32_t hole = first; hole != NO_HOLE; hole = box_neighbour(box, hole, step, 1))
            line[length++] = hole;
        if (length >= 3 && line[0] < line[1]) /* the opposite step gives the same line */
            added = board_add_line(board, line, length, fault);
    }
    free(line);
    return added;
}

static bool box_of_lines(struct board *board, const struct box *box, enum lattice lattice,
                         struct fault *fault)
{
    board_init_graph(board, BOARD_LINES);
    struct set steps;
    set_init(&steps, box->axes);
    bool built = lattice_steps(lattice, &steps, fault);
    if (built && steps.count * box->holes > MAX_JUMPS)
        built =
            reject(fault, "its holes times its directions are beyond the limit of %d", MAX_JUMPS);
    for (uint32_t hole = 0; built && hole < box->holes; hole++)
        built = add_box_hole(board, box, hole, fault);
    for (size_t i = 0; built && i < steps.count; i++)
        built = add_box_lines(board, box, set_key(&steps, i), fault);
    set_clear(&steps);
    return built && board_finish(board, fault);
}

bool shape_box(struct board *board, const uint32_t *sides, size_t axes, enum lattice lattice,
               struct fault *fault)
{
    struct box box = {sides, axes, {sides[1], 1}, sides[0] * sides[1]};
    for (size_t axis = 2; axis < axes; box.holes *= sides[axis++])
        box.strides[axis] = box.holes;
    if (axes > 2 && lattice == LATTICE_TRIANGULAR)
        return reject(fault, "triangular jumps need two dimensions");
    if (axes > GRID_AXES)
        return box_of_lines(board, &box, lattice, fault);

    char *picture = memset(allocate(box.holes + 1, 1), MARK_PEG, box.holes);
    const struct grid grid = {lattice, sides[0], sides[1], axes == GRID_AXES ? sides[2] : 1};
    const bool built = board_init_grid(board, grid, picture, fault);
    free(picture);
    return built;
}

bool shape_numbered(struct board *board, uint32_t first, uint32_t holes, struct fault *fault)
{
    board_init_graph(board, BOARD_EDGES);
    for (uint32_t hole = 0; hole < holes; hole++) {
        char name[MAX_NAME_BYTES];
        if (!board_add_hole(board, name, (size_t)sprintf(name, "%u", first + hole), fault))
            return false;
    }
    return true;
}

static bool too_many_jumps(struct fault *fault)
{
    return reject(fault, "this board has more jumps than the limit of %d", MAX_JUMPS);
}

bool shape_add_edge(struct board *board, uint32_t x, uint32_t y, struct fault *fault)
{
    /* Of more edges than this, two meet in more ways than the limit on jumps allows. */
    if (board->line_count == MAX_JUMPS / 2)
        return too_many_jumps(fault);
    return board_add_line(board, (uint32_t[]){x, y}, 2, fault);
}

bool shape_complete(struct board *board, uint32_t holes, uint32_t side, struct fault *fault)
{
    bool built = shape_numbered(board, 1, holes, fault);
    for (uint32_t high = side ? side : 1; built && high < holes; high++)
        for (uint32_t low = 0; built && low < (side ? side : high); low++)
            built = shape_add_edge(board, low, high, fault);
    return built && board_finish(board, fault);
}

bool shape_path(struct board *board, uint32_t holes, bool closed, struct fault *fault)
{
    bool built = shape_numbered(board, 1, holes, fault);
    for (uint32_t hole = 0; built && hole + !closed < holes; hole++)
        built = shape_add_edge(board, hole, (hole + 1) % holes, fault);
    return built && board_finish(board, fault);
}

bool shape_petersen(struct board *board, struct fault *fault)
{
    bool built = shape_numbered(board, 1, 2 * PENTAGON, fault);
    for (uint32_t i = 0; built && i < PENTAGON; i++)
        built = shape_add_edge(board, i, (i + 1) % PENTAGON, fault) &&
                shape_add_edge(board, i, PENTAGON + i, fault) &&
                shape_add_edge(board, PENTAGON + i, PENTAGON + (i + 2) % PENTAGON, fault);
    return built && board_finish(board, fault);
}

bool shape_cube(struct board *board, uint32_t dimension, struct fault *fault)
{
    board_init_graph(board, BOARD_EDGES);
    const uint32_t holes = UINT32_C(1) << dimension;
    if (holes * dimension * (dimension - 1) > MAX_JUMPS)
        return too_many_jumps(fault);
    for (uint32_t hole = 0; hole < holes; hole++) {
        char name[MAX_NAME_BYTES];
        for (uint32_t bit = 0; bit < dimension; bit++)
            name[dimension - 1 - bit] = hole >> bit & 1 ? '1' : '0';
        if (!board_add_hole(board, name, dimension, fault))
            return false;
        for (uint32_t bit = 1; bit <= hole; bit *= 2)
            if (hole & bit && !shape_add_edge(board, hole - bit, hole, fault))
                return false;
    }
    return board_finish(board, fault);
}
