/* How the cells of a sheet lie, and ways to bring them into line. */
#ifndef PAGODA_IMPORT_SHAPE_H
#define PAGODA_IMPORT_SHAPE_H

#include "problem/sheet.h"

/* The cells of one row that are not blank. */
struct extent {
    size_t count, first, last;
};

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
