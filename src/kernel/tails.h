/* Weights with geometric tails: a table on a box, and beyond each side a fixed ratio for each step.
 * A cell of the box stands for its block: the cells to which it is the nearest of the box. */
#ifndef PAGODA_KERNEL_TAILS_H
#define PAGODA_KERNEL_TAILS_H

#include "kernel/weights.h"

/* A step along an axis loses r^fall of the weight, or nothing if the axis is LEVEL. The series then
 * sums to phi^fall, and so stays in Z[phi]. */
enum { LEVEL = 0, GOLDEN_FALL = 2 };

struct tails {
    size_t dimension;
    struct range sides[MAX_DIMENSION];
    int64_t falls[MAX_DIMENSION];
    struct weights table;
};

/* With level axes from 0 to 0, and no weights. */
void tails_init(struct tails *tails, const struct problem *problem);
void tails_clear(struct tails *tails);

/* The `axis` lines, and then the rows. */
bool read_axes(struct reader *in, const struct army *army, struct tails *tails);
bool read_table(struct reader *in, const struct problem *problem, struct tails *tails);

/* Counts a cell through the box, widened by `margin` on each side. False after the last. */
void tails_first(const struct tails *tails, int64_t margin, int64_t *cell);
bool tails_next(const struct tails *tails, int64_t margin, int64_t *cell);

/* Gives the nearest cell of the box, and what its weight is multiplied by. */
void tails_nearest(const struct tails *tails, const int64_t *cell, int64_t *nearest,
                   struct zphi *factor);

/* Fills `jump` with the three cells of the jump over a cell by step number `step`. False only if
 * no jump through the same three blocks is on the ground. */
bool tails_jump_over(const struct tails *tails, const struct army *army, const int64_t *over,
                     size_t step, int64_t *jump);

/* False only if the block of this cell of the box has no soldier. */
bool tails_is_manned(const struct tails *tails, const struct army *army, const int64_t *cell);

/* Whether a cell of the box lies on a side, so that its block is endless. */
bool tails_on_rim(const struct tails *tails, const int64_t *cell);

/* The weight of a block whose cell weighs 1; false if that is infinite. */
bool tails_block(const struct tails *tails, const int64_t *cell, struct zphi *sum);

/* What a jump over a cell of the box, or next to it, adds to the total. */
void tails_gain(struct zphi *gain, const struct tails *tails, const int64_t *jump);

/* The weight of all manned blocks, and whether an endless one adds to it. False if it is infinite.
 */
bool tails_total(struct zphi *total, bool *is_endless, const struct tails *tails,
                 const struct army *army, const struct limits *limits, struct fault *fault);

#endif
