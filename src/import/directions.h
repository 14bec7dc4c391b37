/* A jump that is given by where it starts and which way it goes, as in "b4 right" or "4,2 R". */
#ifndef PAGODA_IMPORT_DIRECTIONS_H
#define PAGODA_IMPORT_DIRECTIONS_H

#include "problem/words.h"

/* As the board is shown: -1, 0 or 1 each. */
struct heading {
    int down, right;
};

/* Passes a word such as up, down-left, north, R or SE, or an arrow. */
bool take_heading(const char **at, struct heading *heading);

/* The place on which a jump from `from` that way lands. */
bool heading_landing(const struct problem *problem, const int64_t *from, struct heading heading,
                     int64_t *to, struct fault *fault);

#endif
