/* Holes, cells and directions, as people name them. */
#ifndef PAGODA_PROBLEM_PLACES_H
#define PAGODA_PROBLEM_PLACES_H

#include "problem/naming.h"
#include "problem/words.h"

/* Passes the longest name of a hole that is there, or `centre`. Names such as d4 stay good in a
 * scheme of numbers. */
bool take_hole(const char **at, const struct board *board, enum naming naming, uint32_t *hole);

/* Each of these passes what it reads, or sets the fault. A cell is `(1, -2)`, `[1, -2]` or `1,-2`;
 * a place is a hole or a cell, whichever the problem has. */
bool parse_cell(const char **at, size_t dimension, int64_t *cell, struct fault *fault);
bool parse_place(const char **at, const struct problem *problem, enum naming naming, int64_t *place,
                 struct fault *fault);

/* Gives this mark to each of the holes that `text` lists. There must be at least one. */
bool parse_holes(const char *text, const struct board *board, enum naming naming, char *marks,
                 char mark, struct fault *fault);

/* A family of jumps, by its name or another that it goes by. */
bool take_lattice(const char **at, enum lattice *lattice);
bool parse_lattice(const char *text, enum lattice *lattice, struct fault *fault);

#endif
