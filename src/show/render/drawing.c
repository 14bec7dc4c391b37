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
};
static const int32_t tints[] = {0xfdf6b2, 0x8fc8ee, 0xe0832a, 0xa8dcc4, 0xd99cc0, 0xc9c9c9};

enum { MOST_LARGE_PANELS = 4 };
static const double ROW_OF_TRIANGLES = 0.8660254037844386, GRAPH_SPACING = 1.7;
static const double MARGIN = 0.15, AXIS_GAP = 0.95, TITLE_ROOM = 0.7;
static const double PEG = 0.33, RING = 0.41, NODE = 0.52;
static const double HAIRLINE = 0.025, BOLD = 0.08, SMALL_TEXT = 0.4, LARGE_TEXT = 0.46;

struct box {
    struct point low, high;
};

struct easel {
    const struct scene *scene;
    struct point *nodes, *names; /* where a graph's holes are, and their names */
    bool has_lines;              /* false if they would run through holes */
    double largest_label;
    struct shape tile; /* about the origin */

    const struct panel *panel; /* in hand */
    struct drawing *drawing;
    struct box bounds; /* of all that is drawn there */
};

static void include(struct box *box, struct point point, double x, double y)
{
    box->low = (struct point){fmin(box->low.x, point.x - x), fmin(box->low.y, point.y - y)};
    box->high = (struct point){fmax(box->high.x, point.x + x), fmax(box->high.y, point.y + y)};
}

/* A generous guess. */
static double half_width(const char *text, double size)
{
    return (double)text_columns(text) * size / 3.2;
}

static void add(struct easel *easel, struct shape shape)
{
    struct drawing *drawing = easel->drawing;
    drawing->shapes = grow(drawing->shapes, drawing->shape_count, sizeof shape);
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
    add(easel, (struct shape){kind, 1, {centre}, size, ink, NO_PAINT, 0, text_copy(text)});
}

/* Text that stands outside the tiles. */
static void add_name(struct easel *easel, enum shape_kind kind, struct point centre, double size,
                     int32_t ink, const char *text)
{
    if (!*text)
        return;
    add_text(easel, kind, centre, size, ink, text);
    include(&easel->bounds, centre, half_width(text, size), size / 2);
}

static struct point moved(struct point point, double x, double y)
{
    return (struct point){point.x + x, point.y + y};
}

static struct point towards(struct point point, double angle, double distance)
{
    return moved(point, distance * cos(angle), distance * sin(angle));
}

static struct point point_of(const struct easel *easel, int64_t row, int64_t column)
{
    const struct scene *scene = easel->scene;
    if (scene->kind == SCENE_GRAPH)
        return easel->nodes[column];
    return (struct point){(double)scene_half_columns(scene, row, column) / 2,
                          (double)scene_line(scene, row) *
                              (scene->kind == SCENE_TRIANGLES ? ROW_OF_TRIANGLES : 1)};
}

static struct point centre_of(const struct easel *easel, size_t spot)
{
    return point_of(easel, easel->scene->spots[spot].row, easel->scene->spots[spot].column);
}

