/* A document in each format. */
#ifndef PAGODA_SHOW_RENDER_RENDER_H
#define PAGODA_SHOW_RENDER_RENDER_H

#include "show/render/document.h"
#include "show/render/drawing.h"

typedef void renderer(FILE *out, const struct document *document);

renderer render_text, render_svg, render_html, render_latex;

/* The blocks from `first` up to `end`, as text. Every line is indented, so that no name can pass
 * for a verdict. */
void print_blocks(FILE *out, const struct document *document, size_t first, size_t end);

/* Said under a title, which anyone can write into a certificate. */
#define TITLE_CAVEAT "The title is only a label, and is not checked."

enum { MOST_PAGE_SPOTS = 20000 };
enum { MOST_LATEX_SPOTS = 2500 }; /* more would fill the memory of pdflatex */
enum { PIXELS = 40 };             /* to a unit of a drawing, in the coordinates of its SVG */

/* The pixels to a unit that leave a figure's text legible, and those at which it looks best. */
double least_pixels(const struct figure *figure);
double best_pixels(const struct figure *figure);

/* An <svg> element for a drawing, shown at so many pixels to the unit. Its labels are the group of
 * class `labels`. */
void print_svg(FILE *out, const struct drawing *drawing, double pixels, const char *attributes);

enum { MOST_TABLE_COLUMNS = 17 };

/* The width of each column of a table as plain text, and 0 for those that it lacks. */
void table_widths(const char *table, size_t *widths);

/* Calls `put` with each cell of a table in turn, as marked text. */
struct table_cell {
    const char *text;
    size_t row, column;
    bool ends_row;
};
void each_table_cell(const char *table, void (*put)(void *context, struct table_cell cell),
                     void *context);

#endif
