/* A board that is no grid, from its rows of holes. */
#ifndef PAGODA_PROBLEM_GRAPH_H
#define PAGODA_PROBLEM_GRAPH_H

#include "problem/sections.h"

/* Each row is an edge or a line, as `kind` says. If the file lists its `holes`, the rows may name
 * no others. Clear the board whether or not this fails. */
bool graph_parse(struct board *board, enum board_kind kind, const struct section *holes,
                 struct lines rows, struct fault *fault);

#endif
