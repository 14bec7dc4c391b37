/* A problem as a person posed it: what the kernel needs, and what only a report does. */
#ifndef PAGODA_PROBLEM_PUZZLE_H
#define PAGODA_PROBLEM_PUZZLE_H

#include "problem/places.h"
#include "problem/source.h"

/* Starts as all zeros. It may be moved by assignment. */
struct puzzle {
    struct problem problem; /* its holes have the names that certificates use */

    const char *source;   /* the name or the path that was given, which it does not own */
    size_t level, line;   /* in a pack: its number from 1, and where it begins; or else 0 */
    char *title;          /* or NULL */
    struct lines ignored; /* the titles and captions that were passed over */

    const char *doubt;  /* why the user may mean another hole by a name, or NULL */
    bool counts_upward; /* the labels of its picture's rows do */
    enum naming naming;
    struct set names; /* of the holes under that scheme, unless it is a1 */
};

void puzzle_clear(struct puzzle *puzzle);

/* Refuses, for one who is about to read the name of a hole, if there is a doubt. */
bool puzzle_names_are_clear(const struct puzzle *puzzle, struct fault *fault);

/* For a scheme that fits its board. */
void puzzle_rename(struct puzzle *puzzle, enum naming naming);

/* The problem with the user's names for its holes, for printing and never for a certificate. It
 * shares the puzzle's memory, and is not cleared. */
struct problem puzzle_shown(const struct puzzle *puzzle);

#endif
