/* A picture's legend, such as "o = peg". */
#ifndef PAGODA_PROBLEM_LEGEND_H
#define PAGODA_PROBLEM_LEGEND_H

#include "problem/symbols.h"

/* The symbol that a legend among the lines gives for a peg, or SYMBOL_BLANK. */
uint8_t legend_peg(const struct symbols *symbols, struct lines lines);

#endif
