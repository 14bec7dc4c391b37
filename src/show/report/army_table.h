/* The table of an army's rows, or of a desert's sizes. */
#ifndef PAGODA_SHOW_REPORT_ARMY_TABLE_H
#define PAGODA_SHOW_REPORT_ARMY_TABLE_H

#include "problem/puzzle.h"
#include "solve/army_line.h"

#include <stdio.h>

/* `heading` is that of its lines. */
void print_army_heading(FILE *out, const char *heading);

/* For a line that has been weighed. */
void print_army_line(FILE *out, const struct army_line *line);
void print_army_line_json(FILE *out, const struct puzzle *puzzle, const struct army_line *line);

#endif
