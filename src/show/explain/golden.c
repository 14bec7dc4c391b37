/* The rules `golden` and `greedy`. */
#include "show/explain/explainer.h"

#include "show/explain/army_scene.h"
#include "show/explain/paint.h"
#include "show/number.h"

#include <inttypes.h>

enum { MORE_LAYERS = 1, FEWEST_DIGITS = 5, MOST_DIGITS = 40, LISTED_SERIES = 4 };

static const char *const metric_words[LATTICE_COUNT] = {
    [LATTICE_ORTHOGONAL] = "orthogonal steps",
    [LATTICE_DIAGONAL] = "diagonal steps",
    [LATTICE_BOTH] = "king's moves",
    [LATTICE_TRIANGULAR] = "steps of the triangular lattice",
};

/* The weights, and why no jump raises them. */
static void introduce(struct explainer *explainer, const struct golden *golden)
{
    struct document *document = explainer->document;
    const struct task *task = explainer->task;
    const char *centre = place_words(document, explainer->problem, golden->centre);
    define_r(explainer);
    say(document, "Give the weight $r^d$ to a cell that is $d$ %s from %s%s.",
        metric_words[golden->metric], centre,
        golden->metric == LATTICE_DIAGONAL ? ", and none to the cells that they never reach" : "");
    if (!explainer->told[RULE_GOLDEN] && !explainer->told[RULE_GREEDY])
        say(document, "At best a jump turns $r^(d + 2) + r^(d + 1)$ into $r^d$, which is the same, "
                      "so no jump raises the total weight.");

    struct scene scene;
    scene_of_army(&scene, &explainer->problem->army, &task->targets,
                  (struct view){.more_layers = document->is_brief ? 0 : MORE_LAYERS});
    paint_golden(&scene, golden);
    document_add_figure(document, &scene,
                        phrase(document,
                               "The weight $r^d$ at distance $d$ from %s, where "
                               "$r^2 + r = 1$. No jump raises the total.",
                               centre));
}

/* Moves a side of the box up to the centre, and returns how far that was. */
static int64_t move_to_centre(struct range *side)
{
    const int64_t shift = side->low > 0 ? -side->low : side->high < 0 ? -side->high : 0;
    side->low += side->low == -UNBOUNDED ? 0 : shift;
    side->high += side->high == UNBOUNDED ? 0 : shift;
    return imaxabs(shift);
}

/* A series, for each kind of side that a box has. */
static void explain_series(struct explainer *explainer, const struct range *sides, size_t dimension)
{
    struct zphi sum;
    zphi_init(&sum);
    struct set kinds;
    set_init(&kinds, 2);
    for (size_t axis = dimension; axis-- > 0 && kinds.count < LISTED_SERIES;) {
        const struct range side = sides[axis];
        const size_t known = kinds.count;
        if (set_add(&kinds, (const int64_t[]){side.low, side.high}) < known ||
            !golden_box_total(&sum, &side, 1, explainer->limits, &explainer->fault))
            continue;
        const bool endless = side.low == -UNBOUNDED || side.high == UNBOUNDED;
        const char *line = axis == 0 ? "column" : axis == 1 || dimension > 3 ? "row" : "stack";
        const char *terms = side.low == -UNBOUNDED && side.high == UNBOUNDED
                                ? "1 + 2 r + 2 r^2 + ... = "
                            : endless && (side.low == 0 || side.high == 0) ? "1 + r + r^2 + ... = "
                                                                           : "";
        formula(explainer->document, "along a %s: $%s%s$", line, terms,
                exact_words(explainer, &sum));
    }
    set_clear(&kinds);
    zphi_clear(&sum);
}

static const char *army_scene_words(const struct range *sides, size_t dimension)
{
    size_t ends = 0;
    for (size_t axis = 0; axis < dimension; axis++)
        ends += (size_t)(sides[axis].low != -UNBOUNDED) + (sides[axis].high != UNBOUNDED);
    if (ends != 1 || dimension == 1)
        return "camp";
    return dimension == 2 ? "half-plane" : "half-space";
}

static void explain_box(struct explainer *explainer, const struct golden *golden,
                        const struct zphi *targets)
{
    struct document *document = explainer->document;
    const size_t dimension = explainer->problem->army.dimension;
    struct range sides[MAX_DIMENSION];
    struct zphi product, nearest, total;
    zphi_init(&product);
    zphi_init(&nearest);
    zphi_init(&total);
    golden_box(&explainer->problem->army, golden->centre, sides);
    int64_t distance = 0;
    for (size_t axis = 0; axis < dimension; axis++)
        distance += move_to_centre(&sides[axis]);
    if (golden_box_total(&product, sides, dimension, explainer->limits, &explainer->fault)) {
        zphi_set_r_power(&nearest, distance);
        zphi_mul(&total, &product, &nearest);
        say(document, "Taking the heaviest soldier of a line as the unit, its soldiers weigh");
        explain_series(explainer, sides, dimension);
        say(document,
            "With one such factor for each axis, the whole %s weighs $%s$ times as much "
            "as its nearest soldier, who weighs $%s$:",
            army_scene_words(sides, dimension), exact_words(explainer, &product),
            exact_words(explainer, &nearest));
        formula(document, "the whole army weighs $%s * %s = %s$", factor_words(explainer, &nearest),
                factor_words(explainer, &product), total_words(explainer, &total));
    }
    weigh_targets(explainer, targets);
    if (zphi_compare(&total, targets) == 0)
        say(document,
            "That is an exact tie. But a play moves only finitely many soldiers, and they "
            "weigh less than the whole infinite army, so they fall short of %s.",
            targets_words(explainer->task));
    else
        say(document, "So even the whole army weighs less than %s.",
            targets_words(explainer->task));
    zphi_clear(&product);
    zphi_clear(&nearest);
    zphi_clear(&total);
}

