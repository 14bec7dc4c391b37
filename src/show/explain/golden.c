/* The rules `golden` and `greedy`. */
#include "show/explain/rules.h"

#include <math.h>

enum { TAIL_DIGITS = 3, FEWEST_DIGITS = 5, MOST_DIGITS = 40, LISTED_SERIES = 4 };

static const char *const metric_words[LATTICE_COUNT] = {
    [LATTICE_ORTHOGONAL] = "steps along the axes",
    [LATTICE_DIAGONAL] = "diagonal steps",
    [LATTICE_BOTH] = "the steps of a chess king",
    [LATTICE_TRIANGULAR] = "steps of the triangular lattice",
};

static void give_idea(struct explainer *explainer)
{
    define_r(explainer);
    say_once(explainer, "Give the weight $r^d$ to a cell that is $d$ steps from a centre, and add "
                        "up the weights under the soldiers. "
                        "At best a jump goes straight towards the centre and turns $r^(d + 2) + "
                        "r^(d + 1)$ into $r^d$, which is the same, so no jump raises the total.");
}

static void paint_golden(struct explainer *explainer, struct scene *scene,
                         const struct golden *golden)
{
    for (size_t i = 0; i < scene->spot_count; i++) {
        int64_t cell[MAX_DIMENSION];
        scene_place(scene, i, cell);
        const int64_t distance =
            lattice_distance(golden->metric, scene->army->dimension, golden->centre, cell);
        if (distance == UNREACHABLE)
            continue;
        const char *low_power = distance ? "r" : "1";
        scene->spots[i].label =
            distance > 1 ? phrase(explainer, "r^%" PRId64, distance) : low_power;
        scene->spots[i].weight = pow((sqrt(5) - 1) / 2, (double)distance);
    }
    shade_by_weight(scene);
}

/* Reads the weights, and shows them. */
static void introduce(struct explainer *explainer, struct golden *golden)
{
    leaf_golden(explainer->node, &explainer->problem->army, golden);
    say(explainer, "Take the centre %s, and count %s%s.", place_words(explainer, golden->centre),
        metric_words[golden->metric],
        golden->metric == LATTICE_DIAGONAL ? "; a cell that they never reach weighs nothing" : "");
    struct scene *scene = scene_of_task(explainer, !explainer->is_brief);
    paint_golden(explainer, scene, golden);
    if (!explainer->is_brief || scene->skipped == 0)
        add_figure(explainer, scene);
}

static void weigh_targets(struct explainer *explainer, const struct golden *golden,
                          const struct zphi *total)
{
    const struct set *targets = &explainer->task->targets;
    struct tally tally = {0};
    struct zphi *weight = new_number(explainer);
    for (size_t i = 0; i < targets->count; i++) {
        const struct set one = {targets->width, 1, .keys = targets->keys + i * targets->width};
        golden_targets(weight, golden, &one);
        tally_add(explainer, &tally, weight, NULL);
    }
    formula(explainer, "%s $%s$", targets_weigh(explainer->task),
            sum_words(explainer, &tally, total));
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
    struct zphi *sum = new_number(explainer);
    struct set *kinds = new_set(explainer, 2);
    for (size_t axis = dimension; axis-- > 0 && kinds->count < LISTED_SERIES;) {
        const struct range side = sides[axis];
        const size_t known = kinds->count;
        if (set_add(kinds, (const int64_t[]){side.low, side.high}) < known ||
            !golden_box_total(sum, &side, 1, explainer->limits, &explainer->fault))
            continue;
        const bool endless = side.low == -UNBOUNDED || side.high == UNBOUNDED;
        const char *line = axis == 0 ? "column" : axis == 1 || dimension > 3 ? "row" : "stack";
        const char *terms = side.low == -UNBOUNDED && side.high == UNBOUNDED
                                ? "1 + 2 r + 2 r^2 + ... = (1 + r)/(1 - r) = "
                            : endless && (side.low == 0 || side.high == 0)
                                ? "1 + r + r^2 + ... = 1/(1 - r) = "
                                : "";
        formula(explainer, "along a %s: $%s%s$", line, terms, number_text(sum).text);
    }
}

