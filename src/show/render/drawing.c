#include "show/render/drawing.h"

#include "base/text.h"
#include "base/utf8.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Colour never carries a meaning alone: every shaded spot has its label too. Orange against blue
 * suits colour-blind readers, and every tint is light enough to go under black text. */
enum {
    INK = 0x1a1a1a,
    FAINT_INK = 0x666666,
    RULING = 0xb0b0b0,
    WHITE = 0xffffff,
    PAPER = 0xf6f4ef,
    CAMP = 0xe4dfd2,
    POSITIVE = 0xf08c1e,
    NEGATIVE = 0x74b4e6,
    ARROW = 0xc8500a,
    BAND = 0x00694d,
};
static const int32_t tints[] = {0xfdf6b2, 0x8fc8ee, 0xe0832a, 0xa8dcc4, 0xd99cc0, 0xc9c9c9};

static const double ROW_OF_TRIANGLES = 0.8660254037844386, GRAPH_SPACING = 1.7;
static const double MARGIN = 0.3, AXIS_GAP = 0.95, TITLE_ROOM = 0.8, PANEL_GAP = 0.5;
static const double WIDEST = 36, PEG = 0.33, RING = 0.41, NODE = 0.52;
static const double HAIRLINE = 0.025, BOLD = 0.08, SMALL_TEXT = 0.36, LARGE_TEXT = 0.46;

struct box {
    struct point low, high;
};

struct easel {
    struct drawing *drawing;
    const struct scene *scene;
    struct point *nodes, *names; /* where a graph's holes are, and their names */
    struct box spots;            /* the bounds of the spots' centres within a panel */
    struct box panel;            /* and of all that is drawn there */
    size_t abreast;
    double row_names; /* how far across they stand */
    double largest_label;
};

static void add(struct easel *easel, struct shape shape)
{
    struct drawing *drawing = easel->drawing;
    drawing->shapes = grow(drawing->shapes, drawing->shape_count, sizeof *drawing->shapes);
    drawing->shapes[drawing->shape_count++] = shape;
}

static void add_line(struct easel *easel, struct point from, struct point to, int32_t stroke,
                     double thickness)
{
    add(easel, (struct shape){SHAPE_LINE, 2, {from, to}, 0, NO_PAINT, stroke, thickness, NULL});
}

static void add_circle(struct easel *easel, struct point centre, double radius, int32_t fill,
                       int32_t stroke, double thickness)
{
    add(easel, (struct shape){SHAPE_CIRCLE, 1, {centre}, radius, fill, stroke, thickness, NULL});
}

static void add_text(struct easel *easel, enum shape_kind kind, struct point centre, double size,
                     int32_t ink, const char *text)
{
    add(easel, (struct shape){kind, 1, {centre}, size, ink, NO_PAINT, 0, text_format("%s", text)});
}

static struct point moved(struct point point, double x, double y)
{
    return (struct point){point.x + x, point.y + y};
}

static struct point towards(struct point point, double angle, double distance)
{
    return moved(point, distance * cos(angle), distance * sin(angle));
}

static void include(struct box *box, struct point point, double x, double y)
{
    box->low = (struct point){fmin(box->low.x, point.x - x), fmin(box->low.y, point.y - y)};
    box->high = (struct point){fmax(box->high.x, point.x + x), fmax(box->high.y, point.y + y)};
}

/* Within a panel. */
static struct point point_of(const struct easel *easel, int64_t row, int64_t column)
{
    const struct scene *scene = easel->scene;
    if (scene->kind == SCENE_GRAPH)
        return easel->nodes[column];
    return (struct point){(double)scene_half_columns(scene, row, column) / 2,
                          (double)scene_line(scene, row) *
                              (scene->kind == SCENE_TRIANGLES ? ROW_OF_TRIANGLES : 1)};
}

static struct point on_panel(const struct easel *easel, size_t panel, struct point point)
{
    const struct box box = easel->panel;
    const size_t across = panel % easel->abreast, down = panel / easel->abreast;
    return moved(point, MARGIN - box.low.x + (double)across * (box.high.x - box.low.x + PANEL_GAP),
                 MARGIN - box.low.y + (double)down * (box.high.y - box.low.y + PANEL_GAP));
}

static double half_name_width(const struct board *board, uint32_t hole)
{
    return (double)text_columns(board_hole_name(board, hole)) * SMALL_TEXT / 3;
}

