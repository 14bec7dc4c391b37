/* The table of a board's vacancies and finishes. */
#ifndef PAGODA_SHOW_REPORT_BOARD_TABLE_H
#define PAGODA_SHOW_REPORT_BOARD_TABLE_H

#include "problem/puzzle.h"
#include "solve/table.h"

/* One grid of all pairs if that fits the page, and otherwise the board once for each vacancy up to
 * symmetry. */
void print_table(FILE *out, const struct puzzle *puzzle, const struct table *table);

/* An object for each pair, of which the first says how the board was read. With `saved`, each names
 * the file of its class's certificate. */
void print_table_json(FILE *out, const struct puzzle *puzzle, const struct table *table,
                      bool saved);

#endif
