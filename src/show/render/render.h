/* A document in each format. */
#ifndef PAGODA_SHOW_RENDER_RENDER_H
#define PAGODA_SHOW_RENDER_RENDER_H

#include "proof/answer.h"
#include "show/render/document.h"
#include "show/render/drawing.h"

/* `answer` is the one that the document tells of. */
typedef void renderer(FILE *out, const struct document *document, const struct answer *answer);

renderer render_text, render_svg, render_html, render_latex;

/* The blocks from `first` up to `end`, as text. Every line is indented, so that no name can pass
 * for a verdict. */
void print_blocks(FILE *out, const struct document *document, size_t first, size_t end);

enum { MOST_LATEX_SPOTS = 2500 }; /* more would fill the memory of pdflatex */
enum { PIXELS = 40 };             /* to a unit of a drawing */

/* An <svg> element of its own for a drawing. Its labels are the group of class `labels`. */
void print_svg(FILE *out, const struct drawing *drawing);

enum { MOST_TABLE_COLUMNS = 8 };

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
