/* The schemes by which people name the holes of a grid. */
#include "problem/places.h"

#include <string.h>

enum { LETTERS = 26, LARGEST_DIGIT = 9, LONGEST_COLUMN = 5 };

const char *const naming_names[NAMING_COUNT] = {"a1", "chess", "from-1", "from-0",
                                                "xy", "rc-1",  "rc-0"};

static bool is_serial(enum naming naming)
{
    return naming == NAMING_FROM_1 || naming == NAMING_FROM_0;
}

static uint32_t first_number(enum naming naming)
{
    return naming != NAMING_FROM_0 && naming != NAMING_RC_0;
}

bool naming_choose(enum naming *naming, const char *text, const struct problem *problem,
                   struct fault *fault)
{
    size_t choice = NAMING_A1;
    if (text && !parse_one_of(text, "--names a1, chess, from-1, from-0, xy, rc-1 or rc-0",
                              naming_names, NAMING_COUNT, &choice, fault))
        return false;
    *naming = (enum naming)choice;
    const struct grid grid = problem->board.grid;
    if (*naming == NAMING_A1)
        return true;
    if (problem->is_army || problem->board.kind != BOARD_GRID)
        return reject(fault, "--names is for the holes of a grid, and this is %s",
                      problem->is_army ? "an army" : "a graph");
    if (grid.layers > 1 && !is_serial(*naming))
        return reject(fault, "--names %s has no names for layers", naming_names[choice]);
    return *naming != NAMING_XY || (grid.rows <= LARGEST_DIGIT && grid.columns <= LARGEST_DIGIT) ||
           reject(fault, "--names xy has one digit for a row or a column, too few for this board");
}

struct label row_label(const struct board *board, enum naming naming, uint32_t row)
{
    if (is_serial(naming))
        return (struct label){""};
    return label_of("%u",
                    naming == NAMING_CHESS ? board->grid.rows - row : row + first_number(naming));
}

struct label column_label(enum naming naming, uint32_t column)
{
    if (naming > NAMING_CHESS)
        return is_serial(naming) ? (struct label){""}
                                 : label_of("%u", column + first_number(naming));
    const char letter = (char)('a' + column % LETTERS);
    return column < LETTERS
               ? (struct label){{letter}}
               : label_of("%s%c", column_label(naming, column / LETTERS - 1).text, letter);
}

struct label hole_label(const struct board *board, enum naming naming, uint32_t hole)
{
    if (is_serial(naming))
        return label_of("%u", hole + first_number(naming));
    if (naming == NAMING_A1)
        return label_of("%s", board_hole_name(board, hole));
    const struct label row = row_label(board, naming, board->cell_of[hole] / board->grid.columns);
    const struct label column = column_label(naming, board->cell_of[hole] % board->grid.columns);
    return naming >= NAMING_RC_1 ? label_of("%s,%s", row.text, column.text)
                                 : label_of("%s%s", column.text, row.text);
}

static bool take_natural(const char **at, int64_t *value)
{
    return is_digit(**at) && take_integer(at, value);
}

/* A blank may stand for the comma, unless the second number begins a pair of its own. */
static bool take_pair(const char **at, int64_t *row, int64_t *column)
{
    const char *close = take(at, "(") ? ")" : take(at, "[") ? "]" : NULL;
    if (!take_natural(at, row))
        return false;
    const bool has_comma = take(at, ",");
    if (!take_natural(at, column))
        return false;
    return close ? take(at, close) : has_comma || **at != ',' || !is_digit((*at)[1]);
}

/* The row and the column that a name gives, from the scheme's first number. */
static bool take_coordinates(const char **at, const struct grid *grid, enum naming naming,
                             int64_t *row, int64_t *column)
{
    if (naming >= NAMING_RC_1)
        return take_pair(at, row, column);
    if (naming == NAMING_XY) {
        if (strspn(*at, "0123456789") != 2)
            return false;
        *column = (*at)[0] - '0';
        *row = (*at)[1] - '0';
        *at = skip_blanks(*at + 2);
        return true;
    }
    *column = 0;
    for (size_t letters = 0; letters < LONGEST_COLUMN && is_letter(**at); letters++)
        *column = *column * LETTERS + lower_case(*(*at)++) - 'a' + 1;
    if (!take_natural(at, row))
        return false;
    *row = grid->rows + 1 - *row;
    return true;
}

bool take_renamed_hole(const char **at, const struct board *board, enum naming naming,
                       uint32_t *hole)
{
    const struct grid *grid = &board->grid;
    const char *rest = skip_blanks(*at);
    const int64_t first = first_number(naming);
    int64_t row, column;
    *hole = NO_HOLE;
    if (is_serial(naming)) {
        if (take_natural(&rest, &row) && row >= first && row - first < board->hole_count)
            *hole = (uint32_t)(row - first);
    } else if (take_coordinates(&rest, grid, naming, &row, &column) && row >= first &&
               row - first < grid->rows && column >= first && column - first < grid->columns) {
        *hole = board->hole_at[(row - first) * grid->columns + column - first];
    }
    *at = *hole == NO_HOLE ? *at : rest;
    return *hole != NO_HOLE;
}
