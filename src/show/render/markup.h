/* Marked text: prose, in which two control bytes open and close mathematics and names. No hole's
 * name holds a control byte, so a user's text can never be taken for markup.
 *
 * Mathematics is written as it would be typed: 2 * r^3 <= phi, omega^2, r^(d + 1), 0.618... */
#ifndef PAGODA_SHOW_RENDER_MARKUP_H
#define PAGODA_SHOW_RENDER_MARKUP_H

#include <stdbool.h>
#include <stdio.h>

enum { MATHS_TOGGLE = '\1', NAME_TOGGLE = '\2' };
enum { TIE = '\3' }; /* print_wrapped prints it as a space, at which no line breaks */
enum { PAGE_COLUMNS = 79, MOST_TABLE_COLUMNS = 17 };

enum dialect { DIALECT_TEXT, DIALECT_HTML, DIALECT_SVG, DIALECT_LATEX };

void print_marked(FILE *out, enum dialect dialect, const char *marked);

/* The same as a new string, which the caller frees. */
char *marked_in(enum dialect dialect, const char *marked);

/* Text that is all mathematics, and text that is all a user's. */
void print_maths(FILE *out, enum dialect dialect, const char *maths);
void print_escaped(FILE *out, enum dialect dialect, const char *text);

/* Prints words as whole lines, each indented, breaking only at spaces. */
void print_wrapped(FILE *out, const char *words, size_t indent);

/* Goes through a table, which has tabs between its cells and a line feed after each row. Starts as
 * all zeros but for `rest`, and must be taken to the end. */
struct table_cell {
    const char *rest;
    char *text;                /* marked */
    size_t row, column, width; /* as plain text */
    bool ends_row;
};

bool next_table_cell(struct table_cell *cell);

/* Raises each width to that of the widest cell in its column. */
void measure_table(const char *table, size_t *widths);

#endif
