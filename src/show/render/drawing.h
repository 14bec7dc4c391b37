/* A scene as shapes, which SVG and TikZ then only transcribe. The unit is the distance between
 * neighbouring holes, and y runs downwards. */
#ifndef PAGODA_SHOW_RENDER_DRAWING_H
#define PAGODA_SHOW_RENDER_DRAWING_H

#include "show/render/scene.h"

struct point {
    double x, y;
};

/* Gives each hole of a graph a point, the nearest two at least about 1 apart, wider than high. True
 * if each line between two holes passes every other at a distance of 0.4 or more. Takes cubic time
 * and quadratic memory in the holes. */
bool graph_layout(const struct board *board, struct point *best);

enum { NO_PAINT = -1, MOST_CORNERS = 6 };
enum { PIXELS = 40 }; /* to a unit, in the coordinates of SVG */
enum shape_kind { SHAPE_POLYGON, SHAPE_LINE, SHAPE_CIRCLE, SHAPE_MATHS, SHAPE_WORDS };

struct shape {
    enum shape_kind kind;
    size_t point_count;
    struct point points[MOST_CORNERS]; /* a circle or a text has one, its centre */
    double size;                       /* a circle's radius, or a text's em */
    int32_t fill, stroke;              /* 0xRRGGBB or NO_PAINT */
    double thickness;
    char *text;
};

/* One panel. */
struct drawing {
    double width, height;
    size_t shape_count;
    struct shape *shapes;  /* from the bottom up, but all texts go above all else */
    struct point *centres; /* of its spots */
};

/* The panels are drawn apart, so that each format can flow them to the width that it has. */
struct figure {
    size_t panel_count;
    struct drawing *panels;
    double smallest_text;
    bool is_crowded; /* it has so many panels that they are best shown small */
    char *key;       /* what its signs mean */
};

void draw_figure(struct figure *figure, const struct scene *scene);
void figure_clear(struct figure *figure);

static inline bool shape_is_text(const struct shape *shape)
{
    return shape->kind >= SHAPE_MATHS;
}

/* The pixels to a unit that leave a figure's text legible, and those at which it looks best. */
double least_pixels(const struct figure *figure);
double best_pixels(const struct figure *figure);

/* An <svg> element for a drawing, shown at so many pixels to the unit. Its labels are the group of
 * class `labels`. */
void print_svg(FILE *out, const struct drawing *drawing, double pixels, const char *attributes);

#endif
