/* Move lists, as people and programs write them. */
#ifndef PAGODA_IMPORT_MOVES_H
#define PAGODA_IMPORT_MOVES_H

#include "kernel/play.h"
#include "problem/puzzle.h"

enum { MAX_LISTED_JUMPS = 1 << 18 };

/* Reads d2-d4, f3-d3-b3 or (-1,0)-(1,0), and the other forms in doc/problems.md. The jumps need not
 * be legal: where none joins two places, the first stands for the place between them too. Where the
 * vacancy is the player's choice, it is where the first jump lands. Clear the play whether or not
 * this fails. */
bool moves_parse(struct play *play, const struct puzzle *puzzle, enum naming naming,
                 const char *bytes, size_t size, struct fault *fault);

/* The same where no scheme of names was given. A list in numbers is read by the scheme that makes
 * each entry a jump of the board. If several do, they must give the same result, or if `exactly`
 * the same jumps. */
bool moves_infer(struct play *play, const struct puzzle *puzzle, enum naming *naming, bool exactly,
                 const char *bytes, size_t size, struct fault *fault);

/* A direction, as the board is shown: -1, 0 or 1 each. */
struct heading {
    int down, right;
};

/* Passes a word such as up, down-left, north, R or SE, or an arrow. */
bool take_heading(const char **at, struct heading *heading);

/* The place on which a jump from `from` that way lands. */
bool heading_landing(const struct problem *problem, const int64_t *from, struct heading heading,
                     int64_t *to, struct fault *fault);

#endif
