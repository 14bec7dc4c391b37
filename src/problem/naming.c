#include "problem/naming.h"

#include "problem/words.h"

enum { LETTERS = 26, LARGEST_DIGIT = 9 };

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
    const char *at = text ? text : naming_names[NAMING_A1];
    const size_t choice = take_choice(&at, naming_names, NAMING_COUNT);
    if (choice == NAMING_COUNT || *at)
        return expected_choice(text, "--names a1, chess, from-1, from-0, xy, rc-1 or rc-0",
                               naming_names, NAMING_COUNT, fault);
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

static struct label number_label(uint32_t number)
{
    struct label label;
    snprintf(label.text, sizeof label.text, "%u", number);
    return label;
}

struct label row_label(const struct board *board, enum naming naming, uint32_t row)
{
    if (is_serial(naming))
        return (struct label){""};
    return number_label(naming == NAMING_CHESS ? board->grid.rows - row
                                               : row + first_number(naming));
}

struct label column_label(enum naming naming, uint32_t column)
{
    if (naming > NAMING_CHESS)
        return is_serial(naming) ? (struct label){""} : number_label(column + first_number(naming));
    struct label label = {""};
    size_t length = 0;
    for (uint32_t rest = column + 1; rest > 0; rest = (rest - 1) / LETTERS)
        length++;
    for (uint32_t rest = column + 1; rest > 0; rest = (rest - 1) / LETTERS)
        label.text[--length] = (char)('a' + (rest - 1) % LETTERS);
    return label;
}

struct label hole_label(const struct board *board, enum naming naming, uint32_t hole)
{
    if (is_serial(naming))
        return number_label(hole + first_number(naming));
    struct label label;
    if (naming == NAMING_A1) {
        snprintf(label.text, sizeof label.text, "%s", board_hole_name(board, hole));
        return label;
    }
    const struct label row = row_label(board, naming, board->cell_of[hole] / board->grid.columns);
    const struct label column = column_label(naming, board->cell_of[hole] % board->grid.columns);
    if (naming >= NAMING_RC_1)
        snprintf(label.text, sizeof label.text, "%.10s,%.10s", row.text, column.text);
    else
        snprintf(label.text, sizeof label.text, "%.10s%.10s", column.text, row.text);
    return label;
}
