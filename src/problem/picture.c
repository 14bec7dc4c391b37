#include "problem/picture.h"

#include "problem/goal.h"

#include <string.h>

bool style_init(struct style *style, const struct problem_options *options, struct fault *fault)
{
    *style = (struct style){.setting.has_vacancy = options->vacancy != NULL};
    return symbols_init(&style->symbols, options->symbols, fault) &&
           parse_layout(options->layout, &style->layout, fault);
}

struct row_rules style_rules(const struct style *style, bool keyed, bool airy)
{
    return (struct row_rules){symbols_alphabet(&style->symbols), keyed, airy,
                              style->layout == LAYOUT_COMPACT};
}

static bool is_solid(const struct sheet *marks)
{
    for (size_t row = 0; row < marks->rows; row++) {
        const struct extent extent = sheet_extent(marks, row);
        if (extent.count && extent.last - extent.first + 1 != extent.count)
            return false;
    }
    return true;
}

/* Settles the jumps where the shape shows them, and pushes triangles left. */
static bool settle_shape(struct sheet *marks, bool literal, struct style *style,
                         struct fault *fault)
{
    enum lattice *lattice = &style->setting.lattice;
    if (literal && style->knows_lattice)
        return true;
    if (sheet_is_triangle(marks) && is_solid(marks)) {
        if (!style->knows_lattice)
            return reject(fault, "this triangle is not centred, so its rows could lie on squares "
                                 "or on triangles; say which with --jumps triangular or --jumps "
                                 "orthogonal");
        if (*lattice == LATTICE_TRIANGULAR && !sheet_align(marks, true, fault))
            return false;
    }
    if (literal || !sheet_is_staggered(marks))
        return true;
    if (!style->knows_lattice && (sheet_is_triangle(marks) || sheet_is_hexagon(marks)))
        *lattice = LATTICE_TRIANGULAR;
    if (*lattice == LATTICE_TRIANGULAR)
        return sheet_unstagger(marks, fault);
    if (*lattice == LATTICE_DIAGONAL || (style->layout == LAYOUT_COMPACT && style->knows_lattice))
        return true;
    return reject(fault, "the rows of this picture are staggered. If pegs jump along the rows as "
                         "well as the slants, use --jumps triangular; if only along the slants, "
                         "--jumps diagonal");
}

static bool build_board(struct problem *problem, struct sheet *marks, enum lattice lattice,
                        struct fault *fault)
{
    for (size_t cell = 0; cell < marks->rows * marks->columns; cell++)
        marks->cells[cell] = marks->cells[cell] ? marks->cells[cell] : MARK_NONE;
    const struct grid grid = {lattice, (uint32_t)marks->rows, (uint32_t)marks->columns, 1};
    if (!board_init_grid(&problem->board, grid, (const char *)marks->cells, fault))
        return false;
    problem_fill(problem);
    for (uint32_t hole = 0; hole < problem->board.hole_count; hole++)
        problem->start[hole] = (char)marks->cells[problem->board.cell_of[hole]];
    return true;
}

static bool blame_picture(const struct rows *rows, struct fault *fault)
{
    fault->line = fault->line ? fault->line : rows->lines.at[0].number;
    return false;
}

bool picture_start(struct problem *problem, const struct rows *rows, struct style *style,
                   struct fault *fault)
{
    struct sheet tokens, marks = {0};
    bool read = tokens_read(&tokens, rows, &style->symbols, style->layout, fault) &&
                choose_reading(&style->reading, &tokens, &style->symbols, &style->setting, fault);
    if (read)
        marks = apply_reading(&tokens, &style->symbols, style->reading);
    read = read && settle_shape(&marks, rows->literal, style, fault) &&
           build_board(problem, &marks, style->setting.lattice, fault);
    style->knows_lattice = true;
    style->doubt = rows->doubt;
    if (rows->column_letters && rows->column_letters != marks.columns &&
        rows->column_letters != tokens.columns)
        style->doubt = "it has more or fewer columns than letters above them; remove the labels";
    sheet_clear(&tokens);
    sheet_clear(&marks);
    return read || blame_picture(rows, fault);
}

/* The goal's holes must be the board's, though the two pictures may be indented differently. */
static bool copy_goal(struct problem *problem, const struct sheet *marks, struct fault *fault)
{
    const struct board *board = &problem->board;
    uint32_t hole = 0;
    size_t shift[2] = {0}; /* modulo 2^64 */
    for (size_t cell = 0; cell < marks->rows * marks->columns; cell++) {
        if (!marks->cells[cell])
            continue;
        if (hole == board->hole_count)
            return reject(fault, "the goal's picture has more holes than the start's %u", hole);
        const size_t down = cell / marks->columns - board->cell_of[hole] / board->grid.columns;
        const size_t across = cell % marks->columns - board->cell_of[hole] % board->grid.columns;
        if (hole > 0 && (down != shift[0] || across != shift[1]))
            break;
        shift[0] = down;
        shift[1] = across;
        problem->goal[hole++] = (char)marks->cells[cell];
    }
    problem->most = ANY_NUMBER;
    return hole == board->hole_count ||
           reject(fault, "the goal's picture differs in shape from the start's, at or before %s",
                  board_hole_name(board, hole));
}

/* A mark that the start does not use must be one whose meaning is plain. */
static bool check_goal_symbols(const struct sheet *tokens, const struct style *style,
                               struct fault *fault)
{
    for (size_t cell = 0; cell < tokens->rows * tokens->columns; cell++) {
        const uint8_t symbol = tokens->cells[cell];
        const struct symbol *known = &style->symbols.at[symbol];
        const bool in_start = memchr(style->reading.symbol, symbol, ROLE_COUNT) != NULL;
        if (symbol > SYMBOL_FREE && !in_start && !strchr("x.", known->text[0]))
            return reject(fault, "the goal's picture has %s, which the start's does not use",
                          quote_symbol(known->text, strlen(known->text)).text);
    }
    return true;
}

bool picture_goal(struct problem *problem, const struct rows *rows, struct style *style,
                  struct fault *fault)
{
    struct sheet tokens, marks = {0};
    bool read = tokens_read(&tokens, rows, &style->symbols, style->layout, fault) &&
                check_goal_symbols(&tokens, style, fault);
    if (read)
        marks = apply_reading(&tokens, &style->symbols, style->reading);
    read = read && settle_shape(&marks, rows->literal, style, fault) &&
           copy_goal(problem, &marks, fault);
    sheet_clear(&tokens);
    sheet_clear(&marks);
    return read || blame_picture(rows, fault);
}
