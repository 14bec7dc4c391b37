/* The part of an army that lies in a flat of fewer dimensions through its targets. A play of the
 * slice is a play of the army, and far easier to find. */
#ifndef PAGODA_ARMY_SEARCH_SLICE_H
#define PAGODA_ARMY_SEARCH_SLICE_H

#include "kernel/army.h"

/* Coordinate i of the whole army's cell is shift[i] plus the slice's coordinate source[i], or just
 * shift[i] if the source is NO_AXIS. The slice's own axes are the axes `kept`. */
struct slice {
    struct army army;
    size_t whole_dimension;
    size_t kept[MAX_DIMENSION], source[MAX_DIMENSION];
    int64_t shift[MAX_DIMENSION];
};

/* False if the targets do not fit in so few dimensions. Clear the slice either way. */
bool slice_init(struct slice *slice, const struct army *whole, size_t dimension);
void slice_clear(struct slice *slice);

void slice_lift(const struct slice *slice, const int64_t *cell, int64_t *whole_cell);

#endif
