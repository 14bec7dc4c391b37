/* As much of an endless ground as a linear programme has needed so far, numbered.
 *
 * A cell is open once the jumps that land on it are listed. Only an open cell may carry weight, and
 * the others supply pegs freely, so a bound found here holds on the whole ground. */
#ifndef PAGODA_LP_NETWORK_H
#define PAGODA_LP_NETWORK_H

#include "kernel/board.h"

#include <stdatomic.h>

struct cell {
    double supply;       /* the pegs that it starts with, less those that it must end with */
    uint32_t first, end; /* the jumps that land on it, once it is open */
    atomic_bool is_open;
};

/* Any thread may open cells, and read `cells` and `jumps`, which never move. */
struct network {
    struct cell *cells;
    struct jump *jumps;
    _Atomic uint32_t cell_count, jump_count;
    bool (*open)(struct network *network, uint32_t cell); /* false if the network is full */
};

/* Makes a jump this many times, given the pegs on each cell. */
static inline void jump_apply(double *pegs, struct jump jump, double times)
{
    pegs[jump.to] += times;
    pegs[jump.from] -= times;
    pegs[jump.over] -= times;
}

#endif