static const char *camp_words(const struct range *sides, size_t dimension)
{
    size_t ends = 0;
    for (size_t axis = 0; axis < dimension; axis++)
        ends += (size_t)(sides[axis].low != -UNBOUNDED) + (sides[axis].high != UNBOUNDED);
    if (ends != 1 || dimension == 1)
        return "army";
    return dimension == 2 ? "half-plane" : "half-space";
}

static void explain_box(struct explainer *explainer, const struct golden *golden,
                        const struct zphi *targets)
{
    const size_t dimension = explainer->problem->army.dimension;
    struct range sides[MAX_DIMENSION];
    struct zphi *product = new_number(explainer), *nearest = new_number(explainer),
                *total = new_number(explainer);
    golden_box(&explainer->problem->army, golden->centre, sides);
    int64_t distance = 0;
    for (size_t axis = 0; axis < dimension; axis++)
        distance += move_to_centre(&sides[axis]);
    if (golden_box_total(product, sides, dimension, explainer->limits, &explainer->fault)) {
        zphi_set_r_power(nearest, distance);
        zphi_mul(total, product, nearest);
        say(explainer,
            "The soldiers of a line make geometric series, in which $1 - r = r^2$ and $1 "
            "+ r = 1/r$. Taking its heaviest soldier as the unit, they weigh");
        explain_series(explainer, sides, dimension);
        say(explainer,
            "With one such factor for each axis, the whole %s weighs $%s$ times as much "
            "as its nearest soldier, who weighs $%s$:",
            camp_words(sides, dimension), number_text(product).text, number_text(nearest).text);
        formula(explainer, "the whole army weighs $%s * %s = %s$", number_factor(nearest).text,
                number_factor(product).text, number_total(total).text);
    }
    weigh_targets(explainer, golden, targets);
    if (zphi_compare(total, targets) == 0)
        say(explainer,
            "That is an exact tie. But a play moves only finitely many soldiers, and they "
            "weigh less than the whole infinite army, so they fall short of %s.",
            targets_words(explainer->task));
    else
        say(explainer, "So even the whole army weighs less than %s.",
            targets_words(explainer->task));
}

/* The weights of the nearest `most` soldiers that the shells hold, or of all if that is NULL. */
static const char *shell_terms(struct explainer *explainer, const struct shells *shells, mpz_t most)
{
    struct tally tally = {0};
    struct zphi *weight = new_number(explainer);
    for (int64_t distance = 0; distance <= shells->radius && !tally.has_more; distance++) {
        if (mpz_sgn(shells->count[distance]) == 0)
            continue;
        zphi_set_r_power(weight, distance);
        const bool takes_all = !most || mpz_cmp(shells->count[distance], most) < 0;
        tally_add(explainer, &tally, weight, takes_all ? shells->count[distance] : most);
        if (most)
            mpz_sub(most, most, takes_all ? shells->count[distance] : most);
    }
    tally.has_more |= most && mpz_sgn(most) > 0;
    return tally_words(explainer, &tally);
}

/* Enough digits for the upper bound to be seen to lie below the targets' weight. */
static int telling_digits(const mpfr_t bound, const struct zphi *targets)
{
    mpfr_t gap;
    number_approximate(gap, targets);
    mpfr_sub(gap, gap, bound, MPFR_RNDN);
    const long lost_bits = mpfr_regular_p(gap) ? mpfr_get_exp(bound) - mpfr_get_exp(gap) : 0;
    mpfr_clear(gap);
    const long digits = FEWEST_DIGITS + (lost_bits > 9 ? (lost_bits - 7) / 3 : 0);
    return digits < MOST_DIGITS ? (int)digits : MOST_DIGITS;
}

