/* Hints, for a player and for a program. */
#ifndef PAGODA_SHOW_REPORT_HINT_H
#define PAGODA_SHOW_REPORT_HINT_H

#include "problem/puzzle.h"
#include "solve/hint.h"

void show_hints(FILE *out, const struct puzzle *puzzle, const struct hints *hints);

/* One object for each jump. */
void print_hints_json(FILE *out, const struct puzzle *puzzle, const struct hints *hints);

#endif
