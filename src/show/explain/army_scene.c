/* Scenes of an army. */
#include "kernel/memory.h"
#include "show/explain/rules.h"

#include <stdlib.h>
#include <string.h>

enum {
    PLANE = 2,         /* the axes that a panel shows */
    SIGHT = 16,        /* how far from the target soldiers are looked for, except straight down */
    RANKS = 3,         /* of soldiers shown behind the first, below the target */
    FLANK = 5,         /* columns shown on a side where no soldier is in sight */
    LONGEST_DROP = 24, /* in rows; of a longer way down to the soldiers, only the ends are shown */
};

/* An upright rectangle in some layer. */
struct window {
    struct range rows, sides; /* in half columns */
};

static int64_t column_of(const struct army *army, const int64_t *cell)
{
    return army->dimension > 1 ? cell[1] : 0;
}

static struct scene *empty_scene(struct explainer *explainer)
{
    const struct army *army = &explainer->shown.army;
    const bool triangular = !army->own_steps && army->lattice == LATTICE_TRIANGULAR;
    struct scene *scene = new_scene(explainer);
    *scene = (struct scene){.kind = triangular ? SCENE_TRIANGLES : SCENE_SQUARES, .army = army};
    set_init(&scene->layers, army->dimension);
    return scene;
}

static void window_include(struct window *window, const struct scene *scene, const int64_t *cell)
{
    range_include(&window->rows, cell[0]);
    range_include(&window->sides, scene_half_columns(scene, cell[0], column_of(scene->army, cell)));
}

/* The number of a cell's layer among the layers, which gain it if it is new. */
static size_t add_layer(struct set *layers, const int64_t *cell)
{
    int64_t origin[MAX_DIMENSION];
    memcpy(origin, cell, layers->width * sizeof *cell);
    origin[0] = origin[1] = 0;
    return set_add(layers, origin);
}

/* False if there would be too many cells. */
static bool add_ground(struct set *cells, const struct scene *scene, const int64_t *layer,
                       struct window window)
{
    const int64_t area =
        (window.rows.high - window.rows.low + 1) * ((window.sides.high - window.sides.low) / 2 + 1);
    if (area + (int64_t)cells->count > MOST_SPOTS)
        return false;
    int64_t cell[MAX_DIMENSION];
    memcpy(cell, layer, cells->width * sizeof *cell);
    for (cell[0] = window.rows.high; cell[0] >= window.rows.low; cell[0]--) {
        for (int64_t halves = window.sides.low; halves <= window.sides.high; halves++) {
            const int64_t doubled = halves - scene_half_columns(scene, cell[0], 0);
            cell[1] = doubled / 2;
            if (doubled % 2 == 0 && region_has(&scene->army->ground, cell))
                set_add(cells, cell);
        }
    }
    return true;
}

/* Adds the ground that makes the cells of each layer a rectangle, unless that is too much. */
static void fill_layers(struct explainer *explainer, const struct scene *scene, struct set *cells)
{
    struct window *windows = new_array(explainer, cells->count, sizeof *windows);
    struct set *layers = new_set(explainer, cells->width);
    for (size_t i = 0; i < cells->count; i++) {
        windows[layers->count] = (struct window){NO_RANGE, NO_RANGE};
        window_include(&windows[add_layer(layers, set_key(cells, i))], scene, set_key(cells, i));
    }
    for (size_t i = 0; i < layers->count; i++)
        add_ground(cells, scene, set_key(layers, i), windows[i]);
}

/* A cell that knows its dimension, for qsort. */
struct cell {
    const int64_t *at;
    size_t dimension;
};

/* By layer, then from the top row down, then by column. */
static int compare_cells(const void *x, const void *y)
{
    const struct cell *first = x, *second = y;
    size_t axis = first->dimension - 1;
    while (axis >= PLANE && first->at[axis] == second->at[axis])
        axis--;
    if (axis < PLANE && first->at[0] != second->at[0])
        return first->at[0] > second->at[0] ? -1 : 1;
    return (first->at[axis] > second->at[axis]) - (first->at[axis] < second->at[axis]);
}

static void add_layer_panel(struct explainer *explainer, struct scene *scene)
{
    const size_t dimension = scene->army->dimension;
    const int64_t *origin = set_key(&scene->layers, scene->panel_count);
    const char *rest =
        dimension > PLANE ? vector_words(explainer, origin + PLANE, dimension - PLANE) : "";
    scene_add_panel(scene, *rest ? phrase(explainer, "layer %s", rest) : "");
}

static void add_cells(struct explainer *explainer, struct scene *scene, const struct set *cells,
                      const struct set *targets, const struct set *pegs)
{
    const struct army *army = scene->army;
    if (cells->count == 0 || cells->count > MOST_SPOTS)
        return;
    struct cell *sorted = allocate(cells->count, sizeof *sorted);
    for (size_t i = 0; i < cells->count; i++)
        sorted[i] = (struct cell){set_key(cells, i), army->dimension};
    qsort(sorted, cells->count, sizeof *sorted, compare_cells);
    scene->spots = allocate(cells->count, sizeof *scene->spots);
    for (size_t i = 0; i < cells->count; i++) {
        const int64_t *cell = sorted[i].at;
        if ((i == 0 || army->dimension > PLANE) &&
            add_layer(&scene->layers, cell) > scene->panel_count)
            add_layer_panel(explainer, scene);
        const bool in_camp = army_has_soldier(army, cell);
        scene->spots[scene->spot_count++] = (struct spot){
            .panel = (uint32_t)scene->panel_count,
            .row = cell[0],
            .column = column_of(army, cell),
            .mark = (pegs ? set_has(pegs, cell) : in_camp) ? MARK_PEG : MARK_EMPTY,
            .is_goal = set_has(targets, cell),
            .in_camp = in_camp,
        };
    }
    add_layer_panel(explainer, scene);
    free(sorted);
}

