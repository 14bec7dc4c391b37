#include "kernel/tails.h"

#include <stdlib.h>

void tails_init(struct tails *tails, const struct problem *problem)
{
    *tails = (struct tails){.dimension = problem->army.dimension};
    weights_init(&tails->table, problem);
}

void tails_clear(struct tails *tails)
{
    weights_clear(&tails->table);
}

static int64_t clamp(struct range side, int64_t x)
{
    return x < side.low ? side.low : x > side.high ? side.high : x;
}

bool read_axes(struct reader *in, const struct army *army, struct tails *tails)
{
    int64_t jumps = (int64_t)army->steps.count;
    for (size_t axis = 0; axis < tails->dimension; axis++) {
        struct range *side = &tails->sides[axis];
        if (!read_keyword(in, "axis") ||
            !read_integer(in, "a low end", -MAX_COORDINATE, MAX_COORDINATE, &side->low) ||
            !read_integer(in, "a high end", side->low, MAX_COORDINATE, &side->high) ||
            (reader_more(in) &&
             !read_integer(in, "a fall", GOLDEN_FALL, MAX_FALL, &tails->falls[axis])))
            return false;
        jumps *= side->high - side->low + 3;
        if (jumps > MAX_BOX_JUMPS)
            return refuse(in, FAULT_MALFORMED, "a box has a limit of %d jumps", MAX_BOX_JUMPS);
        if (!read_line_end(in))
            return false;
    }
    return true;
}

bool read_table(struct reader *in, const struct problem *problem, struct tails *tails)
{
    if (!read_weights(in, problem, &tails->table))
        return false;
    for (size_t i = 0; i < tails->table.places.count; i++) {
        const int64_t *cell = set_key(&tails->table.places, i);
        for (size_t axis = 0; axis < tails->dimension; axis++)
            if (clamp(tails->sides[axis], cell[axis]) != cell[axis])
                return fail(in->fault, FAULT_MALFORMED, "%s is outside the box",
                            place_label(problem, cell).text);
    }
    return true;
}

void tails_first(const struct tails *tails, int64_t margin, int64_t *cell)
{
    for (size_t axis = 0; axis < tails->dimension; axis++)
        cell[axis] = tails->sides[axis].low - margin;
}

bool tails_next(const struct tails *tails, int64_t margin, int64_t *cell)
{
    for (size_t axis = tails->dimension; axis-- > 0; cell[axis] = tails->sides[axis].low - margin)
        if (cell[axis]++ < tails->sides[axis].high + margin)
            return true;
    return false;
}

void tails_nearest(const struct tails *tails, const int64_t *cell, int64_t *nearest,
                   struct zphi *factor)
{
    struct zphi loss;
    zphi_init(&loss);
    zphi_set_si(factor, 1, 0);
    for (size_t axis = 0; axis < tails->dimension; axis++) {
        nearest[axis] = clamp(tails->sides[axis], cell[axis]);
        for (int64_t i = labs(cell[axis] - nearest[axis]); i > 0 && tails->falls[axis]; i--) {
            zphi_set_r_power(&loss, tails->falls[axis]);
            zphi_mul(&loss, &loss, factor);
            zphi_sub(factor, factor, &loss);
        }
    }
    zphi_clear(&loss);
}

/* Whether some cell of the block that this cell lies in meets the inequality. */
static bool can_meet(const struct tails *tails, const int64_t *inequality, const int64_t *cell)
{
    int64_t sum = 0;
    for (size_t axis = 0; axis < tails->dimension; axis++) {
        const struct range side = tails->sides[axis];
        const int64_t x = clamp(side, cell[axis]);
        if ((x == side.low && inequality[axis] > 0) || (x == side.high && inequality[axis] < 0))
            return true;
        sum += inequality[axis] * x;
    }
    return sum <= inequality[tails->dimension];
}

static bool touches(const struct tails *tails, const struct region *region, const int64_t *cell)
{
    for (size_t i = 0; i < region->piece_count; i++) {
        const struct set *piece = &region->pieces[i];
        size_t met = 0;
        while (met < piece->count && can_meet(tails, set_key(piece, met), cell))
            met++;
        if (met == piece->count)
            return true;
    }
    return false;
}

bool tails_jump_over(const struct tails *tails, const struct army *army, const int64_t *over,
                     size_t step, int64_t *jump)
{
    for (int64_t times = -1; times <= 1; times++, jump += tails->dimension) {
        for (size_t axis = 0; axis < tails->dimension; axis++)
            jump[axis] = over[axis] + times * set_key(&army->steps, step)[axis];
        if (!touches(tails, &army->ground, jump))
            return false;
    }
    return true;
}

bool tails_is_manned(const struct tails *tails, const struct army *army, const int64_t *cell)
{
    return touches(tails, &army->soldiers, cell) && touches(tails, &army->ground, cell);
}

/* The directions along an axis in which a block has no end. */
static int64_t open_ends(const struct tails *tails, const int64_t *cell, size_t axis)
{
    return (cell[axis] == tails->sides[axis].low) + (cell[axis] == tails->sides[axis].high);
}

bool tails_on_rim(const struct tails *tails, const int64_t *cell)
{
    for (size_t axis = 0; axis < tails->dimension; axis++)
        if (open_ends(tails, cell, axis))
            return true;
    return false;
}

bool tails_block(const struct tails *tails, const int64_t *cell, struct zphi *sum)
{
    struct zphi beyond;
    zphi_init(&beyond);
    zphi_set_si(sum, 1, 0);
    bool is_finite = true;
    for (size_t axis = 0; axis < tails->dimension; axis++) {
        const int64_t ends = open_ends(tails, cell, axis);
        is_finite = is_finite && (!ends || tails->falls[axis] != LEVEL);
        zphi_set_r_power(&beyond, -tails->falls[axis]);
        zphi_mul(&beyond, &beyond, sum);
        zphi_sub(&beyond, &beyond, sum);
        zphi_addmul_si(sum, &beyond, ends);
    }
    zphi_clear(&beyond);
    return is_finite;
}

void tails_gain(struct zphi *gain, const struct tails *tails, const int64_t *jump)
{
    int64_t nearest[MAX_DIMENSION];
    struct zphi weight;
    zphi_init(&weight);
    zphi_set_si(gain, 0, 0);
    for (size_t i = 0; i < 3; i++) {
        tails_nearest(tails, jump + i * tails->dimension, nearest, &weight);
        zphi_mul(&weight, &weight, weights_at(&tails->table, nearest));
        zphi_addmul_si(gain, &weight, i == 2 ? 1 : -1);
    }
    zphi_clear(&weight);
}

bool tails_total(struct zphi *total, bool *is_endless, const struct tails *tails,
                 const struct army *army, const struct limits *limits, struct fault *fault)
{
    struct zphi block;
    zphi_init(&block);
    zphi_set_si(total, 0, 0);
    *is_endless = false;
    bool summed = true;
    for (size_t i = 0; summed && i < tails->table.places.count; i++) {
        const int64_t *cell = set_key(&tails->table.places, i);
        summed = in_time(limits, fault);
        if (zphi_sign(&tails->table.values[i]) == 0 || !tails_is_manned(tails, army, cell))
            continue;
        if (!tails_block(tails, cell, &block))
            summed =
                fail(fault, FAULT_WRONG, "the soldiers on a level tail may weigh infinitely much");
        zphi_mul(&block, &block, &tails->table.values[i]);
        zphi_add(total, total, &block);
        *is_endless |= tails_on_rim(tails, cell);
    }
    zphi_clear(&block);
    return summed;
}
