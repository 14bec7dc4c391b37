/* Positions and plays out of a diagram's sets. */
#ifndef PAGODA_BOARD_DIAGRAM_WITNESS_H
#define PAGODA_BOARD_DIAGRAM_WITNESS_H

#include "board/diagram/forest.h"
#include "kernel/play.h"

/* Fills in a position of the set that fits the marks and has the fewest pegs. There must be one. */
void diagram_sparsest(const struct diagram *diagram, uint32_t set, const char *marks,
                      char *position);

/* Takes back one of the forest's events after another, as long as that leaves the position in the
 * set, but `most` at most. Appends their jumps. */
void forest_retrace(const struct forest *forest, uint32_t set, char *position, size_t most,
                    struct play *play);

#endif
