#include "show/render/scene.h"

#include "base/text.h"
#include "kernel/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void range_include(struct range *range, int64_t value)
{
    range->low = value < range->low ? value : range->low;
    range->high = value > range->high ? value : range->high;
}

void scene_init_board(struct scene *scene, const struct board *board, enum naming naming)
{
    *scene = (struct scene){.kind = SCENE_GRAPH, .board = board, .naming = naming};
    if (board->kind == BOARD_GRID)
        scene->kind = board->grid.lattice == LATTICE_TRIANGULAR ? SCENE_TRIANGLES : SCENE_SQUARES;
}

void scene_clear(struct scene *scene)
{
    for (size_t i = 0; i < scene->panel_count; i++)
        free(scene->panels[i].title);
    set_clear(&scene->layers);
    free(scene->arrows);
    free(scene->panels);
    free(scene->spots);
}

/* A board's panel has its whole grid, so that the layers can be laid on one another by eye. */
static void frame_panel(const struct scene *scene, struct panel *panel)
{
    const struct spot *spots = scene->spots + panel->first_spot;
    if (scene->board) {
        panel->footer = scene->board->grid.rows;
        panel->named_columns.high = (int64_t)scene->board->grid.columns - 1;
    } else {
        panel->top = spots[0].row;
        panel->footer = scene_row_below(scene, spots[panel->spot_count - 1].row);
        panel->named_columns = NO_RANGE;
    }
    for (const struct spot *spot = spots; spot < spots + panel->spot_count; spot++) {
        range_include(&panel->sides, scene_half_columns(scene, spot->row, spot->column));
        if (scene->army &&
            (scene->kind == SCENE_SQUARES || scene_row_below(scene, spot->row) == panel->footer))
            range_include(&panel->named_columns, spot->column);
    }
    range_include(&panel->sides,
                  scene_half_columns(scene, panel->footer, panel->named_columns.low));
    range_include(&panel->sides,
                  scene_half_columns(scene, panel->footer, panel->named_columns.high));
}

void scene_add_panel(struct scene *scene, const char *title)
{
    scene->panels = grow(scene->panels, scene->panel_count, sizeof *scene->panels);
    struct panel *panel = &scene->panels[scene->panel_count];
    const size_t first = scene->panel_count ? panel[-1].first_spot + panel[-1].spot_count : 0;
    *panel = (struct panel){text_copy(title), first, scene->spot_count - first, .sides = NO_RANGE};
    frame_panel(scene, panel);
    scene->panel_count++;
}

struct spot *scene_add_board(struct scene *scene, const char *title, const char *marks)
{
    const struct board *board = scene->board;
    const struct grid grid =
        board->kind == BOARD_GRID
            ? board->grid
            : (struct grid){.rows = 1, .columns = board->hole_count, .layers = 1};
    const size_t first_spot = scene->spot_count;
    scene->spots = reallocate(scene->spots, first_spot + board->hole_count, sizeof *scene->spots);
    for (uint32_t layer = 0, hole = 0; layer < grid.layers; layer++) {
        for (; hole < board->hole_count; hole++) {
            const uint32_t cell = board->kind == BOARD_GRID ? board->cell_of[hole] : hole;
            if (cell / grid.columns / grid.rows > layer)
                break;
            scene->spots[scene->spot_count++] = (struct spot){
                .panel = (uint32_t)scene->panel_count,
                .row = cell / grid.columns % grid.rows,
                .column = cell % grid.columns,
                .mark = (char)(marks ? marks[hole] : MARK_EMPTY),
            };
        }
        scene_add_panel(scene, label_of(grid.layers == 1 ? "%s" : "%s%slayer %u", title,
                                        *title ? ", " : "", layer + 1)
                                   .text);
    }
    return scene->spots + first_spot;
}

void scene_add_arrow(struct scene *scene, struct jump jump)
{
    const uint32_t first = (uint32_t)scene->spot_count - scene->board->hole_count;
    const struct jump arrow = {first + jump.from, first + jump.over, first + jump.to};
    if (scene->spots[arrow.from].panel != scene->spots[arrow.to].panel)
        return;
    scene->arrows = grow(scene->arrows, scene->arrow_count, sizeof *scene->arrows);
    scene->arrows[scene->arrow_count++] = arrow;
}

bool scene_is_legible(const struct scene *scene)
{
    if (scene->spot_count == 0 || scene->spot_count > MOST_SPOTS ||
        scene->panel_count > MOST_PANELS)
        return false;
    if (scene->kind == SCENE_GRAPH)
        return scene->board->hole_count <= MOST_GRAPH_HOLES;
    for (const struct panel *panel = scene->panels; panel < scene->panels + scene->panel_count;
         panel++)
        if (scene_line(scene, panel->footer) - scene_line(scene, panel->top) > LONGEST_SIDE ||
            (panel->sides.high - panel->sides.low) / 2 >= LONGEST_SIDE)
            return false;
    return true;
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
    return scene->board ? row : (row > scene->gap_row ? scene->skipped : 0) - row;
}

int64_t scene_half_columns(const struct scene *scene, int64_t row, int64_t column)
{
    return 2 * column - (scene->kind == SCENE_TRIANGLES ? row : 0);
}

int64_t scene_row_below(const struct scene *scene, int64_t row)
{
    return scene->board                                 ? row + 1
           : row - 1 == scene->gap_row + scene->skipped ? scene->gap_row
                                                        : row - 1;
}

struct label scene_row_name(const struct scene *scene, int64_t row)
{
    if (scene->skipped > 0 && row == scene->gap_row)
        return (struct label){"..."};
    return scene->army ? label_of("%" PRId64, row)
                       : row_label(scene->board, scene->naming, (uint32_t)row);
}

struct label scene_column_name(const struct scene *scene, int64_t column)
{
    return scene->army ? label_of("%" PRId64, column)
                       : column_label(scene->naming, (uint32_t)column);
}

char *scene_key(const struct scene *scene, bool as_text)
{
    bool has_peg = false, has_goal = false, has_free = false, has_camp = false;
    for (const struct spot *spot = scene->spots; spot < scene->spots + scene->spot_count; spot++) {
        has_peg |= spot->mark == MARK_PEG;
        has_goal |= spot->is_goal && (!as_text || spot->label || scene->army);
        has_free |= spot->mark == MARK_FREE;
        has_camp |= spot->in_camp;
    }
    const bool labelled = scene->shading != SHADING_NONE;
    const char *peg = scene->army ? "soldier" : "peg";
    struct text text;
    FILE *out = text_open(&text);
    if (has_peg && !(as_text && labelled))
        fprintf(out, "%s is a %s. ", as_text ? "An x" : labelled ? "A ring" : "A disc", peg);
    if (has_goal)
        fprintf(out, "A %s marks a %s. ", as_text ? "star" : "frame",
                scene->army ? "target" : "peg of the goal");
    if (has_free)
        fputs("A hole with a question mark may be full or empty. ", out);
    if (has_camp && !as_text)
        fputs("Soldiers start behind the heavy line. ", out);
    if (scene->kind == SCENE_TRIANGLES && (scene->army || as_text))
        fprintf(out, "Columns slant up to the %s. ", scene->army ? "left" : "right");
    if (scene->skipped > 0)
        fprintf(out, "The dots stand for %" PRId64 " rows. ", scene->skipped + 1);
    return text_close(&text);
}
