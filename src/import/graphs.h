/* Graphs as programs and spreadsheets write them, into lines of the strict form. */
#ifndef PAGODA_IMPORT_GRAPHS_H
#define PAGODA_IMPORT_GRAPHS_H

#include "import/picture.h"

/* Each may change the block. A matrix may have titles, which are added to `passed`. */
bool import_edges(struct lines *peg, struct lines block, struct fault *fault);
bool import_adjacency(struct lines *peg, struct lines *passed, struct lines block,
                      struct fault *fault);

/* Each refuses what could as well be a graph as a picture. The first takes rows, and the second
 * their symbols. */
bool check_not_edges(struct lines rows, struct fault *fault);
bool check_not_adjacency(const struct sheet *tokens, const struct symbols *symbols,
                         struct fault *fault);

#endif
