#include "show/explain/army_scene.h"

#include "base/text.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    PLANE = 2,  /* the axes that a panel shows */
    SIGHT = 16, /* how far from the target the camp is looked for */
    RANKS = 3,  /* of soldiers shown behind the first, below the target */
    FLANK = 5,  /* columns shown on a side where no soldier is in sight */
    MOST_CELLS = 1 << 14,
    LONG_RUN = 5,
};

static const struct range NOTHING = {INT64_MAX, INT64_MIN};

char *short_vector(const int64_t *vector, size_t dimension)
{
    size_t kept = dimension;
    while (kept > 0 && vector[kept - 1] == 0)
        kept--;
    const bool shortened = dimension - kept >= LONG_RUN;
    struct text text;
    print_vector(text_open(&text), vector, shortened ? kept + 1 : dimension);
    fputs(shortened ? ",...,0" : "", text.out);
    return text_close(&text);
}

static int64_t column_of(const struct army *army, const int64_t *cell)
{
    return army->dimension > 1 ? cell[1] : 0;
}

static void stretch(struct range *range, int64_t value)
{
    range->low = value < range->low ? value : range->low;
    range->high = value > range->high ? value : range->high;
}

static void include_cell(struct scene *scene, const int64_t *cell)
{
    int64_t origin[MAX_DIMENSION];
    memcpy(origin, cell, scene->army->dimension * sizeof *cell);
    origin[0] = origin[1] = 0;
    set_add(&scene->layers, origin);
    stretch(&scene->rows, cell[0]);
    stretch(&scene->columns, column_of(scene->army, cell));
}

static void begin_window(struct scene *scene, const struct army *army, const struct set *cells)
{
    const bool triangular = !army->own_steps && army->lattice == LATTICE_TRIANGULAR;
    *scene = (struct scene){
        .kind = triangular ? SCENE_TRIANGLES : SCENE_SQUARES,
        .army = army,
        .rows = NOTHING,
        .columns = NOTHING,
    };
    set_init(&scene->layers, army->dimension);
    for (size_t i = 0; i < cells->count; i++)
        include_cell(scene, set_key(cells, i));
}

static int compare_layers(const void *x, const void *y, void *dimension)
{
    const int64_t *first = x, *second = y;
    for (size_t axis = *(const size_t *)dimension; axis-- > 0;)
        if (first[axis] != second[axis])
            return first[axis] < second[axis] ? -1 : 1;
    return 0;
}

static void add_panels(struct scene *scene)
{
    size_t dimension = scene->army->dimension;
    const size_t count = scene->layers.count;
    int64_t *origins = duplicate(scene->layers.keys, count, dimension * sizeof *origins);
    qsort_r(origins, count, dimension * sizeof *origins, compare_layers, &dimension);
    set_clear(&scene->layers);
    set_init(&scene->layers, dimension);
    for (const int64_t *origin = origins; origin < origins + count * dimension;
         origin += dimension) {
        set_add(&scene->layers, origin);
        char *rest = dimension > PLANE ? short_vector(origin + PLANE, dimension - PLANE) : NULL;
        scene_add_panel(scene, rest ? text_format("layer %s", rest) : NULL);
        free(rest);
    }
    free(origins);
}

static void add_spot(struct scene *scene, struct spot spot, const struct set *targets,
                     const struct set *pegs)
{
    int64_t cell[MAX_DIMENSION];
    scene->spots[scene->spot_count] = spot;
    scene_place(scene, scene->spot_count, cell);
    if (!region_has(&scene->army->ground, cell))
        return;
    spot.in_army_scene = army_has_soldier(scene->army, cell);
    spot.is_goal = set_has(targets, cell);
    spot.mark = (pegs ? set_has(pegs, cell) : spot.in_army_scene) ? MARK_PEG : MARK_EMPTY;
    scene->spots[scene->spot_count++] = spot;
}

static void shrink_to_spots(struct scene *scene)
{
    scene->rows = scene->columns = scene->named_columns = NOTHING;
    for (size_t i = 0; i < scene->spot_count; i++) {
        stretch(&scene->rows, scene->spots[i].row);
        stretch(&scene->columns, scene->spots[i].column);
    }
    for (size_t i = 0; i < scene->spot_count; i++)
        if (scene->kind == SCENE_SQUARES || scene->spots[i].row == scene->rows.low)
            stretch(&scene->named_columns, scene->spots[i].column);
}

