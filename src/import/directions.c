/* A jump that is given by where it starts and which way it goes, as in "b4 right" or "4,2 R". */
#include "import/moves.h"

#include <string.h>

static const struct {
    struct heading heading;
    const char *names;
} headings[] = {
    {{-1, 0}, "up u north n upward* \u2191"},
    {{1, 0}, "down d south s downward* \u2193"},
    {{0, -1}, "left l west w leftward* \u2190"},
    {{0, 1}, "right r east e rightward* ->"},
    {{-1, -1}, "up-left upleft up_left ul north-west northwest nw \u2196"},
    {{-1, 1}, "up-right upright up_right ur north-east northeast ne \u2197"},
    {{1, 1}, "down-right downright down_right dr south-east southeast se \u2198"},
    {{1, -1}, "down-left downleft down_left dl south-west southwest sw \u2199"},
};

static size_t word_length(const char *at)
{
    size_t length = 0;
    while (is_letter(at[length]) || at[length] == '_' || at[length] & 0x80)
        length++;
    return length;
}

static bool take_named(const char **at, size_t length, struct heading *heading)
{
    for (size_t i = 0; length && !is_digit((*at)[length]) && i < COUNT_OF(headings); i++) {
        if (is_among(*at, length, headings[i].names)) {
            *heading = headings[i].heading;
            *at += length;
            return true;
        }
    }
    return false;
}

bool take_heading(const char **at, struct heading *heading)
{
    /* The arrow has been rewritten as a link, which leads nowhere. */
    if (strncmp(*at, "->", 2) == 0 && strchr(",;", *skip_blanks(*at + 2)))
        return take_named(at, 2, heading);
    const size_t length = word_length(*at);
    return ((*at)[length] == '-' &&
            take_named(at, length + 1 + word_length(*at + length + 1), heading)) ||
           take_named(at, length, heading);
}

bool heading_landing(const struct problem *problem, const int64_t *from, struct heading heading,
                     int64_t *to, struct fault *fault)
{
    const struct board *board = &problem->board;
    const struct grid grid = board->grid;
    if (problem->is_army ? problem->army.dimension != 2 : board->kind != BOARD_GRID)
        return reject(fault, "only a grid or a plane has directions; write the jump as FROM-TO");
    if (problem->is_army) {
        memcpy(to, (int64_t[]){from[0] - 2 * heading.down, from[1] + 2 * heading.right},
               2 * sizeof *to);
        return true;
    }
    if (grid.lattice == LATTICE_TRIANGULAR && heading.down) {
        /* Its rows are shown centred, and kept pushed left. */
        if (!heading.right)
            return reject(fault, "on this board a jump that leaves its row goes up-left, up-right, "
                                 "down-left or down-right");
        heading.right = (heading.right + heading.down) / 2;
    }
    const int64_t cell = board->cell_of[*from];
    const int64_t row = cell / grid.columns % grid.rows + 2 * heading.down;
    const int64_t column = cell % grid.columns + 2 * heading.right;
    const bool inside = row >= 0 && row < grid.rows && column >= 0 && column < grid.columns;
    *to = inside ? board->hole_at[cell + 2 * (heading.down * (int64_t)grid.columns + heading.right)]
                 : NO_HOLE;
    return *to != NO_HOLE || reject(fault, "a jump that way from %s leaves the board",
                                    place_label(problem, from).text);
}
