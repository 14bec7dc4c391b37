/* A picture in no particular format: panels, with a spot for each place. */
#ifndef PAGODA_SHOW_RENDER_SCENE_H
#define PAGODA_SHOW_RENDER_SCENE_H

#include "kernel/task.h"
#include "problem/places.h"

/* What a reader can take in. */
enum { MOST_SPOTS = 8000, MOST_PANELS = 250, LONGEST_SIDE = 80, MOST_GRAPH_HOLES = 200 };

enum scene_kind { SCENE_SQUARES, SCENE_TRIANGLES, SCENE_GRAPH };

/* What the spots' `shade` means: nothing, a size from -1 to 1, or a colour's number from 1. */
enum shading { SHADING_NONE, SHADING_HEAT, SHADING_COLOURS };

struct spot {
    int64_t row, column; /* on a graph, 0 and the hole's number */
    const char *label;   /* mathematics, or NULL; not owned */
    char mark;           /* MARK_PEG, MARK_EMPTY or MARK_FREE */
    bool is_goal;
    bool in_camp; /* a soldier may start here */
    uint32_t panel;
    double shade;
    double weight;
};

/* A board, or one layer of a board or an army. Its spots run from the top left, line by line. */
struct panel {
    char *title; /* perhaps empty */
    size_t first_spot, spot_count;
    int64_t top, footer;        /* its first row, and the one after its last, which names columns */
    struct range named_columns; /* those that reach the footer */
    struct range sides;         /* of the spots and the footer, in half columns */
};

struct scene {
    enum scene_kind kind;
    const struct board *board; /* one of these is NULL */
    const struct army *army;   /* whose rows are numbered upwards */
    struct set layers;         /* in an army, each panel's cell in row 0 and column 0 */
    int64_t gap_row, skipped; /* so many rows above this one are left out, and it stands for them */
    enum shading shading;
    enum naming naming;

    size_t panel_count;
    struct panel *panels;
    size_t spot_count;
    struct spot *spots; /* panel by panel */
    size_t arrow_count;
    struct jump *arrows; /* between spots of one panel */
};

void scene_init_board(struct scene *scene, const struct board *board, enum naming naming);
void scene_clear(struct scene *scene);

/* Adds the whole board, a panel for each layer. `marks` may be NULL. The result has a
 * spot for each hole, and is valid until more are added. */
struct spot *scene_add_board(struct scene *scene, const char *title, const char *marks);

/* Makes a panel of the spots that are not yet in one. */
void scene_add_panel(struct scene *scene, const char *title);

/* On the board that was added last. A jump across layers gets none. */
void scene_add_arrow(struct scene *scene, struct jump jump);

/* Whether it has spots, and is small enough to show. */
bool scene_is_legible(const struct scene *scene);

/* The hole or the cell that spot number `index` stands for. */
void scene_place(const struct scene *scene, size_t index, int64_t *place);

/* How far down a row is drawn, in lines, and how far across a spot, in half columns. Both are from
 * an arbitrary origin. */
int64_t scene_line(const struct scene *scene, int64_t row);
int64_t scene_half_columns(const struct scene *scene, int64_t row, int64_t column);

/* The row that is drawn under this one. */
int64_t scene_row_below(const struct scene *scene, int64_t row);

struct label scene_row_name(const struct scene *scene, int64_t row);
struct label scene_column_name(const struct scene *scene, int64_t column);

/* What the signs mean in a drawing of the scene, or in its text. The caller frees it. */
char *scene_key(const struct scene *scene, bool as_text);

/* As text: each spot's label, or else its mark. A star marks a target, and the label of a goal's
 * hole. Triangles are centred, panels stand side by side, and a graph is a list. */
void print_scene(FILE *out, const struct scene *scene, size_t indent, bool in_colour);

/* Whether this stream is a terminal whose user has not declined colour. */
bool wants_colour(FILE *out);

void range_include(struct range *range, int64_t value);
#define NO_RANGE ((struct range){INT64_MAX, INT64_MIN})

#endif
