#include "problem/places.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { AXES = 3, LONGEST_GRID_NAME = 12 };

/* The hole in the middle of a grid's holes, or NO_HOLE. */
static uint32_t central_hole(const struct board *board)
{
    if (board->kind != BOARD_GRID)
        return NO_HOLE;
    const uint32_t sizes[AXES] = {board->grid.columns, board->grid.rows, board->grid.layers};
    uint32_t centre = 0, stride = 1;
    for (size_t axis = 0; axis < AXES; stride *= sizes[axis++]) {
        uint32_t low = UINT32_MAX, high = 0;
        for (uint32_t hole = 0; hole < board->hole_count; hole++) {
            const uint32_t position = board->cell_of[hole] / stride % sizes[axis];
            low = position < low ? position : low;
            high = position > high ? position : high;
        }
        if ((high - low) % 2)
            return NO_HOLE;
        centre += (low + high) / 2 * stride;
    }
    /* The middle of the rectangle round a triangle lies on its side. */
    const uint32_t hole = board->hole_at[centre];
    const bool balanced = hole == board->hole_count / 2 && board->hole_count % 2;
    return balanced || board->grid.lattice != LATTICE_TRIANGULAR ? hole : NO_HOLE;
}

static uint32_t find_in_any_case(const struct board *board, const char *name, size_t length)
{
    char lower[MAX_NAME_BYTES], upper[MAX_NAME_BYTES];
    uint32_t hole = board_find_hole(board, name, length);
    if (hole != NO_HOLE)
        return hole;
    for (size_t i = 0; i < length; i++) {
        lower[i] = (char)tolower((unsigned char)name[i]);
        upper[i] = (char)toupper((unsigned char)name[i]);
    }
    if (memcmp(lower, name, length) != 0)
        hole = board_find_hole(board, lower, length);
    if (hole == NO_HOLE && memcmp(upper, name, length) != 0)
        hole = board_find_hole(board, upper, length);
    return hole;
}

static bool is_in_word(char c)
{
    return is_letter(c) || is_digit(c) || c & 0x80;
}

static bool take_own_name(const char **at, const struct board *board, uint32_t *hole)
{
    const char *name = skip_blanks(*at);
    const size_t longest = board->kind == BOARD_GRID ? LONGEST_GRID_NAME : MAX_NAME_BYTES;
    size_t length = 0;
    while (length < longest && !strchr(" \t", name[length]))
        length++;
    for (; length > 0; length--) {
        /* On a grid a letter after a digit begins another name, as in d2d4. */
        const bool parted =
            board->kind == BOARD_GRID && is_digit(name[length - 1]) && is_letter(name[length]);
        if (is_in_word(name[length - 1]) && is_in_word(name[length]) && !parted)
            continue;
        *hole = find_in_any_case(board, name, length);
        if (*hole != NO_HOLE) {
            *at = skip_blanks(name + length);
            return true;
        }
    }
    return false;
}

bool take_hole(const char **at, const struct board *board, enum naming naming, uint32_t *hole)
{
    if ((naming != NAMING_A1 && take_renamed_hole(at, board, naming, hole)) ||
        (naming != NAMING_CHESS && take_own_name(at, board, hole)))
        return true;
    const char *rest = *at;
    if (!take(&rest, "centre") && !take(&rest, "center") && !take(&rest, "middle"))
        return false;
    *hole = central_hole(board);
    *at = *hole == NO_HOLE ? *at : rest;
    return *hole != NO_HOLE;
}

static bool parse_hole(const char **at, const struct board *board, enum naming naming,
                       uint32_t *hole, struct fault *fault)
{
    if (take_hole(at, board, naming, hole))
        return true;
    const char *name = *at;
    take_any(&name, "([");
    int length = 0;
    while (length < MAX_NAME_BYTES && (is_in_word(name[length]) || name[length] == '.' ||
                                       (name[length] == ',' && naming >= NAMING_RC_1)))
        length++;
    if (!length)
        return expected(*at, "a hole", fault);
    const bool is_unnamed = board->kind == BOARD_GRID && naming == NAMING_A1 && is_digit(*name);
    return reject(fault, "this board has no hole \"%.*s\"; its holes run from %s to %s%s", length,
                  name, hole_label(board, naming, 0).text,
                  hole_label(board, naming, board->hole_count - 1).text,
                  is_unnamed ? ", unless --names says how they are numbered" : "");
}

bool parse_cell(const char **at, size_t dimension, int64_t *cell, struct fault *fault)
{
    const char *close = take(at, "(") ? ")" : take(at, "[") ? "]" : NULL;
    for (size_t axis = 0; axis < dimension; axis++) {
        const bool parted = axis == 0 || take(at, ",") || close;
        if (!parted || !take_integer(at, &cell[axis]))
            return reject(fault, "expected a cell of %zu integers, row first, but found %s",
                          dimension, quote_word(*at).text);
        if (llabs(cell[axis]) > MAX_COORDINATE)
            return reject(fault, "a coordinate is beyond the limit of %d", MAX_COORDINATE);
    }
    if (close && !take(at, close))
        return reject(fault, "expected \"%s\" after the %zu integers of a cell, but found %s",
                      close, dimension, quote_word(*at).text);
    return true;
}

bool parse_place(const char **at, const struct problem *problem, enum naming naming, int64_t *place,
                 struct fault *fault)
{
    if (problem->is_army)
        return parse_cell(at, problem->army.dimension, place, fault);
    uint32_t hole;
    if (!parse_hole(at, &problem->board, naming, &hole, fault))
        return false;
    *place = hole;
    return true;
}

bool parse_holes(const char *text, const struct board *board, enum naming naming, char *marks,
                 char mark, struct fault *fault)
{
    do {
        uint32_t hole;
        if (!take_hole(&text, board, naming, &hole)) {
            static const char *const fillers[] = {"and", "at", "in", "on", "the"};
            for (size_t i = 0; i < COUNT_OF(fillers); i++)
                take(&text, fillers[i]);
            const bool is_quoted = take(&text, "\"");
            if (!parse_hole(&text, board, naming, &hole, fault))
                return false;
            if (is_quoted)
                take(&text, "\"");
        }
        marks[hole] = mark;
        take_any(&text, ",;");
    } while (*text && strcmp(text, ".") != 0);
    return true;
}

bool take_lattice(const char **at, enum lattice *lattice)
{
    size_t choice = take_choice(at, lattice_names, LATTICE_COUNT);
    if (choice == LATTICE_COUNT && take(at, "hexagonal"))
        choice = LATTICE_TRIANGULAR;
    if (choice < LATTICE_COUNT)
        *lattice = (enum lattice)choice;
    return choice < LATTICE_COUNT;
}

bool parse_lattice(const char *text, enum lattice *lattice, struct fault *fault)
{
    if (!take_lattice(&text, lattice))
        return expected_choice(text, "orthogonal, diagonal, both or triangular", lattice_names,
                               LATTICE_COUNT, fault);
    return !*text || expected(text, "only one family of jumps (\"both\" joins two)", fault);
}