/* Of a few directions from a hole, upwards first, the one that is furthest from its lines. */
static double clear_direction(const struct board *board, const struct point *nodes, uint32_t hole)
{
    enum { DIRECTIONS = 12 };
    double crowding[DIRECTIONS] = {0};
    for (const struct line *line = board->lines; line < board->lines + board->line_count; line++) {
        for (size_t k = 1; k < line->length; k++) {
            if (line->holes[k] != hole && line->holes[k - 1] != hole)
                continue;
            const struct point other = nodes[line->holes[line->holes[k] == hole ? k - 1 : k]];
            const double angle = atan2(other.y - nodes[hole].y, other.x - nodes[hole].x);
            for (int i = 0; i < DIRECTIONS; i++)
                crowding[i] =
                    fmax(crowding[i], cos(angle + M_PI_2 - 2 * M_PI * i / DIRECTIONS) - 0.3);
        }
    }
    int best = 0;
    for (int i = 1; i < DIRECTIONS; i++)
        best = crowding[i] < crowding[best] ? i : best;
    return 2 * M_PI * best / DIRECTIONS - M_PI_2;
}

static void place_graph(struct easel *easel)
{
    const struct board *board = easel->scene->board;
    double spacing = GRAPH_SPACING;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        spacing = fmax(spacing, NODE + 1.5 * half_name_width(board, hole));
    easel->nodes = graph_layout(board);
    easel->names = allocate(board->hole_count, sizeof *easel->names);
    for (struct point *node = easel->nodes; node < easel->nodes + board->hole_count; node++)
        *node = (struct point){node->x * spacing, node->y * spacing};
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        const double angle = clear_direction(board, easel->nodes, hole);
        easel->names[hole] =
            moved(towards(easel->nodes[hole], angle, NODE + BOLD),
                  cos(angle) * half_name_width(board, hole), sin(angle) * SMALL_TEXT / 2);
    }
}

static void measure(struct easel *easel)
{
    const struct scene *scene = easel->scene;
    easel->spots = easel->panel = (struct box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (const struct spot *spot = scene->spots; spot < scene->spots + scene->spot_count; spot++) {
        const struct point point = point_of(easel, spot->row, spot->column);
        include(&easel->spots, point, 0, 0);
        include(&easel->panel, point, NODE, NODE);
        if (scene->kind == SCENE_GRAPH)
            include(&easel->panel, easel->names[spot->column],
                    half_name_width(scene->board, (uint32_t)spot->column), SMALL_TEXT / 2);
    }
    if (scene->kind != SCENE_GRAPH) {
        const int64_t footer = scene_footer_row(scene);
        const double first_name = point_of(easel, footer, scene->named_columns.low).x;
        easel->row_names = fmin(easel->spots.low.x, first_name + NODE) - AXIS_GAP;
        include(&easel->panel, (struct point){easel->row_names, easel->spots.low.y}, SMALL_TEXT, 0);
        include(&easel->panel, point_of(easel, footer, scene->named_columns.low), SMALL_TEXT, 0);
        include(&easel->panel, point_of(easel, footer, scene->named_columns.high), SMALL_TEXT, 0);
    }
    easel->panel.low.y -= scene->titles[0] ? TITLE_ROOM : 0;

    const double width = easel->panel.high.x - easel->panel.low.x + PANEL_GAP;
    const double height = easel->panel.high.y - easel->panel.low.y + PANEL_GAP;
    const double panels = (double)scene->panel_count;
    const double room = fmax(fmax(1, floor(WIDEST / width)), floor(sqrt(panels * height / width)));
    const double shelves = ceil(panels / room);
    easel->abreast = (size_t)ceil(panels / shelves);
    easel->drawing->width = (double)easel->abreast * width - PANEL_GAP + 2 * MARGIN;
    easel->drawing->height = shelves * height - PANEL_GAP + 2 * MARGIN;
}

static void draw_graph_panel(struct easel *easel, size_t panel)
{
    const struct board *board = easel->scene->board;
    const struct point *centres = easel->drawing->centres + panel * board->hole_count;
    for (const struct line *line = board->lines; line < board->lines + board->line_count; line++)
        for (size_t k = 1; k < line->length; k++)
            add_line(easel, centres[line->holes[k - 1]], centres[line->holes[k]], RULING, BOLD / 2);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        add_text(easel, SHAPE_WORDS, on_panel(easel, panel, easel->names[hole]), SMALL_TEXT, INK,
                 board_hole_name(board, hole));
}

static void draw_axes(struct easel *easel, size_t panel)
{
    const struct scene *scene = easel->scene;
    const enum shape_kind kind = scene->army ? SHAPE_MATHS : SHAPE_WORDS;
    for (int64_t row = scene->rows.low; row <= scene->rows.high; row++) {
        const struct point point = {easel->row_names, point_of(easel, row, 0).y};
        add_text(easel, kind, on_panel(easel, panel, point), SMALL_TEXT, FAINT_INK,
                 scene_row_name(scene, row).text);
    }
    for (int64_t column = scene->named_columns.low; column <= scene->named_columns.high; column++) {
        const struct point point = moved(point_of(easel, scene_footer_row(scene), column), 0, -0.1);
        add_text(easel, kind, on_panel(easel, panel, point), SMALL_TEXT, FAINT_INK,
                 scene_column_name(scene, column).text);
    }
}

/* Columns slant on a triangular board, so a line leads from each one's name up to its holes. */
static void draw_leaders(struct easel *easel)
{
    const struct scene *scene = easel->scene;
    for (size_t i = 0; i < scene->spot_count; i++) {
        const struct spot *spot = &scene->spots[i];
        const struct point name =
            on_panel(easel, spot->panel, point_of(easel, scene_footer_row(scene), spot->column));
        const uint32_t below =
            scene->board->cell_of[i % scene->board->hole_count] + scene->board->grid.columns;
        if (spot->row == scene->rows.high || scene->board->hole_at[below] == NO_HOLE)
            add_line(easel, easel->drawing->centres[i], towards(name, -M_PI / 3, SMALL_TEXT),
                     RULING, HAIRLINE);
    }
}

static int32_t blend(int32_t from, int32_t to, double share)
{
    int32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int32_t first = from >> shift & 0xff, second = to >> shift & 0xff;
        colour |= (first + (int32_t)lround(share * (second - first))) << shift;
    }
    return colour;
}

