#include "army/weights/mirrors.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

/* Signed permutations are tried on this many of the last axes: 1384 of them undo themselves. */
enum { MOST_AXES = 6 };

struct hunt {
    const struct task *task;
    size_t dimension;
    int64_t *mirror;
    struct set *found;
};

static bool keeps_targets(const struct hunt *hunt)
{
    const struct set *targets = &hunt->task->targets;
    int64_t image[MAX_DIMENSION];
    for (size_t i = 0; i < targets->count; i++) {
        mirror_apply(hunt->dimension, hunt->mirror, set_key(targets, i), image);
        if (!set_has(targets, image))
            return false;
    }
    return true;
}

/* The shift is the one that keeps the targets' centre of mass. */
static void try_matrix(struct hunt *hunt)
{
    const struct set *targets = &hunt->task->targets;
    if (targets->count == 0)
        return;
    size_t n = hunt->dimension;
    int64_t *shift = hunt->mirror + n * n, sum[MAX_DIMENSION] = {0}, image[MAX_DIMENSION];
    for (size_t i = 0; i < targets->count; i++)
        for (size_t axis = 0; axis < n; axis++)
            sum[axis] += set_key(targets, i)[axis];
    memset(shift, 0, n * sizeof *shift);
    mirror_apply(n, hunt->mirror, sum, image);
    bool is_identity = true;
    for (size_t axis = 0; axis < n; axis++) {
        shift[axis] = (sum[axis] - image[axis]) / (int64_t)targets->count;
        is_identity = is_identity && hunt->mirror[axis * n + axis] == 1;
        if (llabs(shift[axis]) > MAX_COORDINATE)
            return;
    }
    if (!is_identity && keeps_targets(hunt) &&
        army_keeps_mirror(&hunt->task->problem->army, hunt->mirror))
        set_add(hunt->found, hunt->mirror);
}

static bool is_paired(const struct hunt *hunt, size_t axis)
{
    for (size_t other = 0; other < hunt->dimension; other++)
        if (hunt->mirror[axis * hunt->dimension + other])
            return true;
    return false;
}

/* Pairs each axis from this one on with itself or a later one, with either sign. */
static void pair_axes(struct hunt *hunt, size_t axis)
{
    size_t n = hunt->dimension;
    while (axis < n && is_paired(hunt, axis))
        axis++;
    if (axis == n)
        try_matrix(hunt);
    for (size_t other = axis; other < n; other++) {
        if (is_paired(hunt, other))
            continue;
        for (int64_t sign = 1; sign >= -1; sign -= 2) {
            hunt->mirror[axis * n + other] = hunt->mirror[other * n + axis] = sign;
            pair_axes(hunt, axis + 1);
        }
        hunt->mirror[axis * n + other] = hunt->mirror[other * n + axis] = 0;
    }
}

void mirrors_find(struct set *mirrors, const struct task *task)
{
    size_t n = task->problem->army.dimension;
    set_init(mirrors, n * n + n);
    struct hunt hunt = {task, n, allocate(mirrors->width, sizeof *hunt.mirror), mirrors};
    if (n == 2) { /* every matrix, for the sake of triangular jumps */
        for (size_t i = 0; i < n * n; i++)
            hunt.mirror[i] = -1;
        do
            try_matrix(&hunt);
        while (lattice_next(hunt.mirror, n * n, 1));
    } else {
        /* A mirror costs the square of the dimension to hold, and more to check. */
        size_t axes = n <= 2 * MOST_AXES ? MOST_AXES : 1;
        for (size_t axis = 0; axis + axes < n; axis++)
            hunt.mirror[axis * n + axis] = 1;
        pair_axes(&hunt, 0);
    }
    free(hunt.mirror);
}

void mirror_jump(size_t dimension, const int64_t *mirror, const int64_t *jump, int64_t *image)
{
    for (size_t i = 0; i < 3 * dimension; i += dimension)
        mirror_apply(dimension, mirror, jump + i, image + i);
}

size_t first_fold(const struct task *task)
{
    const struct army *army = &task->problem->army;
    size_t axis = 0;
    for (size_t i = 0; i < task->targets.count; i++)
        for (size_t k = axis; k < army->dimension; k++)
            if (set_key(&task->targets, i)[k] != 0)
                axis = k + 1;
    while (axis < army->dimension && !army_keeps_fold(army, axis))
        axis++;
    return axis;
}
