/* A picture in no particular format: panels of the same shape, with a spot for each place. */
#ifndef PAGODA_SHOW_RENDER_SCENE_H
#define PAGODA_SHOW_RENDER_SCENE_H

#include "kernel/task.h"
#include "problem/naming.h"

/* What a reader can take in. */
enum { MOST_SPOTS = 8000, LONGEST_SIDE = 80, MOST_PANELS = 100, MOST_GRAPH_HOLES = 200 };

enum scene_kind { SCENE_SQUARES, SCENE_TRIANGLES, SCENE_GRAPH };

/* What the spots' `shade` means: nothing, a size from -1 to 1, or a colour's number from 1. */
enum shading { SHADING_NONE, SHADING_HEAT, SHADING_COLOURS };

struct spot {
    size_t panel;
    int64_t row, column; /* on a graph, 0 and the hole's number */
    char *label;         /* mathematics, or NULL */
    char mark;           /* MARK_PEG, MARK_EMPTY or MARK_FREE */
    bool is_goal;
    bool in_army_scene; /* a soldier may start here */
    double shade;
    double weight;
};

/* A line between spots of one panel: a jump, or a tie between two holes of a group. */
struct link {
    bool is_jump;
    size_t from, over, to; /* only a jump passes over one */
};

/* Owns its strings. */
struct scene {
    enum scene_kind kind;
    const struct board *board; /* one of these is NULL */
    const struct army *army;   /* whose rows are numbered upwards */
    struct set layers;         /* in an army, each panel's cell in row 0 and column 0 */
    struct range rows, columns;
    struct range named_columns; /* those that reach the bottom of the panel */
    enum shading shading;
    enum naming naming;

    size_t panel_count;
    char **titles; /* each may be NULL */
    size_t spot_count;
    struct spot *spots; /* panel by panel */
    size_t link_count;
    struct link *links;
};

void scene_init_board(struct scene *scene, const struct board *board, enum naming naming);
void scene_clear(struct scene *scene);

/* Adds the whole board, a panel for each layer. `title` and `marks` may be NULL. The result has a
 * spot for each hole, and is valid until more are added. */
struct spot *scene_add_board(struct scene *scene, const char *title, const char *marks);

/* Adds a panel and takes over its title. */
size_t scene_add_panel(struct scene *scene, char *title);

void scene_add_link(struct scene *scene, struct link link);

/* Whether it has spots, and is small enough to show. */
bool scene_is_legible(const struct scene *scene);

/* The hole or the cell that spot number `index` stands for. */
void scene_place(const struct scene *scene, size_t index, int64_t *place);

/* A spot's row, counted from the top of its panel; and its distance from an arbitrary vertical, in
 * half columns. */
int64_t scene_line(const struct scene *scene, int64_t row);
int64_t scene_half_columns(const struct scene *scene, int64_t row, int64_t column);

/* The row beyond the bottom of a panel, where columns are named. */
int64_t scene_footer_row(const struct scene *scene);

struct label scene_row_name(const struct scene *scene, int64_t row);
struct label scene_column_name(const struct scene *scene, int64_t column);

#endif
