/* Counts positions without listing them, where a board is thin enough for decision diagrams. */
#ifndef PAGODA_BOARD_COUNT_DIAGRAMS_H
#define PAGODA_BOARD_COUNT_DIAGRAMS_H

#include "board/count/count.h"

/* Fills in the reachable and the winning positions of rows that are all unknown, as far as that is
 * quick. The task's goal positions are all that count. */
void count_by_diagrams(struct counts *counts, const struct task *task, const struct effort *effort);

#endif
