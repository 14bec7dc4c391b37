#include "problem/sheet.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

bool sheet_init(struct sheet *sheet, size_t rows, size_t columns, struct fault *fault)
{
    *sheet = (struct sheet){0};
    if (columns && rows > MAX_GRID_CELLS / columns)
        return reject(fault, "this picture has more cells than the limit of %d", MAX_GRID_CELLS);
    *sheet = (struct sheet){rows, columns, allocate(rows * columns + 1, 1)};
    return true;
}

void sheet_clear(struct sheet *sheet)
{
    free(sheet->cells);
    *sheet = (struct sheet){0};
}

uint8_t sheet_get(const struct sheet *sheet, int64_t row, int64_t column)
{
    const bool inside = (size_t)row < sheet->rows && (size_t)column < sheet->columns;
    return inside ? *sheet_cell(sheet, (size_t)row, (size_t)column) : 0;
}

static bool read_row(uint8_t *cells, const struct source_line *line, const char *marks,
                     struct fault *fault)
{
    for (const char *at = line->text; *at; at++, cells++) {
        const char *mark = strchr(marks, lower_case(*at));
        if (!mark && *at != ' ' && *at != MARK_PADDING)
            return reject_at(fault, line->number, "%s is none of the marks \"%s\"",
                             quote_word(at).text, marks);
        *cells = mark ? (uint8_t)*mark : 0;
    }
    return true;
}

bool sheet_read(struct sheet *sheet, struct lines picture, const char *marks, struct fault *fault)
{
    *sheet = (struct sheet){0};
    size_t rows = 0, columns = 0;
    for (size_t i = 0, row = 0; i < picture.count; i++) {
        if (is_comment(picture.at[i].text))
            continue;
        cut_comment(picture.at[i].text);
        const size_t length = strlen(picture.at[i].text);
        row++;
        rows = length ? row : rows;
        columns = length > columns ? length : columns;
    }
    if (!rows)
        return reject(fault, "a picture should follow this");
    bool read = sheet_init(sheet, rows, columns, fault);
    for (size_t i = 0, row = 0; read && row < rows; i++)
        if (!is_comment(picture.at[i].text))
            read = read_row(sheet_cell(sheet, row++, 0), &picture.at[i], marks, fault);
    return read;
}

void sheet_write(struct lines *picture, const struct sheet *sheet, size_t number)
{
    for (size_t row = 0; row < sheet->rows; row++) {
        lines_add(picture, number, "%*s", (int)sheet->columns, "");
        char *text = picture->at[picture->count - 1].text;
        for (size_t column = 0; column < sheet->columns; column++) {
            const uint8_t cell = *sheet_cell(sheet, row, column);
            text[column] = (char)(cell ? cell : MARK_PADDING);
        }
    }
}
