/* A scene as shapes, which SVG and TikZ then only transcribe. The unit is the distance between
 * neighbouring holes, and y runs downwards. */
#ifndef PAGODA_SHOW_RENDER_DRAWING_H
#define PAGODA_SHOW_RENDER_DRAWING_H

#include "show/render/graph_layout.h"
#include "show/render/scene.h"

enum { NO_PAINT = -1, MOST_CORNERS = 6 };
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

#endif
