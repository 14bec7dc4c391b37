/* Takes the jumps that leave no choice off both ends of a task. The state equation forgets that
 * they must be made, so every weighting is stronger on what is left. */
#ifndef PAGODA_BOARD_REFUTE_FORCED_H
#define PAGODA_BOARD_REFUTE_FORCED_H

#include "kernel/play.h"

struct forced {
    struct task task;        /* what is left, which is not void */
    struct play first, last; /* each from its end of the play inwards */
    char *splits;            /* the lines that lead to it in a refutation */
};

/* The task is not void. */
void forced_init(struct forced *forced, const struct task *task);
void forced_clear(struct forced *forced);

/* These turn a play or a refutation of what is left into one of the whole task. The old refutation
 * is freed. */
void forced_play(const struct forced *forced, struct play *play);
char *forced_refutation(const struct forced *forced, char *refutation);

#endif
