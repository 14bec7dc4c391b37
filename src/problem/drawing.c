/* A region of the plane that is drawn. */
#include "problem/region.h"
#include "problem/sheet.h"

#include <limits.h>

struct drawing {
    struct sheet sheet;
    bool inside[UCHAR_MAX + 1]; /* for each mark; a blank stands for the rest of the plane too */
    int64_t origin[2];          /* the row and column of the sheet that are 0,0 */
};

static bool is_inside(const struct drawing *drawing, int64_t row, int64_t column)
{
    return drawing->inside[sheet_get(&drawing->sheet, row, column)];
}

/* The cells one beyond the sheet stand for all that lie further out. */
static bool add_rectangle(struct region *region, const struct drawing *drawing, struct range rows,
                          struct range columns, struct fault *fault)
{
    const int64_t *origin = drawing->origin;
    const struct range sides[] = {
        {rows.high == (int64_t)drawing->sheet.rows ? -UNBOUNDED : origin[0] - rows.high,
         rows.low < 0 ? UNBOUNDED : origin[0] - rows.low},
        {columns.low < 0 ? -UNBOUNDED : columns.low - origin[1],
         columns.high == (int64_t)drawing->sheet.columns ? UNBOUNDED : columns.high - origin[1]},
    };
    return region_add_rectangle(region, sides, fault);
}

static bool can_grow_into(const struct drawing *drawing, int64_t row, struct range columns)
{
    if (row < -1 || row > (int64_t)drawing->sheet.rows)
        return false;
    for (int64_t column = columns.low; column <= columns.high; column++)
        if (!is_inside(drawing, row, column))
            return false;
    return true;
}

/* Adds the widest rectangles that have exactly these rows and cannot have more. `full` says for
 * each column, from -1, whether it is inside in all of them. */
static bool add_band(struct region *region, const struct drawing *drawing, struct range rows,
                     const bool *full, struct fault *fault)
{
    const int64_t last = (int64_t)drawing->sheet.columns;
    for (struct range run = {-1, -1}; run.low <= last; run.low = run.high + 1) {
        run.high = run.low;
        if (!full[run.low + 1])
            continue;
        while (run.high < last && full[run.high + 2])
            run.high++;
        if (!can_grow_into(drawing, rows.low - 1, run) &&
            !can_grow_into(drawing, rows.high + 1, run) &&
            !add_rectangle(region, drawing, rows, run, fault))
            return false;
    }
    return true;
}

/* The region's pieces are all its maximal rectangles, so they have every symmetry of the square
 * that it has. */
static bool add_rectangles(struct region *region, const struct drawing *drawing,
                           struct fault *fault)
{
    const struct sheet *sheet = &drawing->sheet;
    for (int64_t top = -1; top <= (int64_t)sheet->rows; top++) {
        bool full[MAX_DRAWING_SIDE + 2];
        for (int64_t bottom = top; bottom <= (int64_t)sheet->rows; bottom++) {
            for (int64_t column = -1; column <= (int64_t)sheet->columns; column++)
                full[column + 1] =
                    (bottom == top || full[column + 1]) && is_inside(drawing, bottom, column);
            if (!add_band(region, drawing, (struct range){top, bottom}, full, fault))
                return false;
        }
    }
    return true;
}

static void find_targets(struct drawing *drawing, struct set *targets)
{
    const struct sheet *sheet = &drawing->sheet;
    bool found = false;
    drawing->origin[0] = (int64_t)sheet->rows / 2;
    drawing->origin[1] = (int64_t)sheet->columns / 2;
    for (int64_t row = 0; row < (int64_t)sheet->rows; row++) {
        for (int64_t column = 0; column < (int64_t)sheet->columns; column++) {
            if (sheet_get(sheet, row, column) != MARK_TARGET)
                continue;
            if (!found) {
                drawing->origin[0] = row;
                drawing->origin[1] = column;
            }
            found = true;
            set_add(targets, (int64_t[]){drawing->origin[0] - row, column - drawing->origin[1]});
        }
    }
}

bool drawing_read(struct region *region, struct lines block, bool is_ground, bool outside,
                  struct set *targets, struct fault *fault)
{
    struct drawing drawing = {.inside = {[0] = outside,
                                         [MARK_PEG] = !is_ground || !outside,
                                         [MARK_EMPTY] = is_ground,
                                         [MARK_TARGET] = is_ground}};
    bool read = sheet_read(&drawing.sheet, block, "x.t", fault);
    if (read && (drawing.sheet.rows > MAX_DRAWING_SIDE || drawing.sheet.columns > MAX_DRAWING_SIDE))
        read =
            reject(fault, "this drawing is beyond the limit of %d cells a side", MAX_DRAWING_SIDE);
    if (read) {
        find_targets(&drawing, targets);
        read = add_rectangles(region, &drawing, fault);
    }
    sheet_clear(&drawing.sheet);
    return read;
}