static void explain_interval(struct explainer *explainer, const struct golden *golden,
                             const struct zphi *targets)
{
    const struct army *army = &explainer->problem->army;
    say(explainer, "Count the soldiers at each distance up to %" PRId64 ".", golden->radius);
    if (!explainer->is_brief)
        say(explainer,
            "Beyond that, at most $%zu (2 d + 1)%s$ cells lie at distance $d$, and a geometric "
            "series bounds their weight.",
            2 * army->dimension,
            army->dimension == 2 ? "" : phrase(explainer, "^%zu", army->dimension - 1));
    struct shells shells = {0};
    const mpfr_prec_t precision =
        shells_count(&shells, army, golden, explainer->limits, &explainer->fault)
            ? shells_deciding_precision(&shells, golden, &explainer->task->targets,
                                        explainer->limits, &explainer->fault)
            : 0;
    if (precision > 0) {
        mpfr_t near, bound;
        mpfr_inits2(precision, near, bound, (mpfr_ptr)NULL);
        shells_total(near, &shells, army->dimension, MPFR_RNDD);
        shells_total(bound, &shells, army->dimension, MPFR_RNDU);
        const int digits = telling_digits(bound, targets);
        formula(explainer, "those soldiers weigh $%s ~ %s$", shell_terms(explainer, &shells, NULL),
                number_decimal(near, digits, MPFR_RNDD).text);
        mpfr_sub(near, bound, near, MPFR_RNDU);
        formula(explainer, "the rest weigh at most $%s$",
                number_decimal(near, TAIL_DIGITS, MPFR_RNDU).text);
        formula(explainer, "the whole army weighs at most $%s$",
                number_decimal(bound, digits, MPFR_RNDU).text);
        mpfr_clears(near, bound, (mpfr_ptr)NULL);
    }
    shells_clear(&shells);
    weigh_targets(explainer, golden, targets);
    say(explainer, "So even the whole army weighs less than %s.", targets_words(explainer->task));
}

static void tell_golden(struct explainer *explainer)
{
    struct golden golden;
    introduce(explainer, &golden);
    struct zphi *targets = new_number(explainer);
    golden_targets(targets, &golden, &explainer->task->targets);
    (golden.precision == 0 ? explain_box : explain_interval)(explainer, &golden, targets);
}

static void tell_greedy(struct explainer *explainer)
{
    const struct task *task = explainer->task;
    struct golden golden;
    introduce(explainer, &golden);
    struct zphi *total = new_number(explainer);
    const int64_t soldiers = task->budget + (int64_t)task->targets.count;
    say(explainer,
        "Each jump merges two soldiers into one, so after %s at most %s can have ended "
        "up in %s.",
        counted(explainer, task->budget, "jump"), counted(explainer, soldiers, "soldier"),
        targets_words(task));
    struct shells shells = {0};
    if (shells_count(&shells, &explainer->problem->army, &golden, explainer->limits,
                     &explainer->fault)) {
        shells_heaviest(total, &shells, soldiers);
        mpz_ptr left = new_number(explainer)->whole;
        mpz_set_si(left, soldiers);
        const char *terms = shell_terms(explainer, &shells, left);
        formula(explainer, "the heaviest %" PRId64 " weigh $%s %s %s$", soldiers, terms,
                mpz_sgn(left) == 0 ? "=" : "<=", number_total(total).text);
    }
    shells_clear(&shells);
    golden_targets(total, &golden, &task->targets);
    weigh_targets(explainer, &golden, total);
    say(explainer, "So even the heaviest weigh less than %s.", targets_words(task));
}

static void watch(struct explainer *explainer, struct game *game)
{
    struct golden golden;
    leaf_golden(explainer->node, &explainer->problem->army, &golden);
    struct zphi *targets = new_number(explainer);
    golden_targets(targets, &golden, &explainer->task->targets);
    paint_golden(explainer, game->scene, &golden);
    game->gauge = "Weight of the soldiers in view";
    game->goal = number_value(targets);
    watch_weights(game, NULL, 0);
    say(explainer, "Under the board is its weight, as in the proof: no jump raises it. %s",
        explainer->node->rule == RULE_GOLDEN
            ? "It is less than the whole army's, since the soldiers out of view are not counted. A "
              "larger view would add to it, but never enough."
            : "The proof says how many soldiers it takes to supply what the goal needs.");
}

const struct rule_account golden_account = {
    .idea = give_idea, .tell = tell_golden, .means = "by golden weights", .watch = watch};
const struct rule_account greedy_account = {.idea = give_idea,
                                            .tell = tell_greedy,
                                            .means = "by weighing the heaviest soldiers",
                                            .watch = watch};