static int32_t tile_colour(const struct scene *scene, const struct spot *spot)
{
    const double faintest = 0.15;
    if (scene->shading == SHADING_NONE)
        return spot->in_army_scene ? CAMP : PAPER;
    if (spot->shade == 0)
        return WHITE;
    if (scene->shading == SHADING_COLOURS)
        return tints[((size_t)spot->shade - 1) % (sizeof tints / sizeof *tints)];
    return blend(WHITE, spot->shade < 0 ? NEGATIVE : POSITIVE,
                 faintest + (1 - faintest) * pow(fabs(spot->shade), 1.5));
}

/* A square, a hexagon or a disc, of full size if `scale` is 1. Side k joins corners k and k + 1. */
static struct shape tile(const struct scene *scene, struct point centre, double scale)
{
    if (scene->kind == SCENE_GRAPH)
        return (struct shape){SHAPE_CIRCLE, 1, {centre}, .size = NODE * scale};
    struct shape shape = {SHAPE_POLYGON, .point_count = scene->kind == SCENE_SQUARES ? 4 : 6};
    const double half_turn = M_PI / (double)shape.point_count;
    for (size_t k = 0; k < shape.point_count; k++)
        shape.points[k] =
            towards(centre, (2 * (double)k - 1) * half_turn, scale / 2 / cos(half_turn));
    return shape;
}

static void add_tile(struct easel *easel, size_t index, double scale, int32_t fill, int32_t stroke,
                     double thickness)
{
    struct shape shape = tile(easel->scene, easel->drawing->centres[index], scale);
    shape.fill = fill;
    shape.stroke = stroke;
    shape.thickness = thickness;
    add(easel, shape);
}

/* The sides of a soldier's cell that face ground where none may start. */
static void draw_boundary(struct easel *easel, size_t index)
{
    static const int square[][2] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    static const int hexagon[][2] = {{0, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, 0}, {1, 1}};
    const struct scene *scene = easel->scene;
    const struct shape shape = tile(scene, easel->drawing->centres[index], 1);
    for (size_t k = 0; k < shape.point_count; k++) {
        const int *step = scene->kind == SCENE_SQUARES ? square[k] : hexagon[k];
        int64_t cell[MAX_DIMENSION] = {0};
        scene_place(scene, index, cell);
        cell[0] += step[0];
        cell[1] += step[1];
        if (region_has(&scene->army->ground, cell) && !army_has_soldier(scene->army, cell))
            add_line(easel, shape.points[k], shape.points[(k + 1) % shape.point_count], INK,
                     1.5 * BOLD);
    }
}

/* As large as will fit in a ring, where an exponent's characters are narrower. */
static double label_size(const char *label)
{
    const size_t level = strcspn(label, "^"), raised = label[level] ? strlen(label) - level - 1 : 0;
    const double ems = 0.58 * ((double)level + 0.7 * (double)raised);
    return fmin(LARGE_TEXT, 1.65 * RING / ems);
}

