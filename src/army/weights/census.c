#include "army/weights/census.h"

#include "kernel/golden.h"

enum { MOST_VISITS = 100000 };

/* Takes the cells that it visits off `visits`; false if there are too many. */
static bool add_piece(struct set *cells, const struct army *army, struct set *piece,
                      int64_t *visits)
{
    const struct region alone = {1, piece};
    const struct army box = {.dimension = army->dimension, .ground = alone, .soldiers = alone};
    int64_t cell[MAX_DIMENSION] = {0}, volume = 1;
    struct range sides[MAX_DIMENSION];
    if (!golden_box(&box, cell, sides))
        return false;
    for (size_t axis = 0; axis < army->dimension; axis++) {
        if (sides[axis].low == -UNBOUNDED || sides[axis].high == UNBOUNDED)
            return false;
        volume *= sides[axis].high < sides[axis].low ? 0 : sides[axis].high - sides[axis].low + 1;
        if (volume > *visits)
            return false;
    }
    *visits -= volume;
    for (int64_t number = 0; number < volume; number++) {
        int64_t rest = number;
        for (size_t axis = 0; axis < army->dimension; axis++) {
            int64_t length = sides[axis].high - sides[axis].low + 1;
            cell[axis] = sides[axis].low + rest % length;
            rest /= length;
        }
        if (region_has(&army->ground, cell))
            set_add(cells, cell);
    }
    return true;
}

int64_t census(const struct army *army, const struct region *region)
{
    struct set cells;
    set_init(&cells, army->dimension);
    int64_t visits = MOST_VISITS;
    bool counted = true;
    for (size_t i = 0; counted && i < region->piece_count; i++)
        counted = add_piece(&cells, army, &region->pieces[i], &visits);
    int64_t count = counted ? (int64_t)cells.count : UNBOUNDED;
    set_clear(&cells);
    return count;
}
