/* Boards that are no grids. */
#ifndef PAGODA_PROBLEM_GRAPH_H
#define PAGODA_PROBLEM_GRAPH_H

#include "problem/options.h"
#include "problem/sections.h"

/* Each row is an edge or a line, as `kind` says. If the file lists its `holes`, the rows may name
 * no others. Clear the board whether or not this fails. */
bool graph_parse(struct board *board, enum board_kind kind, const struct section *holes,
                 struct lines rows, struct fault *fault);

/* From a line of graph6 or sparse6. The holes are named from 0. Clear the problem whether or not
 * this fails. */
bool graph6_read(struct problem *problem, const char *line, const struct problem_options *options,
                 struct fault *fault);

#endif
