/* Marked text: prose, in which two control bytes open and close mathematics and names. No hole's
 * name holds a control byte, so a user's text can never be taken for markup.
 *
 * Mathematics is written as it would be typed: 2 * r^3 <= phi, omega^2, r^(d + 1), 0.618... */
#ifndef PAGODA_SHOW_RENDER_MARKUP_H
#define PAGODA_SHOW_RENDER_MARKUP_H

#include <stdio.h>

enum { MATHS_TOGGLE = '\1', NAME_TOGGLE = '\2' };

enum dialect { DIALECT_TEXT, DIALECT_HTML, DIALECT_SVG, DIALECT_LATEX };

void print_marked(FILE *out, enum dialect dialect, const char *marked);

/* The same as a new string, which the caller frees. */
char *marked_in(enum dialect dialect, const char *marked);

/* Text that is all mathematics, and text that is all a user's. */
void print_maths(FILE *out, enum dialect dialect, const char *maths);
void print_escaped(FILE *out, enum dialect dialect, const char *text);

#endif
