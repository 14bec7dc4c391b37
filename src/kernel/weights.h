/* A weight in Z[phi] for each place, and zero on all but finitely many. */
#ifndef PAGODA_KERNEL_WEIGHTS_H
#define PAGODA_KERNEL_WEIGHTS_H

#include "kernel/shelf.h"
#include "kernel/task.h"

struct weights {
    struct set places;
    struct zphi *values; /* for each of the places */
    struct zphi zero;

    /* A listed cell stands for its images under permutations and changes of sign of the
     * coordinates from this axis on. At the width or beyond, each stands for itself. */
    size_t fold;
};

void weights_init(struct weights *weights, const struct problem *problem);
void weights_clear(struct weights *weights);

/* The weight of a place that has none yet, for the caller to set; NULL if it has one. */
struct zphi *weights_add(struct weights *weights, const int64_t *place);

const struct zphi *weights_at(const struct weights *weights, const int64_t *place);

/* The one cell that is listed for all its images: from `fold` on, descending and not negative. */
void fold_cell(const int64_t *cell, size_t dimension, size_t fold, int64_t *folded);

/* The number of images of a listed cell. */
void fold_images(mpz_t count, const int64_t *folded, size_t dimension, size_t fold);

/* Into initialised weights: rows of weights; or a whole weighting, with `keep`, `reuse` and
 * `fold`. */
bool read_weights(struct reader *in, const struct problem *problem, struct weights *weights);
bool read_weighting(struct reader *in, const struct problem *problem, struct shelf *shelf,
                    struct weights *weights);

/* Copies a board's weights to `values`, one for each hole, if all are integers in the range. */
bool weights_to_integers(const struct weights *weights, const struct board *board,
                         struct range allowed, int64_t *values, struct fault *fault);

/* What a jump adds to the total. */
void weights_gain(struct zphi *gain, const struct weights *weights, const int64_t *jump);

/* The weight of the start, or of the whole army. */
void weights_start(struct zphi *total, const struct weights *weights, const struct task *task);

/* The weight of the lightest goal position, or of the targets. The goal must have a position. */
void weights_goal(struct zphi *total, const struct weights *weights, const struct task *task);

#endif
