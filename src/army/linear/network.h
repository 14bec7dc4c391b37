/* The part of an army's lattice that a linear program has needed so far, numbered.
 *
 * A cell is open once the jumps that land on it are listed. Only an open cell may carry weight, and
 * the others supply pegs freely, so a bound found here holds on the whole lattice. */
#ifndef PAGODA_ARMY_LINEAR_NETWORK_H
#define PAGODA_ARMY_LINEAR_NETWORK_H

#include "kernel/task.h"

#include <pthread.h>
#include <stdatomic.h>

#define NOT_LISTED UINT32_MAX

struct cell {
    double supply;       /* its soldiers less its targets, summed over its images */
    uint32_t first, end; /* the jumps that land on it, once it is open */
    atomic_bool is_open;
};

/* Any thread may open cells, and read `cells` and `jumps`, which never move. Everything else needs
 * the network to be at rest. */
struct network {
    const struct task *task;
    size_t fold;   /* as for weights: one cell stands for all its images */
    size_t memory; /* for the coordinates */

    struct set places; /* each cell's coordinates; the targets come first */
    struct cell *cells;
    struct jump *jumps;
    _Atomic uint32_t cell_count, jump_count;
    pthread_mutex_t lock;
};

/* The task's targets must be zero from the axis `fold` on. */
void network_init(struct network *network, const struct task *task, size_t fold, size_t memory);
void network_clear(struct network *network);

/* False if the network is full. */
bool network_open(struct network *network, uint32_t cell);

/* Without a fold: from three cells' coordinates to a jump's number, or NOT_LISTED if the network
 * is full; and back. */
uint32_t network_find_jump(struct network *network, const int64_t *places);
void network_jump_places(const struct network *network, uint32_t jump, int64_t *places);

/* The weight of an open cell. A basis also lists its jumps here, as many as there are cells. */
struct dual {
    uint32_t cell, jump;
    double weight;
};

/* What a jump adds to the total, given a weight for each cell. */
static inline double jump_gain_real(const double *weights, struct jump jump)
{
    return weights[jump.to] - weights[jump.from] - weights[jump.over];
}

/* Makes a jump this many times, given the pegs on each cell. */
static inline void jump_apply(double *pegs, struct jump jump, double times)
{
    pegs[jump.to] += times;
    pegs[jump.from] -= times;
    pegs[jump.over] -= times;
}

/* How often some of a network's jumps are made. Starts as all zeros. */
struct assumptions {
    size_t count;
    struct assumption {
        uint32_t jump;
        struct range times;
    } * list;
};

/* Narrows any earlier assumption on the same jump. */
void assumptions_add(struct assumptions *assumptions, struct assumption assumption);
void assumptions_copy(struct assumptions *copy, const struct assumptions *assumptions);
struct range assumptions_on(const struct assumptions *assumptions, uint32_t jump);
bool assumptions_imply(const struct assumptions *assumptions, const struct assumptions *others);

#endif
