#include "import/picture.h"

#include <string.h>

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

bool picture_start(struct sheet *marks, const struct sheet *tokens, bool literal,
                   struct style *style, struct fault *fault)
{
    if (!choose_reading(&style->reading, tokens, &style->symbols, &style->setting, fault))
        return false;
    *marks = apply_reading(tokens, &style->symbols, style->reading);
    const bool settled = settle_shape(marks, literal, style, fault);
    style->knows_lattice = true;
    return settled;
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

bool picture_goal(struct sheet *marks, const struct sheet *tokens, bool literal,
                  struct style *style, struct fault *fault)
{
    if (!check_goal_symbols(tokens, style, fault))
        return false;
    *marks = apply_reading(tokens, &style->symbols, style->reading);
    return settle_shape(marks, literal, style, fault);
}
