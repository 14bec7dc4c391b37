/* A board that is no grid, from its rows of holes. */
#ifndef PAGODA_PROBLEM_GRAPH_H
#define PAGODA_PROBLEM_GRAPH_H

#include "problem/source.h"

/* Each row is an edge or a line, as `kind` says. Clear the board whether or not this fails. */
bool graph_parse(struct board *board, enum board_kind kind, struct lines rows, struct fault *fault);

#endif
