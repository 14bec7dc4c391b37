/* A picture, as a rectangle of cells. */
#ifndef PAGODA_PROBLEM_SHEET_H
#define PAGODA_PROBLEM_SHEET_H

#include "problem/source.h"

enum { MARK_PADDING = '~' }; /* no hole, where a blank would be lost */

/* A cell that is 0 is blank. */
struct sheet {
    size_t rows, columns;
    uint8_t *cells;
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

/* From a picture in the strict form, where each character is a cell and each line but a comment is
 * a row. `marks` are those that it may hold, in any letter case. Clear the sheet either way. */
bool sheet_read(struct sheet *sheet, struct lines picture, const char *marks, struct fault *fault);

/* Adds its rows in that form, all with this line number. */
void sheet_write(struct lines *picture, const struct sheet *sheet, size_t number);

#endif
