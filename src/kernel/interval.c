/* Sums of golden weights in floating point, rounded outward. */
#include "kernel/golden.h"

/* Within the stated limits, two sides that differ do so by more than this precision can lose.
 * doc/rules.md has the estimate. */
enum { DECISIVE_BITS = 32768 };

/* An upper bound on the weight beyond the radius, divided by r^(radius + 1). A shell has at most
 * 2D (2d + 1)^(D - 1) cells, and from one shell to the next that bound grows less and less. */
static void bound_tail(mpfr_t tail, const mpfr_t r_above, int64_t radius, size_t dimension)
{
    const unsigned long side = 2 * (unsigned long)radius + 3;
    mpfr_t gap;
    mpfr_init2(gap, mpfr_get_prec(tail));
    mpfr_set_ui(gap, side + 2, MPFR_RNDU);
    mpfr_div_ui(gap, gap, side, MPFR_RNDU);
    mpfr_pow_ui(gap, gap, dimension - 1, MPFR_RNDU);
    mpfr_mul(gap, gap, r_above, MPFR_RNDU);
    mpfr_ui_sub(gap, 1, gap, MPFR_RNDD);
    mpfr_ui_pow_ui(tail, side, dimension - 1, MPFR_RNDU);
    mpfr_mul_ui(tail, tail, 2 * dimension, MPFR_RNDU);
    if (mpfr_sgn(gap) > 0)
        mpfr_div(tail, tail, gap, MPFR_RNDU);
    else
        mpfr_set_inf(tail, 1);
    mpfr_clear(gap);
}

static void set_r(mpfr_t r, mpfr_rnd_t rounding)
{
    mpfr_sqrt_ui(r, 5, rounding);
    mpfr_sub_ui(r, r, 1, rounding);
    mpfr_div_ui(r, r, 2, rounding);
}

/* Every operand is positive, so rounding each step one way rounds the sum that way. */
void shells_total(mpfr_t total, const struct shells *shells, size_t dimension, mpfr_rnd_t rounding)
{
    mpfr_t r;
    mpfr_init2(r, mpfr_get_prec(total));
    set_r(r, rounding);
    mpfr_set_zero(total, 1);
    if (rounding == MPFR_RNDU)
        bound_tail(total, r, shells->radius, dimension);
    for (int64_t d = shells->radius; d >= 0; d--) {
        mpfr_mul(total, total, r, rounding);
        mpfr_add_z(total, total, shells->count[d], rounding);
    }
    mpfr_clear(r);
}

void golden_targets_below(mpfr_t total, const struct golden *golden, const struct set *targets)
{
    mpfr_t r, power;
    mpfr_inits2(mpfr_get_prec(total), r, power, (mpfr_ptr)NULL);
    set_r(r, MPFR_RNDD);
    mpfr_set_zero(total, 1);
    for (size_t i = 0; i < targets->count; i++) {
        const int64_t distance =
            lattice_distance(golden->metric, targets->width, golden->centre, set_key(targets, i));
        if (distance <= MAX_RADIUS) {
            mpfr_pow_si(power, r, distance, MPFR_RNDD);
            mpfr_add(total, total, power, MPFR_RNDD);
        }
    }
    mpfr_clears(r, power, (mpfr_ptr)NULL);
}

static bool falls_short_at(mpfr_prec_t precision, const struct shells *shells,
                           const struct golden *golden, const struct set *targets)
{
    mpfr_t army, goal;
    mpfr_inits2(precision, army, goal, (mpfr_ptr)NULL);
    shells_total(army, shells, targets->width, MPFR_RNDU);
    golden_targets_below(goal, golden, targets);
    const bool falls_short = mpfr_less_p(army, goal); /* false of NaN */
    mpfr_clears(army, goal, (mpfr_ptr)NULL);
    return falls_short;
}

mpfr_prec_t shells_deciding_precision(const struct shells *shells, const struct golden *golden,
                                      const struct set *targets, const struct limits *limits,
                                      struct fault *fault)
{
    mpfr_prec_t precision = golden->precision;
    while (!falls_short_at(precision, shells, golden, targets)) {
        if (precision >= DECISIVE_BITS)
            return fail(fault, FAULT_WRONG, "the army is not shown to weigh less than the targets");
        if (!in_time(limits, fault))
            return 0;
        precision = 2 * precision < DECISIVE_BITS ? 2 * precision : DECISIVE_BITS;
    }
    return precision;
}
