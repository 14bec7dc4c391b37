/* The cells within some number of steps of an army's targets, folded by its symmetry. */
#ifndef PAGODA_ARMY_LINEAR_WINDOW_H
#define PAGODA_ARMY_LINEAR_WINDOW_H

#include "army/linear/ground.h"
#include "lp/model.h"

/* The window is the open cells of the network: those at a distance below `shells`. */
struct lp_window {
    struct ground ground;
    uint32_t shells;
    uint32_t *distance; /* of each cell: at most 1 more over a jump, and 2 more where it starts */
    uint32_t measured;  /* cells that have a distance */
};

void window_init(struct lp_window *window, const struct task *task, size_t memory);
void window_clear(struct lp_window *window);

/* Opens one more shell. False if there is no room or no time. */
bool window_widen(struct lp_window *window, const struct effort *effort);

/* Whether there is nothing beyond it. */
bool window_is_whole(const struct lp_window *window);

/* A weight for each open cell, in a basis that the caller frees: from a weight for every cell, or
 * else the Fibonacci numbers less one, which are the heaviest that let no jump gain more than 1. */
struct basis *window_duals(const struct lp_window *window, const double *weights);
struct basis *window_fibonacci(const struct lp_window *window);

/* Marks the jumps that lead straight inward, from cells that soldiers can reach by such jumps. The
 * caller frees the array. */
bool *window_inward_jumps(const struct lp_window *window);

#endif
