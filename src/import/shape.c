#include "import/shape.h"

#include "base/factor.h"

enum { FEWEST_ROWS_OF_A_SHAPE = 3 };

struct extent sheet_extent(const struct sheet *sheet, size_t row)
{
    struct extent extent = {0};
    for (size_t column = 0; column < sheet->columns; column++) {
        if (*sheet_cell(sheet, row, column)) {
            extent.first = extent.count++ ? extent.first : column;
            extent.last = column;
        }
    }
    return extent;
}

size_t sheet_count(const struct sheet *sheet, uint8_t value)
{
    size_t count = 0;
    for (size_t cell = 0; cell < sheet->rows * sheet->columns; cell++)
        count += sheet->cells[cell] == value;
    return count;
}

void sheet_trim(struct sheet *sheet, bool squeeze)
{
    size_t first = SIZE_MAX, last = 0;
    int64_t pitch = !squeeze;
    for (size_t row = 0; row < sheet->rows; row++) {
        for (size_t column = 0; column < sheet->columns; column++) {
            if (!*sheet_cell(sheet, row, column))
                continue;
            if (first != SIZE_MAX)
                pitch = common_factor(pitch, (int64_t)column - (int64_t)first);
            first = column < first ? column : first;
            last = column > last ? column : last;
        }
    }
    if (first == SIZE_MAX)
        return;
    const size_t step = pitch ? (size_t)pitch : 1, columns = (last - first) / step + 1;
    for (size_t row = 0; row < sheet->rows; row++)
        for (size_t column = 0; column < columns; column++)
            sheet->cells[row * columns + column] = *sheet_cell(sheet, row, first + column * step);
    sheet->columns = columns;
}

static void replace(struct sheet *sheet, struct sheet *by, bool squeeze)
{
    sheet_trim(by, squeeze);
    sheet_clear(sheet);
    *sheet = *by;
}

bool sheet_align(struct sheet *sheet, bool centred, struct fault *fault)
{
    size_t most = 0;
    for (size_t row = 0; row < sheet->rows; row++) {
        const size_t count = sheet_extent(sheet, row).count;
        most = count > most ? count : most;
    }
    struct sheet aligned;
    if (!sheet_init(&aligned, sheet->rows, 2 * most, fault))
        return false;
    for (size_t row = 0; row < sheet->rows; row++) {
        size_t place = centred ? most - sheet_extent(sheet, row).count : 0;
        for (size_t column = 0; column < sheet->columns; column++) {
            if (*sheet_cell(sheet, row, column)) {
                *sheet_cell(&aligned, row, place) = *sheet_cell(sheet, row, column);
                place += 2;
            }
        }
    }
    replace(sheet, &aligned, true);
    return true;
}

bool sheet_is_staggered(const struct sheet *sheet)
{
    bool colours[2] = {false}, rows[2] = {false}, has_pair = false;
    for (size_t row = 0; row < sheet->rows; row++) {
        for (size_t column = 0; column < sheet->columns; column++)
            if (*sheet_cell(sheet, row, column))
                colours[(row + column) % 2] = rows[row % 2] = true;
        has_pair |= sheet_extent(sheet, row).count > 1;
    }
    return colours[0] != colours[1] && rows[0] && rows[1] && has_pair;
}

bool sheet_unstagger(struct sheet *sheet, struct fault *fault)
{
    struct sheet slid;
    if (!sheet_init(&slid, sheet->rows, (sheet->rows + sheet->columns) / 2 + 1, fault))
        return false;
    for (size_t row = 0; row < sheet->rows; row++)
        for (size_t column = 0; column < sheet->columns; column++)
            if (*sheet_cell(sheet, row, column))
                *sheet_cell(&slid, row, (row + column) / 2) = *sheet_cell(sheet, row, column);
    replace(sheet, &slid, false);
    return true;
}

/* How the number of cells changes from each row that has some to the next. */
struct profile {
    size_t first, last, rises, falls;
    bool peaks_once; /* it only rises by one and then only falls by one */
};

static struct profile profile_of(const struct sheet *sheet)
{
    struct profile profile = {.peaks_once = true};
    for (size_t row = 0; row < sheet->rows; row++) {
        const size_t count = sheet_extent(sheet, row).count;
        if (!count)
            continue;
        if (!profile.first)
            profile.first = count;
        else if (count == profile.last + 1 && !profile.falls)
            profile.rises++;
        else if (count + 1 == profile.last)
            profile.falls++;
        else
            profile.peaks_once = false;
        profile.last = count;
    }
    profile.peaks_once &= profile.rises + profile.falls + 1 >= FEWEST_ROWS_OF_A_SHAPE;
    return profile;
}

bool sheet_is_triangle(const struct sheet *sheet)
{
    const struct profile profile = profile_of(sheet);
    return profile.peaks_once &&
           ((profile.first == 1 && !profile.falls) || (profile.last == 1 && !profile.rises));
}

bool sheet_is_hexagon(const struct sheet *sheet)
{
    const struct profile profile = profile_of(sheet);
    return profile.peaks_once && profile.first > 1 && profile.last > 1;
}
