/* A rectangle of cells: first of symbols, and once they have a meaning, of marks. */
#ifndef PAGODA_PROBLEM_SHEET_H
#define PAGODA_PROBLEM_SHEET_H

#include "problem/words.h"

/* A cell that is 0 is blank. */
struct sheet {
    size_t rows, columns;
    uint8_t *cells;
};

/* The cells of one row that are not blank. */
struct extent {
    size_t count, first, last;
};

/* All blank. Fails beyond MAX_GRID_CELLS. Clear the sheet either way. */
bool sheet_init(struct sheet *sheet, size_t rows, size_t columns, struct fault *fault);
void sheet_clear(struct sheet *sheet);

static inline uint8_t *sheet_cell(const struct sheet *sheet, size_t row, size_t column)
{
    return &sheet->cells[row * sheet->columns + column];
}

/* Blank beyond the edges. */
uint8_t sheet_get(const struct sheet *sheet, int64_t row, int64_t column);

struct extent sheet_extent(const struct sheet *sheet, size_t row);
size_t sheet_count(const struct sheet *sheet, uint8_t value);

/* Drops the blank columns on both sides, and if `squeeze` those that only space the others out. */
void sheet_trim(struct sheet *sheet, bool squeeze);

/* Closes the gaps in each row, and pushes the rows left or centres them. Centred rows whose lengths
 * differ by odd numbers come out staggered. */
bool sheet_align(struct sheet *sheet, bool centred, struct fault *fault);

/* Whether neighbouring rows are half a cell apart, so that cells keep to one colour of a
 * chessboard. */
bool sheet_is_staggered(const struct sheet *sheet);

/* Slides staggered rows so that triangular jumps run along (0,1), (1,0) and (1,1). */
bool sheet_unstagger(struct sheet *sheet, struct fault *fault);

/* Whether the rows that have cells have 1, 2, 3... of them, upwards or downwards; and whether they
 * rise and fall by one, as a hexagon's do. */
bool sheet_is_triangle(const struct sheet *sheet);
bool sheet_is_hexagon(const struct sheet *sheet);

#endif
