#include "army/weights/total.h"

#include <math.h>
#include <string.h>

enum {
    FIRST_RADIUS = 6,
    LEAST_PRECISION = 64,
    MOST_PRECISION = 512, /* what is still unclear then is taken for a tie */
    TICKS_PER_SUM = 64,   /* of large numbers; a cell that is only counted takes one */
};

struct golden golden_about(const struct army *army, const int64_t *centre)
{
    /* Every step has length 1 in the last. */
    static const enum lattice metrics[LATTICE_COUNT] = {LATTICE_ORTHOGONAL, LATTICE_DIAGONAL,
                                                        LATTICE_TRIANGULAR, LATTICE_BOTH};
    struct golden golden = {0};
    for (size_t i = 0; i < LATTICE_COUNT; i++) {
        golden.metric = metrics[i];
        if (golden_fits(army, golden.metric))
            break;
    }
    memcpy(golden.centre, centre, army->dimension * sizeof *centre);
    return golden;
}

void weighing_init(struct weighing *weighing, const struct army *army, const int64_t *centre)
{
    *weighing = (struct weighing){.army = army, .golden = golden_about(army, centre)};
    zphi_init(&weighing->exact);
    mpfr_inits2(LEAST_PRECISION, weighing->low, weighing->high, (mpfr_ptr)NULL);
    mpfr_set_zero(weighing->low, 1);
    mpfr_set_inf(weighing->high, 1);
}

void weighing_clear(struct weighing *weighing)
{
    zphi_clear(&weighing->exact);
    mpfr_clears(weighing->low, weighing->high, (mpfr_ptr)NULL);
}

static bool weigh_box(struct weighing *weighing, const struct range *sides, int64_t *ticks,
                      const struct effort *effort)
{
    size_t dimension = weighing->army->dimension;
    struct limits limits = effort_limits(effort);
    struct fault fault;
    if (*ticks <= 0 || !golden_box_total(&weighing->exact, sides, dimension, &limits, &fault))
        return false;
    *ticks -= TICKS_PER_SUM * (int64_t)(2 * dimension + mpz_size(weighing->exact.phi));
    weighing->is_exact = true;
    for (size_t axis = 0; axis < dimension; axis++)
        weighing->is_infinite |= sides[axis].low == -UNBOUNDED || sides[axis].high == UNBOUNDED;
    return true;
}

int64_t weighing_sharpness(const struct weighing *weighing)
{
    if (!mpfr_regular_p(weighing->low) || !mpfr_regular_p(weighing->high))
        return 0;
    mpfr_t width;
    mpfr_init2(width, LEAST_PRECISION);
    mpfr_sub(width, weighing->high, weighing->low, MPFR_RNDU);
    int64_t bits = mpfr_get_exp(weighing->high) - mpfr_get_exp(width);
    mpfr_clear(width);
    return bits;
}

/* At about twice the cost of the last time. The shells of a box are counted by formula. */
static bool weigh_shells(struct weighing *weighing, bool is_box, int64_t *ticks,
                         const struct effort *effort)
{
    size_t dimension = weighing->army->dimension;
    struct golden wider = weighing->golden;
    wider.radius +=
        wider.radius == 0 ? FIRST_RADIUS : 1 + wider.radius / (is_box ? 1 : (int64_t)dimension + 1);
    wider.precision = LEAST_PRECISION * (1 + 2 * weighing_sharpness(weighing) / LEAST_PRECISION);
    double cost = TICKS_PER_SUM * (double)wider.radius * (double)dimension;
    if (!is_box)
        cost += pow(2. * (double)wider.radius + 1, (double)dimension);
    wider.radius = wider.radius < MAX_RADIUS ? wider.radius : MAX_RADIUS;
    if (weighing->golden.radius == MAX_RADIUS || wider.precision > MOST_PRECISION ||
        cost > (double)*ticks)
        return false;
    *ticks -= (int64_t)cost;

    struct limits limits = effort_limits(effort);
    struct fault fault;
    struct shells shells;
    bool counted = shells_count(&shells, weighing->army, &wider, &limits, &fault);
    if (counted) {
        weighing->golden = wider;
        mpfr_set_prec(weighing->low, wider.precision);
        mpfr_set_prec(weighing->high, wider.precision);
        shells_total(weighing->low, &shells, dimension, MPFR_RNDD);
        shells_total(weighing->high, &shells, dimension, MPFR_RNDU);
    }
    shells_clear(&shells);
    return counted;
}

bool weighing_sharpen(struct weighing *weighing, int64_t *ticks, const struct effort *effort)
{
    struct range sides[MAX_DIMENSION];
    if (weighing->is_exact)
        return false;
    enum lattice metric = weighing->golden.metric;
    bool is_box =
        metric != LATTICE_TRIANGULAR && golden_box(weighing->army, weighing->golden.centre, sides);
    return (is_box && metric == LATTICE_ORTHOGONAL && weigh_box(weighing, sides, ticks, effort)) ||
           weigh_shells(weighing, is_box, ticks, effort);
}

static bool box_is_lighter(const struct weighing *weighing, const struct set *targets)
{
    struct zphi goal;
    zphi_init(&goal);
    golden_targets(&goal, &weighing->golden, targets);
    int order = zphi_compare(&weighing->exact, &goal);
    zphi_clear(&goal);
    return order < 0 || (order == 0 && weighing->is_infinite);
}

/* Negative if the army is shown lighter than the targets, positive if it never will be, and zero
 * if the interval is too wide to tell. */
static int compare(const struct weighing *weighing, const struct set *targets)
{
    if (weighing->is_exact)
        return box_is_lighter(weighing, targets) ? -1 : 1;
    mpfr_t goal;
    mpfr_init2(goal, mpfr_get_prec(weighing->high));
    golden_targets_below(goal, &weighing->golden, targets);
    int order = mpfr_less_p(weighing->high, goal) ? -1 : mpfr_greaterequal_p(weighing->low, goal);
    mpfr_clear(goal);
    return order;
}

bool weighing_refutes(struct weighing *weighing, const struct set *targets, int64_t *ticks,
                      const struct effort *effort)
{
    *ticks -= TICKS_PER_SUM * (int64_t)targets->count;
    int order = compare(weighing, targets);
    while (order == 0 && weighing_sharpen(weighing, ticks, effort))
        order = compare(weighing, targets);
    return order < 0;
}

struct proof *weighing_proof(const struct weighing *weighing)
{
    struct golden golden = weighing->golden;
    if (weighing->is_exact)
        golden.precision = 0;
    return proof_golden(RULE_GOLDEN, weighing->army, &golden);
}