struct scene *scene_of_cells(struct explainer *explainer, const struct set *cells, bool fills,
                             const struct set *targets, const struct set *pegs)
{
    struct scene *scene = empty_scene(explainer);
    struct set all;
    set_copy(&all, cells);
    if (fills)
        fill_layers(explainer, scene, &all);
    add_cells(explainer, scene, &all, targets, pegs);
    set_clear(&all);
    return scene;
}

static bool has_soldier_at(const struct army *army, const int64_t *target, int64_t up,
                           int64_t across)
{
    int64_t cell[MAX_DIMENSION] = {0};
    memcpy(cell, target, army->dimension * sizeof *cell);
    cell[0] += up;
    cell[1] += across;
    return army_has_soldier(army, cell);
}

/* To a little past the first soldier in each direction. False if none is in sight. Corners are
 * searched only if the axes show nothing. */
static bool widen_to_soldiers(struct window *window, const struct scene *scene,
                              const int64_t *target, bool corners)
{
    const int sideways = scene->army->dimension > 1;
    const int64_t middle = scene_half_columns(scene, target[0], column_of(scene->army, target));
    bool seen = false;
    for (int up = -1; up <= 1; up++) {
        for (int across = -sideways; across <= sideways; across++) {
            if ((up == 0 && across == 0) || (up != 0 && across != 0) != corners)
                continue;
            int64_t distance = 0;
            while (distance <= SIGHT &&
                   !has_soldier_at(scene->army, target, up * distance, across * distance))
                distance++;
            const int64_t reach = distance > SIGHT ? 0 : distance + (up < 0 ? RANKS : 1);
            seen |= reach > 0;
            range_include(&window->rows, target[0] + up * reach);
            range_include(&window->sides, middle + 2 * across * (reach > 0 ? reach : FLANK));
        }
    }
    return seen;
}

/* How far straight down the soldiers begin, by doubling and halving; 0 if that finds none. */
static int64_t drop_to_soldiers(const struct army *army, const int64_t *target)
{
    int64_t near = SIGHT, far = 2 * SIGHT;
    for (; !has_soldier_at(army, target, -far, 0); near = far, far *= 2)
        if (far > 2 * MAX_COORDINATE)
            return 0;
    while (far - near > 1) {
        const int64_t middle = (near + far) / 2;
        *(has_soldier_at(army, target, -middle, 0) ? &far : &near) = middle;
    }
    return far;
}

/* Extends the window down to soldiers that are out of sight or, if that is a long way, gives them
 * a window of their own and the scene a gap. False if there are none. */
static bool reach_down(struct scene *scene, struct window *window, struct window *front)
{
    const int64_t *target = set_key(&scene->army->targets, 0);
    const int64_t row = target[0] - drop_to_soldiers(scene->army, target);
    if (window->rows.low - row <= LONGEST_DROP) {
        range_include(&window->rows, row - RANKS);
        return row != target[0];
    }
    window->rows.low -= RANKS - 1;
    *front = (struct window){{row - RANKS, row + 1}, window->sides};
    scene->gap_row = front->rows.high + 1;
    scene->skipped = window->rows.low - 1 - scene->gap_row;
    return true;
}

static void include_cells(struct window *window, struct set *layers, const struct scene *scene,
                          const struct set *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        window_include(window, scene, set_key(cells, i));
        add_layer(layers, set_key(cells, i));
    }
}

struct scene *scene_of_army(struct explainer *explainer, const struct set *targets,
                            bool with_next_layer)
{
    struct scene *scene = empty_scene(explainer);
    const struct army *army = scene->army;
    struct window window = {NO_RANGE, NO_RANGE}, front = {.rows = {1, 0}};
    struct set *layers = new_set(explainer, army->dimension);
    struct set *cells = new_set(explainer, army->dimension);
    include_cells(&window, layers, scene, &army->targets);
    include_cells(&window, layers, scene, targets);
    const int64_t *target = set_key(&army->targets, 0);
    if (with_next_layer && army->dimension > PLANE) {
        int64_t next[MAX_DIMENSION];
        memcpy(next, target, army->dimension * sizeof *next);
        next[PLANE]++;
        add_layer(layers, next);
    }
    bool fits = widen_to_soldiers(&window, scene, target, false) ||
                widen_to_soldiers(&window, scene, target, true) ||
                reach_down(scene, &window, &front);
    for (size_t i = 0; fits && i < layers->count; i++)
        fits = add_ground(cells, scene, set_key(layers, i), window) &&
               add_ground(cells, scene, set_key(layers, i), front);
    if (fits)
        add_cells(explainer, scene, cells, targets, NULL);
    return scene;
}
