#include "show/render/scene.h"

#include "base/text.h"
#include "kernel/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void scene_init_board(struct scene *scene, const struct board *board, enum naming naming)
{
    *scene = (struct scene){.kind = SCENE_GRAPH, .board = board, .naming = naming};
    if (board->kind != BOARD_GRID)
        return;
    scene->kind = board->grid.lattice == LATTICE_TRIANGULAR ? SCENE_TRIANGLES : SCENE_SQUARES;
    scene->rows.high = board->grid.rows - 1;
    scene->columns.high = scene->named_columns.high = board->grid.columns - 1;
}

void scene_clear(struct scene *scene)
{
    for (size_t i = 0; i < scene->panel_count; i++)
        free(scene->titles[i]);
    for (size_t i = 0; i < scene->spot_count; i++)
        free(scene->spots[i].label);
    set_clear(&scene->layers);
    free(scene->links);
    free(scene->titles);
    free(scene->spots);
}

size_t scene_add_panel(struct scene *scene, char *title)
{
    scene->titles = grow(scene->titles, scene->panel_count, sizeof *scene->titles);
    scene->titles[scene->panel_count] = title;
    return scene->panel_count++;
}

static char *layer_title(const char *title, uint32_t layer, uint32_t layers)
{
    if (layers == 1)
        return title ? text_format("%s", title) : NULL;
    return text_format("%s%slayer %" PRIu32, title ? title : "", title ? ", " : "", layer + 1);
}

struct spot *scene_add_board(struct scene *scene, const char *title, const char *marks)
{
    const struct board *board = scene->board;
    const struct grid grid =
        board->kind == BOARD_GRID
            ? board->grid
            : (struct grid){.rows = 1, .columns = board->hole_count, .layers = 1};
    const size_t first_panel = scene->panel_count, first_spot = scene->spot_count;
    for (uint32_t layer = 0; layer < grid.layers; layer++)
        scene_add_panel(scene, layer_title(title, layer, grid.layers));

    scene->spot_count += board->hole_count;
    scene->spots = reallocate(scene->spots, scene->spot_count, sizeof *scene->spots);
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        const uint32_t cell = board->kind == BOARD_GRID ? board->cell_of[hole] : hole;
        scene->spots[first_spot + hole] = (struct spot){
            .panel = first_panel + cell / grid.columns / grid.rows,
            .row = cell / grid.columns % grid.rows,
            .column = cell % grid.columns,
            .mark = (char)(marks ? marks[hole] : MARK_EMPTY),
        };
    }
    return scene->spots + first_spot;
}

void scene_add_link(struct scene *scene, struct link link)
{
    scene->links = grow(scene->links, scene->link_count, sizeof *scene->links);
    scene->links[scene->link_count++] = link;
}

bool scene_is_legible(const struct scene *scene)
{
    if (scene->spot_count == 0 || scene->spot_count > MOST_SPOTS)
        return false;
    if (scene->kind == SCENE_GRAPH)
        return scene->board->hole_count <= MOST_GRAPH_HOLES;
    return scene->rows.high - scene->rows.low < LONGEST_SIDE &&
           scene->columns.high - scene->columns.low < LONGEST_SIDE &&
           scene->panel_count <= MOST_PANELS;
}

void scene_place(const struct scene *scene, size_t index, int64_t *place)
{
    if (scene->board) {
        place[0] = (int64_t)(index % scene->board->hole_count);
        return;
    }
    const struct spot *spot = &scene->spots[index];
    memcpy(place, set_key(&scene->layers, spot->panel), scene->army->dimension * sizeof *place);
    place[0] = spot->row;
    if (scene->army->dimension > 1)
        place[1] = spot->column;
}

int64_t scene_line(const struct scene *scene, int64_t row)
{
    return scene->board ? row - scene->rows.low : scene->rows.high - row;
}

int64_t scene_half_columns(const struct scene *scene, int64_t row, int64_t column)
{
    return 2 * column - (scene->kind == SCENE_TRIANGLES ? row : 0);
}

int64_t scene_footer_row(const struct scene *scene)
{
    return scene->board ? scene->rows.high + 1 : scene->rows.low - 1;
}

static struct label coordinate_name(int64_t coordinate)
{
    struct label name;
    snprintf(name.text, sizeof name.text, "%" PRId64, coordinate);
    return name;
}

struct label scene_row_name(const struct scene *scene, int64_t row)
{
    return scene->army ? coordinate_name(row)
                       : row_label(scene->board, scene->naming, (uint32_t)row);
}

struct label scene_column_name(const struct scene *scene, int64_t column)
{
    return scene->army ? coordinate_name(column) : column_label(scene->naming, (uint32_t)column);
}
