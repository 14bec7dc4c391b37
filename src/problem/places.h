/* Holes, cells and families of jumps, as people name them. */
#ifndef PAGODA_PROBLEM_PLACES_H
#define PAGODA_PROBLEM_PLACES_H

#include "problem/words.h"

/* The schemes for the holes of a grid. Certificates know only the first. */
enum naming {
    NAMING_A1,     /* d4, as in a spreadsheet; on a graph, the holes' own names */
    NAMING_CHESS,  /* d4, with row 1 at the bottom */
    NAMING_FROM_1, /* 17, in reading order */
    NAMING_FROM_0,
    NAMING_XY,   /* 44: column, then row */
    NAMING_RC_1, /* 4,4: row, then column */
    NAMING_RC_0,
};
enum { NAMING_COUNT = NAMING_RC_0 + 1 };

extern const char *const naming_names[NAMING_COUNT];

/* From the text of --names, which may be NULL. Refuses a scheme that cannot name these holes. */
bool naming_choose(enum naming *naming, const char *text, const struct problem *problem,
                   struct fault *fault);

struct label hole_label(const struct board *board, enum naming naming, uint32_t hole);

/* Passes a name of a scheme other than a1. A pair may be in brackets, as in (4, 4). */
bool take_renamed_hole(const char **at, const struct board *board, enum naming naming,
                       uint32_t *hole);

/* What the scheme calls a row or a column of a grid, counted from 0 at the top left. Empty where
 * the holes are simply numbered. */
struct label row_label(const struct board *board, enum naming naming, uint32_t row);
struct label column_label(enum naming naming, uint32_t column);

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