/* The weights of the nearest `most` soldiers that the shells hold, or of all if that is NULL. */
static const char *shell_terms(struct explainer *explainer, const struct shells *shells, mpz_t most)
{
    struct tally tally;
    tally_init(&tally);
    struct zphi weight;
    zphi_init(&weight);
    for (int64_t distance = 0; distance <= shells->radius && !tally.has_more; distance++) {
        if (mpz_sgn(shells->count[distance]) == 0)
            continue;
        zphi_set_r_power(&weight, distance);
        const bool takes_all = !most || mpz_cmp(shells->count[distance], most) < 0;
        tally_add(&tally, &weight, takes_all ? shells->count[distance] : most);
        if (most)
            mpz_sub(most, most, takes_all ? shells->count[distance] : most);
    }
    tally.has_more |= !most || mpz_sgn(most) > 0;
    const char *terms = keep(explainer->document, tally_text(&tally));
    zphi_clear(&weight);
    tally_clear(&tally);
    return terms;
}

/* The upper bound, with enough digits to be seen to lie below the targets' weight. */
static const char *bound_words(struct explainer *explainer, const mpfr_t bound,
                               const struct zphi *targets)
{
    mpfr_t gap;
    number_approximate(gap, targets);
    mpfr_sub(gap, gap, bound, MPFR_RNDN);
    const long lost_bits = mpfr_regular_p(gap) ? mpfr_get_exp(bound) - mpfr_get_exp(gap) : 0;
    mpfr_clear(gap);
    const long digits = FEWEST_DIGITS + (lost_bits > 9 ? (lost_bits - 7) / 3 : 0);
    return keep(explainer->document,
                number_decimal(bound, digits < MOST_DIGITS ? (int)digits : MOST_DIGITS, MPFR_RNDU));
}

static void explain_interval(struct explainer *explainer, const struct golden *golden,
                             const struct zphi *targets)
{
    struct document *document = explainer->document;
    const struct army *army = &explainer->problem->army;
    say(document,
        "Count the soldiers at each distance up to %" PRId64 ", bound the rest by a "
        "geometric series, and round upwards.",
        golden->radius);
    struct shells shells = {0};
    if (shells_count(&shells, army, golden, explainer->limits, &explainer->fault)) {
        mpfr_t bound;
        mpfr_init2(bound, golden->precision);
        shells_total(bound, &shells, army->dimension, MPFR_RNDU);
        formula(document, "the whole army weighs $%s <= %s$", shell_terms(explainer, &shells, NULL),
                bound_words(explainer, bound, targets));
        mpfr_clear(bound);
    }
    shells_clear(&shells);
    weigh_targets(explainer, targets);
    say(document, "So even the whole army weighs less than %s.", targets_words(explainer->task));
}

void explain_golden(struct explainer *explainer)
{
    struct golden golden;
    leaf_golden(explainer->node, &explainer->problem->army, &golden);
    struct zphi targets;
    zphi_init(&targets);
    golden_targets(&targets, &golden, &explainer->task->targets);
    introduce(explainer, &golden);
    (golden.precision == 0 ? explain_box : explain_interval)(explainer, &golden, &targets);
    zphi_clear(&targets);
}

void explain_greedy(struct explainer *explainer)
{
    struct document *document = explainer->document;
    const struct task *task = explainer->task;
    struct golden golden;
    leaf_golden(explainer->node, &explainer->problem->army, &golden);
    struct zphi total;
    zphi_init(&total);
    introduce(explainer, &golden);

    const int64_t soldiers = task->budget + (int64_t)task->targets.count;
    say(document,
        "Each jump merges two soldiers into one, so after %s at most %s can have ended "
        "up in %s.",
        counted(document, task->budget, "jump"), counted(document, soldiers, "soldier"),
        targets_words(task));
    struct shells shells = {0};
    if (shells_count(&shells, &explainer->problem->army, &golden, explainer->limits,
                     &explainer->fault)) {
        shells_heaviest(&total, &shells, soldiers);
        mpz_t left;
        mpz_init_set_si(left, soldiers);
        const char *terms = shell_terms(explainer, &shells, left);
        formula(document, "the heaviest %" PRId64 " weigh $%s %s %s$", soldiers, terms,
                mpz_sgn(left) == 0 ? "=" : "<=", total_words(explainer, &total));
        mpz_clear(left);
    }
    shells_clear(&shells);
    golden_targets(&total, &golden, &task->targets);
    weigh_targets(explainer, &total);
    zphi_clear(&total);
    say(document, "So even the heaviest weigh less than %s.", targets_words(task));
}
