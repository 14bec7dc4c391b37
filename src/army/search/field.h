/* The finite part of an army's ground on which a play is sought. */
#ifndef PAGODA_ARMY_SEARCH_FIELD_H
#define PAGODA_ARMY_SEARCH_FIELD_H

#include "army/search/slice.h"
#include "base/effort.h"
#include "kernel/board.h"

/* A peg from this far away takes more jumps than memory holds. */
enum { MAX_FIELD_RADIUS = 64 };

struct site {
    int32_t distance; /* the fewest steps along the ground to a target */
    bool soldier;
};

/* The cells of a slice that may lie on the way from a soldier within the radius to a target,
 * nearest first, and so the targets before all others. */
struct field {
    struct slice slice;
    int32_t radius;
    struct set cells;
    struct site *sites;
    size_t soldiers[MAX_FIELD_RADIUS + 1]; /* at each distance */

    bool cut_short; /* the last field_spread failed */

    size_t jump_count; /* after field_link: the jumps that soldiers could feed */
    struct jump *jumps;

    uint64_t ticks; /* that all this has taken */
};

/* With no cells yet. False if the targets do not fit in the dimension. Clear it either way. */
bool field_init(struct field *field, const struct army *army, size_t dimension);
void field_clear(struct field *field);

/* Whether it has all the army's dimensions. */
bool field_is_whole(const struct field *field);

/* Cells times steps, which bounds the number of jumps. */
size_t field_size(const struct field *field);

/* Lays the cells out afresh. False if the effort or the memory ran out. */
bool field_spread(struct field *field, int32_t radius, const struct effort *effort);

/* False if the effort ran out. */
bool field_link(struct field *field, const struct effort *effort);

/* The coordinates, in the whole army, of a cell and of a jump's three cells. */
void field_lift(const struct field *field, size_t cell, int64_t *whole_cell);
void field_lift_jump(const struct field *field, struct jump jump, int64_t *whole_jump);

#endif