static void draw_spot(struct easel *easel, size_t index)
{
    const struct spot *spot = &easel->scene->spots[index];
    const struct point centre = easel->drawing->centres[index];
    const bool shaded = easel->scene->shading != SHADING_NONE;
    if (spot->in_army_scene)
        draw_boundary(easel, index);
    if (spot->is_goal)
        add_tile(easel, index, 1 - BOLD / 2, NO_PAINT, INK, BOLD);
    if (spot->mark == MARK_PEG && shaded)
        add_circle(easel, centre, RING, NO_PAINT, INK, HAIRLINE);
    else if (spot->mark == MARK_PEG)
        add_circle(easel, centre, PEG, INK, NO_PAINT, 0);
    else if (spot->mark == MARK_FREE)
        add_text(easel, SHAPE_WORDS, centre, LARGE_TEXT, FAINT_INK, "?");
    else if (!shaded)
        add_circle(easel, centre, BOLD, RULING, NO_PAINT, 0);
    if (spot->label)
        add_text(easel, SHAPE_MATHS, centre, fmin(label_size(spot->label), easel->largest_label),
                 spot->shade == 0 ? FAINT_INK : INK, spot->label);
}

static void draw_arrow(struct easel *easel, struct point from, struct point over, struct point to)
{
    const double angle = atan2(over.y - to.y, over.x - to.x), head = 0.42, flare = 0.45;
    struct shape shaft = {SHAPE_LINE,
                          3,
                          {from, over, towards(to, angle, head / 2)},
                          .fill = NO_PAINT,
                          .stroke = WHITE,
                          .thickness = 2.5 * BOLD};
    add(easel, shaft);
    shaft.stroke = ARROW;
    shaft.thickness = 1.4 * BOLD;
    add(easel, shaft);
    const struct point left = towards(to, angle - flare, head),
                       right = towards(to, angle + flare, head);
    add(easel,
        (struct shape){SHAPE_POLYGON, 3, {to, left, right}, .fill = ARROW, .stroke = NO_PAINT});
}

/* A group is tied together between its holes, clear of their labels. */
static void draw_link(struct easel *easel, struct link link)
{
    const struct point from = easel->drawing->centres[link.from],
                       to = easel->drawing->centres[link.to];
    const double angle = atan2(to.y - from.y, to.x - from.x);
    if (link.is_jump)
        draw_arrow(easel, from, easel->drawing->centres[link.over], to);
    else
        add_line(easel, towards(from, angle, RING), towards(to, angle, -RING), BAND, 2.2 * BOLD);
}

void draw_scene(struct drawing *drawing, const struct scene *scene)
{
    *drawing = (struct drawing){.centres = allocate(scene->spot_count, sizeof *drawing->centres)};
    struct easel easel = {.drawing = drawing, .scene = scene, .largest_label = LARGE_TEXT};
    if (scene->kind == SCENE_GRAPH)
        place_graph(&easel);
    measure(&easel);
    for (size_t i = 0; i < scene->spot_count; i++) {
        const struct spot *spot = &scene->spots[i];
        if (spot->label) /* short labels must not shout down the long ones */
            easel.largest_label = fmin(easel.largest_label, 1.25 * label_size(spot->label));
        drawing->centres[i] =
            on_panel(&easel, spot->panel, point_of(&easel, spot->row, spot->column));
    }
    for (size_t panel = 0; panel < scene->panel_count; panel++) {
        (scene->kind == SCENE_GRAPH ? draw_graph_panel : draw_axes)(&easel, panel);
        const struct point top = {(easel.spots.low.x + easel.spots.high.x) / 2,
                                  easel.panel.low.y + LARGE_TEXT * 0.7};
        if (scene->titles[panel])
            add_text(&easel, SHAPE_WORDS, on_panel(&easel, panel, top), LARGE_TEXT, INK,
                     scene->titles[panel]);
    }
    if (scene->board && scene->kind == SCENE_TRIANGLES)
        draw_leaders(&easel);
    for (size_t i = 0; i < scene->spot_count; i++)
        add_tile(&easel, i, 1, tile_colour(scene, &scene->spots[i]), RULING, HAIRLINE);
    for (size_t i = 0; i < scene->spot_count; i++)
        draw_spot(&easel, i);
    for (size_t i = 0; i < scene->link_count; i++)
        draw_link(&easel, scene->links[i]);
    free(easel.nodes);
    free(easel.names);
}

void drawing_clear(struct drawing *drawing)
{
    for (size_t i = 0; i < drawing->shape_count; i++)
        free(drawing->shapes[i].text);
    free(drawing->shapes);
    free(drawing->centres);
}

char *drawing_key(const struct scene *scene)
{
    bool has_goal = false, has_free = false;
    for (size_t i = 0; i < scene->spot_count; i++) {
        has_goal |= scene->spots[i].is_goal;
        has_free |= scene->spots[i].mark == MARK_FREE;
    }
    const char *frame =
        scene->army ? " A frame marks a target." : " A frame marks a peg of the goal.";
    return text_format("%s are %s.%s%s%s", scene->shading == SHADING_NONE ? "Discs" : "Rings",
                       scene->army ? "soldiers" : "pegs", has_goal ? frame : "",
                       has_free ? " A hole with a question mark may end full or empty." : "",
                       scene->army ? " The heavy line bounds the camp." : "");
}
