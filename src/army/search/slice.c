#include "army/search/slice.h"

#include <string.h>

#define NO_AXIS SIZE_MAX

static bool region_mentions(const struct region *region, size_t axis)
{
    for (size_t p = 0; p < region->piece_count; p++)
        for (size_t i = 0; i < region->pieces[p].count; i++)
            if (set_key(&region->pieces[p], i)[axis] != 0)
                return true;
    return false;
}

static bool axis_matters(const struct army *army, size_t axis)
{
    for (size_t i = 1; i < army->targets.count; i++)
        if (set_key(&army->targets, i)[axis] != set_key(&army->targets, 0)[axis])
            return true;
    return region_mentions(&army->soldiers, axis) || region_mentions(&army->ground, axis);
}

/* The axes that shape the problem come first. */
static void keep_axes(struct slice *slice, const struct army *whole, size_t dimension)
{
    size_t count = 0;
    for (size_t axis = 0; axis < whole->dimension; axis++) {
        slice->source[axis] = NO_AXIS;
        if (count < dimension && axis_matters(whole, axis))
            slice->kept[slice->source[axis] = count++] = axis;
    }
    for (size_t axis = 0; count < dimension; axis++)
        if (slice->source[axis] == NO_AXIS)
            slice->kept[slice->source[axis] = count++] = axis;
}

/* False if the cell is not in the slice. */
static bool project(const struct slice *slice, const int64_t *whole_cell, int64_t *cell)
{
    int64_t lifted[MAX_DIMENSION];
    for (size_t i = 0; i < slice->army.dimension; i++)
        cell[i] = whole_cell[slice->kept[i]];
    slice_lift(slice, cell, lifted);
    return memcmp(lifted, whole_cell, slice->whole_dimension * sizeof *lifted) == 0;
}

/* To be called while the shifts are still zero. */
static void project_steps(struct slice *slice, const struct army *whole)
{
    int64_t step[MAX_DIMENSION];
    for (size_t i = 0; i < whole->steps.count; i++)
        if (project(slice, set_key(&whole->steps, i), step))
            set_add(&slice->army.steps, step);
}

static void pass_through(struct slice *slice, const int64_t *cell)
{
    for (size_t axis = 0; axis < slice->whole_dimension; axis++) {
        size_t source = slice->source[axis];
        slice->shift[axis] = cell[axis] - (source == NO_AXIS ? 0 : cell[slice->kept[source]]);
    }
}

static void project_region(const struct slice *slice, const struct region *whole,
                           struct region *region)
{
    size_t dimension = slice->army.dimension;
    for (size_t p = 0; p < whole->piece_count; p++) {
        struct set *piece = region_add_piece(region, dimension);
        for (size_t i = 0; i < whole->pieces[p].count; i++) {
            const int64_t *given = set_key(&whole->pieces[p], i);
            int64_t inequality[MAX_DIMENSION + 1] = {0};
            inequality[dimension] = given[slice->whole_dimension];
            for (size_t axis = 0; axis < slice->whole_dimension; axis++) {
                inequality[dimension] -= given[axis] * slice->shift[axis];
                if (slice->source[axis] != NO_AXIS)
                    inequality[slice->source[axis]] += given[axis];
            }
            set_add(piece, inequality);
        }
    }
}

bool slice_init(struct slice *slice, const struct army *whole, size_t dimension)
{
    *slice = (struct slice){.whole_dimension = whole->dimension};
    army_init(&slice->army, dimension);
    slice->army.own_steps = true;
    keep_axes(slice, whole, dimension);
    project_steps(slice, whole);
    if (slice->army.steps.count == 0) {
        /* Diagonal steps hold no axis still, so the others move along with the last one kept. */
        for (size_t axis = 0; axis < whole->dimension; axis++)
            if (slice->source[axis] == NO_AXIS)
                slice->source[axis] = dimension - 1;
        project_steps(slice, whole);
    }
    pass_through(slice, set_key(&whole->targets, 0));
    project_region(slice, &whole->ground, &slice->army.ground);
    project_region(slice, &whole->soldiers, &slice->army.soldiers);

    int64_t target[MAX_DIMENSION];
    for (size_t i = 0; i < whole->targets.count; i++) {
        if (!project(slice, set_key(&whole->targets, i), target))
            return false;
        set_add(&slice->army.targets, target);
    }
    return true;
}

void slice_clear(struct slice *slice)
{
    army_clear(&slice->army);
}

void slice_lift(const struct slice *slice, const int64_t *cell, int64_t *whole_cell)
{
    for (size_t axis = 0; axis < slice->whole_dimension; axis++) {
        size_t source = slice->source[axis];
        whole_cell[axis] = slice->shift[axis] + (source == NO_AXIS ? 0 : cell[source]);
    }
}
