/* Which jumps keep a game winnable. */
#ifndef PAGODA_SOLVE_HINT_H
#define PAGODA_SOLVE_HINT_H

#include "proof/answer.h"

/* A jump wins if the kernel has replayed a solution that begins with it. It loses if the kernel has
 * accepted a refutation of the position after it, of a mirror image of that, or of the start. */
struct hint {
    struct jump jump;
    bool is_undone;
    enum verdict verdict;
    struct play solution; /* if it wins */
};

/* One for each jump that can be first, in the board's order. */
struct hints {
    size_t count;
    struct hint *at;
};

/* The problem must be a board. */
void hints_find(struct hints *hints, const struct problem *problem, const struct effort *effort);
void hints_clear(struct hints *hints);

#endif
