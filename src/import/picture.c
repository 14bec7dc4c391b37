/* The last stage of reading a picture: the shape of its board. */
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
    enum lattice *lattice = &style->lattice;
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

/* A mark of the goal that the start does not use must be one whose meaning is plain. */
bool marks_read(struct picture *picture, struct style *style, struct fault *fault)
{
    const struct sheet *tokens = &picture->tokens;
    const struct symbols *symbols = &style->symbols;
    for (size_t cell = 0; cell < tokens->rows * tokens->columns; cell++) {
        const uint8_t symbol = tokens->cells[cell];
        const char *text = symbols->at[symbol].text;
        if (symbol > SYMBOL_FREE && !memchr(symbols->reading.symbol, symbol, ROLE_COUNT) &&
            !strchr("x.", *text))
            return reject(fault, "the goal's picture has %s, which the start's does not use",
                          quote_symbol(text, strlen(text)).text);
    }
    picture->marks = apply_reading(tokens, symbols, symbols->reading);
    const bool settled = settle_shape(&picture->marks, picture->rows.literal, style, fault);
    style->knows_lattice = true;
    return settled;
}

void picture_clear(struct picture *picture)
{
    rows_clear(&picture->rows);
    sheet_clear(&picture->tokens);
    sheet_clear(&picture->marks);
}
