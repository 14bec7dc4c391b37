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

struct drawing {
    double width, height;
    size_t shape_count;
    struct shape *shapes;  /* from the bottom up, but all texts go above all else */
    struct point *centres; /* of the scene's spots */
};

void draw_scene(struct drawing *drawing, const struct scene *scene);
void drawing_clear(struct drawing *drawing);

static inline bool shape_is_text(const struct shape *shape)
{
    return shape->kind >= SHAPE_MATHS;
}

/* What the discs, frames and lines in a drawing of this scene mean. The caller frees it. */
char *drawing_key(const struct scene *scene);

#endif