/* Gives the window a spot for each cell of the ground between its sides, which are upright and in
 * half columns. */
static void fill_window(struct scene *scene, struct range sides, const struct set *targets,
                        const struct set *pegs)
{
    const struct range rows = scene->rows, columns = scene->columns;
    const int64_t area = (rows.high - rows.low + 1) * (columns.high - columns.low + 1);
    if (area > MOST_CELLS / (int64_t)scene->layers.count)
        return;
    add_panels(scene);
    scene->spots = allocate((size_t)area * scene->panel_count, sizeof *scene->spots);
    for (size_t panel = 0; panel < scene->panel_count; panel++) {
        for (int64_t row = rows.high; row >= rows.low; row--) {
            for (int64_t column = columns.low; column <= columns.high; column++) {
                const int64_t halves = scene_half_columns(scene, row, column);
                if (sides.low <= halves && halves <= sides.high)
                    add_spot(scene, (struct spot){.panel = panel, .row = row, .column = column},
                             targets, pegs);
            }
        }
    }
    shrink_to_spots(scene);
}

/* How far to look from `target` along a line: a little past the first soldier, or 0 for none. */
static int64_t reach(const struct army *army, const int64_t *target, int down, int across)
{
    int64_t cell[MAX_DIMENSION] = {0};
    memcpy(cell, target, army->dimension * sizeof *cell);
    for (int64_t distance = 0; distance <= SIGHT; distance++, cell[0] += down, cell[1] += across)
        if (army_has_soldier(army, cell))
            return distance + (down < 0 ? RANKS : 1);
    return 0;
}

/* The sides of an upright window round these cells, in half columns. */
static void include_sides(struct range *sides, const struct scene *scene, const struct set *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        const int64_t *cell = set_key(cells, i);
        stretch(sides, scene_half_columns(scene, cell[0], column_of(scene->army, cell)));
    }
}

/* False if no soldier is in sight. Corners are searched only if the axes show nothing. */
static bool widen_to_army_scene(struct scene *scene, const int64_t *target, bool corners)
{
    const int64_t column = column_of(scene->army, target);
    const int sideways = scene->army->dimension > 1;
    bool seen = false;
    for (int down = -1; down <= 1; down++) {
        for (int across = -sideways; across <= sideways; across++) {
            if ((down == 0 && across == 0) || (down != 0 && across != 0) != corners)
                continue;
            const int64_t distance = reach(scene->army, target, down, across);
            seen |= distance > 0;
            stretch(&scene->rows, target[0] + down * distance);
            stretch(&scene->columns, column + across * (distance > 0 ? distance : FLANK));
        }
    }
    return seen;
}

void scene_of_army(struct scene *scene, const struct army *army, const struct set *targets,
                   struct view view)
{
    begin_window(scene, army, targets);
    const int64_t *target = set_key(targets, 0);
    if (!widen_to_army_scene(scene, target, false) && !widen_to_army_scene(scene, target, true))
        return;
    for (int64_t side = -1; side <= 1; side += 2) {
        stretch(&scene->rows, target[0] + side * view.radius);
        if (army->dimension > 1)
            stretch(&scene->columns, target[1] + side * view.radius);
    }
    if (army->dimension > PLANE) {
        int64_t cell[MAX_DIMENSION];
        memcpy(cell, target, army->dimension * sizeof *cell);
        for (; cell[PLANE] <= target[PLANE] + (int64_t)view.more_layers; cell[PLANE]++)
            include_cell(scene, cell);
    }
    struct range sides = {scene_half_columns(scene, target[0], scene->columns.low),
                          scene_half_columns(scene, target[0], scene->columns.high)};
    include_sides(&sides, scene, targets);
    if (scene->kind == SCENE_TRIANGLES) {
        /* Columns slant, so it takes more of them to fill the window's corners. */
        const int64_t height = scene->rows.high - scene->rows.low;
        scene->columns = (struct range){scene->columns.low - height, scene->columns.high + height};
    }
    fill_window(scene, sides, targets, NULL);
}

void scene_of_cells(struct scene *scene, const struct army *army, const struct set *cells,
                    const struct set *pegs)
{
    begin_window(scene, army, cells);
    struct range sides = NOTHING;
    include_sides(&sides, scene, cells);

    fill_window(scene, sides, &army->targets, pegs);
}
