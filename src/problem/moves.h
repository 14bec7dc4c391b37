/* Move lists, as people and programs write them. */
#ifndef PAGODA_PROBLEM_MOVES_H
#define PAGODA_PROBLEM_MOVES_H

#include "kernel/play.h"

enum { MAX_LISTED_JUMPS = 1 << 18 };

/* Reads d2-d4, f3-d3-b3 or (-1,0)-(1,0), and the other forms in doc/problems.md. The jumps need not
 * be legal: where none joins two places, the first stands for the place between them too. Clear
 * the play whether or not this fails. */
bool moves_parse(struct play *play, const struct problem *problem, const char *bytes, size_t size,
                 struct fault *fault);

#endif
