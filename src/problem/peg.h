/* The strict form of a .peg file, which has only keywords, what belongs under them, and comments.
 * Nothing is guessed here: src/import/ brings other text into this form. */
#ifndef PAGODA_PROBLEM_PEG_H
#define PAGODA_PROBLEM_PEG_H

#include "problem/options.h"
#include "problem/places.h"
#include "problem/source.h"

/* May change the text of the lines. Clear the problem whether or not this fails. */
bool peg_read(struct problem *problem, struct lines lines, const struct problem_options *options,
              struct fault *fault);

/* A file that reads as this problem, with this scheme of names or with none. A grid of several
 * layers, which has no picture, becomes a board of lines. */
void peg_write(FILE *out, const struct problem *problem, enum naming naming);

/* An army's coordinates times these coefficients and the sign, and a constant: "row - 2 * x3". */
void write_linear(FILE *out, size_t dimension, const int64_t *coefficients, int64_t sign,
                  int64_t constant);
struct label axis_label(size_t dimension, size_t axis);

/* "edges", "triples" or else "lines". */
const char *graph_kind_name(enum board_kind kind);

/* A line of a keyword and vectors, which a certificate has too. */
void write_vectors(FILE *out, const char *keyword, const struct set *vectors);

#endif