static double half_name_width(const struct board *board, uint32_t hole)
{
    return half_width(board_hole_name(board, hole), SMALL_TEXT);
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
    easel->nodes = allocate(board->hole_count, sizeof *easel->nodes);
    easel->has_lines = graph_layout(board, easel->nodes);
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

static void draw_graph(struct easel *easel)
{
    const struct board *board = easel->scene->board;
    for (const struct line *line = board->lines; line < board->lines + board->line_count; line++)
        for (size_t k = 1; easel->has_lines && k < line->length; k++)
            add_line(easel, easel->nodes[line->holes[k - 1]], easel->nodes[line->holes[k]],
                     FAINT_INK, BOLD / 2);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        add_name(easel, SHAPE_WORDS, easel->names[hole], SMALL_TEXT, INK,
                 board_hole_name(board, hole));
}

static void draw_axes(struct easel *easel)
{
    const struct scene *scene = easel->scene;
    const struct panel *panel = easel->panel;
    const enum shape_kind kind = scene->army ? SHAPE_MATHS : SHAPE_WORDS;
    for (int64_t row = panel->top; row != panel->footer; row = scene_row_below(scene, row)) {
        const struct label name = scene_row_name(scene, row);
        const double x = (double)panel->sides.low / 2 - AXIS_GAP -
                         fmax(0, half_width(name.text, SMALL_TEXT) - SMALL_TEXT);
        add_name(easel, kind, (struct point){x, point_of(easel, row, 0).y}, SMALL_TEXT, FAINT_INK,
                 name.text);
    }
    for (int64_t column = panel->named_columns.low; column <= panel->named_columns.high; column++)
        add_name(easel, kind, moved(point_of(easel, panel->footer, column), 0, -0.1), SMALL_TEXT,
                 FAINT_INK, scene_column_name(scene, column).text);
}

/* Columns slant on a triangular board, so a line leads from each one's name up to its holes. */
static void draw_leader(struct easel *easel, size_t index)
{
    const struct board *board = easel->scene->board;
    const struct spot *spot = &easel->scene->spots[index];
    const struct point name = point_of(easel, easel->panel->footer, spot->column);
    const uint32_t below = board->cell_of[index % board->hole_count] + board->grid.columns;
    if (*scene_column_name(easel->scene, spot->column).text &&
        (spot->row + 1 == easel->panel->footer || board->hole_at[below] == NO_HOLE))
        add_line(easel, centre_of(easel, index), towards(name, -M_PI / 3, SMALL_TEXT), RULING,
                 HAIRLINE);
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
        return spot->in_camp ? CAMP : PAPER;
    if (spot->shade == 0)
        return WHITE;
    if (scene->shading == SHADING_COLOURS)
        return tints[((size_t)spot->shade - 1) % (sizeof tints / sizeof *tints)];
    return blend(WHITE, spot->shade < 0 ? NEGATIVE : POSITIVE,
                 faintest + (1 - faintest) * pow(fabs(spot->shade), 1.5));
}

/* A square, a hexagon or a disc. Side k joins corners k and k + 1. */
static struct shape tile_of(enum scene_kind kind)
{
    if (kind == SCENE_GRAPH)
        return (struct shape){SHAPE_CIRCLE, 1, .size = NODE};
    struct shape shape = {SHAPE_POLYGON, .point_count = kind == SCENE_SQUARES ? 4 : 6};
    const double half_turn = M_PI / (double)shape.point_count;
    for (size_t k = 0; k < shape.point_count; k++)
        shape.points[k] =
            towards((struct point){0}, (2 * (double)k - 1) * half_turn, 0.5 / cos(half_turn));
    return shape;
}

static struct shape tile_at(const struct easel *easel, size_t spot, double scale)
{
    const struct point centre = centre_of(easel, spot);
    struct shape shape = easel->tile;
    shape.size *= scale;
    for (struct point *point = shape.points; point < shape.points + shape.point_count; point++)
        *point = moved(centre, scale * point->x, scale * point->y);
    return shape;
}

static void add_tile(struct easel *easel, size_t index, double scale, int32_t fill, int32_t stroke,
                     double thickness)
{
    struct shape shape = tile_at(easel, index, scale);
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
    const struct shape shape = tile_at(easel, index, 1);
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
    const struct point centre = centre_of(easel, index);
    const bool shaded = easel->scene->shading != SHADING_NONE;
    if (spot->in_camp)
        draw_boundary(easel, index);
    if (spot->is_goal)
        add_tile(easel, index, 1 - BOLD / 2, NO_PAINT, INK, BOLD);
    if (spot->mark == MARK_PEG && shaded)
        add_circle(easel, centre, RING, NO_PAINT, spot->label ? INK : RULING, HAIRLINE);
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

static void draw_arrow(struct easel *easel, struct jump arrow)
{
    const struct point from = centre_of(easel, arrow.from), over = centre_of(easel, arrow.over),
                       to = centre_of(easel, arrow.to);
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

/* Moves the top left corner to the origin, by whole pixels, which are the shortest to write. */
static void settle(struct easel *easel)
{
    struct drawing *drawing = easel->drawing;
    const struct point shift = {round(PIXELS * (MARGIN - easel->bounds.low.x)) / PIXELS,
                                round(PIXELS * (MARGIN - easel->bounds.low.y)) / PIXELS};
    drawing->width = easel->bounds.high.x + shift.x + MARGIN;
    drawing->height = easel->bounds.high.y + shift.y + MARGIN;
    for (struct shape *shape = drawing->shapes; shape < drawing->shapes + drawing->shape_count;
         shape++)
        for (size_t k = 0; k < shape->point_count; k++)
            shape->points[k] = moved(shape->points[k], shift.x, shift.y);
    drawing->centres = allocate(easel->panel->spot_count, sizeof *drawing->centres);
    for (size_t i = 0; i < easel->panel->spot_count; i++)
        drawing->centres[i] =
            moved(centre_of(easel, easel->panel->first_spot + i), shift.x, shift.y);
}

/* A full rectangle of squares is ruled as a whole, which spares the many that are blank. */
static void draw_tiles(struct easel *easel, size_t first, size_t end)
{
    const struct scene *scene = easel->scene;
    const struct panel *panel = easel->panel;
    const int64_t rows = scene_line(scene, panel->footer) - scene_line(scene, panel->top);
    const int64_t columns = (panel->sides.high - panel->sides.low) / 2 + 1;
    const bool is_ruled = scene->kind == SCENE_SQUARES && rows * columns == (int64_t)(end - first);
    for (size_t i = first; i < end; i++) {
        const int32_t colour = tile_colour(scene, &scene->spots[i]);
        if (!is_ruled || colour != WHITE)
            add_tile(easel, i, 1, colour, is_ruled ? NO_PAINT : RULING, HAIRLINE);
    }
    if (!is_ruled)
        return;
    const struct point corner = moved(centre_of(easel, first), -0.5, -0.5);
    for (int y = 0; y <= rows; y++)
        add_line(easel, moved(corner, 0, y), moved(corner, (double)columns, y), RULING, HAIRLINE);
    for (int x = 0; x <= columns; x++)
        add_line(easel, moved(corner, x, 0), moved(corner, x, (double)rows), RULING, HAIRLINE);
}

static void draw_panel(struct easel *easel)
{
    const struct scene *scene = easel->scene;
    const size_t first = easel->panel->first_spot, end = first + easel->panel->spot_count;
    easel->bounds = (struct box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    if (scene->kind != SCENE_GRAPH)
        include(&easel->bounds,
                (struct point){(double)easel->panel->sides.low / 2,
                               point_of(easel, easel->panel->top, 0).y},
                NODE, NODE);
    for (size_t i = first; i < end; i++) {
        include(&easel->bounds, centre_of(easel, i), NODE, NODE);
        if (scene->board && scene->kind == SCENE_TRIANGLES)
            draw_leader(easel, i);
    }
    (scene->kind == SCENE_GRAPH ? draw_graph : draw_axes)(easel);
    const struct point top = {(easel->bounds.low.x + easel->bounds.high.x) / 2,
                              easel->bounds.low.y - TITLE_ROOM / 2};
    add_name(easel, SHAPE_WORDS, top, LARGE_TEXT, INK, easel->panel->title);
    draw_tiles(easel, first, end);
    for (size_t i = first; i < end; i++)
        draw_spot(easel, i);
    for (size_t i = 0; i < scene->arrow_count; i++)
        if (first <= scene->arrows[i].from && scene->arrows[i].from < end)
            draw_arrow(easel, scene->arrows[i]);
    settle(easel);
}

void draw_figure(struct figure *figure, const struct scene *scene)
{
    *figure = (struct figure){.panel_count = scene->panel_count,
                              .panels = allocate(scene->panel_count, sizeof *figure->panels),
                              .smallest_text = SMALL_TEXT,
                              .is_crowded = scene->panel_count > MOST_LARGE_PANELS};
    struct easel easel = {.scene = scene, .has_lines = true, .tile = tile_of(scene->kind)};
    if (scene->kind == SCENE_GRAPH)
        place_graph(&easel);
    for (size_t i = 0; i < scene->spot_count; i++)
        if (scene->spots[i].label)
            figure->smallest_text = fmin(figure->smallest_text, label_size(scene->spots[i].label));
    easel.largest_label = 1.25 * figure->smallest_text; /* or short ones shout down the long */
    for (size_t i = 0; i < scene->panel_count; i++) {
        easel.panel = &scene->panels[i];
        easel.drawing = &figure->panels[i];
        draw_panel(&easel);
    }
    char *key = scene_key(scene, false);
    figure->key = text_format(
        "%s%s", key, easel.has_lines ? "" : "The lines between the holes are too tangled to draw.");
    free(key);
    free(easel.nodes);
    free(easel.names);
}

void figure_clear(struct figure *figure)
{
    for (struct drawing *panel = figure->panels; panel < figure->panels + figure->panel_count;
         panel++) {
        for (size_t i = 0; i < panel->shape_count; i++)
            free(panel->shapes[i].text);
        free(panel->shapes);
        free(panel->centres);
    }
    free(figure->panels);
    free(figure->key);
}
