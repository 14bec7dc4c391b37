/* The rules `golden` and `greedy`. Sound because r^(d + 2) + r^(d + 1) = r^d, so that no jump gains
 * weight, and the soldiers that a play can use weigh less than the targets. */
#include "kernel/golden.h"
#include "kernel/rules.h"

enum { MIN_PRECISION = 2 };

static bool read_centre(struct reader *in, const struct army *army, struct golden *golden)
{
    size_t metric;
    *golden = (struct golden){0};
    if (!read_choice(in, "a metric", lattice_names, LATTICE_COUNT, &metric))
        return false;
    golden->metric = (enum lattice)metric;
    if (!golden_fits(army, golden->metric))
        return refuse(in, FAULT_WRONG, "not every step has length 1 in the metric \"%s\"",
                      lattice_names[metric]);
    return read_vector(in, army->dimension, MAX_COORDINATE, golden->centre);
}

bool golden_fits(const struct army *army, enum lattice metric)
{
    const int64_t origin[MAX_DIMENSION] = {0};
    if (metric == LATTICE_TRIANGULAR && army->dimension != 2)
        return false;
    for (size_t i = 0; i < army->steps.count; i++)
        if (lattice_distance(metric, army->dimension, origin, set_key(&army->steps, i)) != 1)
            return false;
    return true;
}

bool read_golden(struct reader *in, const struct army *army, struct golden *golden)
{
    if (!read_centre(in, army, golden))
        return false;
    if (reader_take(in, "exact"))
        return read_line_end(in);
    return read_keyword(in, "within") &&
           read_integer(in, "a radius", 0, MAX_RADIUS, &golden->radius) &&
           read_integer(in, "a precision", MIN_PRECISION, MAX_PRECISION, &golden->precision) &&
           read_line_end(in);
}

bool read_greedy(struct reader *in, const struct army *army, struct golden *golden)
{
    return read_centre(in, army, golden) &&
           read_integer(in, "a radius", 0, MAX_RADIUS, &golden->radius) && read_line_end(in);
}

/* The sign of `weight` minus the targets' weight. Clears `weight`. */
static int against_targets(struct zphi *weight, const struct golden *golden,
                           const struct task *task)
{
    struct zphi targets;
    zphi_init(&targets);
    golden_targets(&targets, golden, &task->targets);
    const int sign = zphi_compare(weight, &targets);
    zphi_clear(&targets);
    zphi_clear(weight);
    return sign;
}

static bool check_exactly(struct checker *checker, const struct task *task,
                          const struct golden *golden)
{
    const struct army *army = &task->problem->army;
    struct range sides[MAX_DIMENSION];
    if (golden->metric != LATTICE_ORTHOGONAL || !golden_box(army, golden->centre, sides))
        return fail(checker->fault, FAULT_WRONG,
                    "an exact sum needs a box and the metric \"orthogonal\"");
    bool unbounded = false;
    for (size_t axis = 0; axis < army->dimension; axis++)
        unbounded |= sides[axis].low == -UNBOUNDED || sides[axis].high == UNBOUNDED;
    struct zphi total;
    zphi_init(&total);
    const bool summed =
        golden_box_total(&total, sides, army->dimension, checker->limits, checker->fault);
    const int sign = against_targets(&total, golden, task);
    /* A play uses only part of an infinite army, so then a tie is enough. */
    if (summed && (sign > 0 || (sign == 0 && !unbounded)))
        return fail(checker->fault, FAULT_WRONG, "the army does not weigh less than the targets");
    return summed;
}

/* Each jump joins two pegs into one, so the targets descend from at most this many soldiers. */
static bool check_heaviest(const struct shells *shells, const struct task *task,
                           const struct golden *golden, struct fault *fault)
{
    struct zphi total;
    zphi_init(&total);
    shells_heaviest(&total, shells, task->budget + (int64_t)task->targets.count);
    if (against_targets(&total, golden, task) >= 0)
        return fail(fault, FAULT_WRONG, "the heaviest soldiers do not weigh less than the targets");
    return true;
}

static bool check_by_shells(struct checker *checker, const struct task *task,
                            const struct golden *golden)
{
    struct shells shells;
    const bool refuted =
        shells_count(&shells, &task->problem->army, golden, checker->limits, checker->fault) &&
        (golden->precision ? shells_deciding_precision(&shells, golden, &task->targets,
                                                       checker->limits, checker->fault) > 0
                           : check_heaviest(&shells, task, golden, checker->fault));
    shells_clear(&shells);
    return refuted;
}

bool rule_golden(struct checker *checker, const struct task *task)
{
    struct golden golden;
    return read_golden(checker->in, &task->problem->army, &golden) &&
           (golden.precision ? check_by_shells : check_exactly)(checker, task, &golden);
}

bool rule_greedy(struct checker *checker, const struct task *task)
{
    struct golden golden;
    if (task->measure != MEASURE_JUMPS)
        return fail(checker->fault, FAULT_WRONG, "greedy proves only a bound on jumps");
    return read_greedy(checker->in, &task->problem->army, &golden) &&
           check_by_shells(checker, task, &golden);
}
