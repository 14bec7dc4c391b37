/* The rules `count` and `pagoda`. Sound because the end of a play weighs what its start did plus
 * what its jumps gained, and that is less than any goal position weighs. */
#include "kernel/rules.h"

enum { JUMPS_PER_POLL = 256 };

static bool check_gain(struct checker *checker, const struct task *task,
                       const struct weights *weights, const struct zphi *allowed,
                       const int64_t *jump, struct zphi *excess)
{
    weights_gain(excess, weights, jump);
    zphi_sub(excess, excess, allowed);
    if (zphi_sign(excess) <= 0)
        return true;
    /* Under a fold this jump stands for its images, of which an assumption says nothing. */
    const bool folded = weights->fold < weights->places.width;
    const size_t assumed = set_find(&task->assumed, jump);
    if (!folded && assumed != SET_ABSENT && task->ranges[assumed].high != UNBOUNDED)
        return true;
    return fail(checker->fault, FAULT_WRONG, "the jump %s gains %s",
                jump_label(task->problem, jump).text, zphi_sign(allowed) ? "too much" : "weight");
}

bool check_gains(struct checker *checker, const struct task *task, const struct weights *weights,
                 const struct zphi *allowed)
{
    const struct problem *problem = task->problem;
    const size_t steps = problem->army.steps.count;
    /* No weight in an army is negative, so only a jump onto a listed cell can gain. */
    const size_t jumps =
        problem->is_army ? weights->places.count * steps : problem->board.jump_count;
    int64_t jump[3 * MAX_DIMENSION];
    struct zphi excess;
    zphi_init(&excess);
    bool holds = true;
    for (size_t i = 0; holds && i < jumps; i++) {
        if (!problem->is_army)
            jump_to_places(problem->board.jumps[i], jump);
        if (!problem->is_army ||
            army_jump_onto(&problem->army, set_key(&weights->places, i / steps), i % steps, jump))
            holds = check_gain(checker, task, weights, allowed, jump, &excess);
        holds = holds && (i % JUMPS_PER_POLL != 0 || in_time(checker->limits, checker->fault));
    }
    zphi_clear(&excess);
    return holds;
}

bool check_signs(const struct problem *problem, const struct weights *weights, struct fault *fault)
{
    for (size_t i = 0; problem->is_army && i < weights->places.count; i++)
        if (zphi_sign(&weights->values[i]) < 0)
            return fail(fault, FAULT_WRONG, "%s has a negative weight, which an army may not",
                        place_label(problem, set_key(&weights->places, i)).text);
    return true;
}

/* Adds the most that the assumed jumps can gain beyond what is allowed each jump. */
static void add_excesses(struct zphi *total, const struct task *task, const struct weights *weights,
                         const struct zphi *allowed)
{
    struct zphi excess;
    zphi_init(&excess);
    for (size_t i = 0; i < task->assumed.count; i++) {
        weights_gain(&excess, weights, set_key(&task->assumed, i));
        zphi_sub(&excess, &excess, allowed);
        const struct range times = task->ranges[i];
        zphi_addmul_si(total, &excess, zphi_sign(&excess) > 0 ? times.high : times.low);
    }
    zphi_clear(&excess);
}

static bool check_totals(const struct task *task, const struct weights *weights,
                         const struct zphi *allowed, struct fault *fault)
{
    struct zphi heaviest_end, goal;
    zphi_init(&heaviest_end);
    zphi_init(&goal);
    weights_start(&heaviest_end, weights, task);
    zphi_addmul_si(&heaviest_end, allowed, task->budget);
    add_excesses(&heaviest_end, task, weights, allowed);
    weights_goal(&goal, weights, task);
    const bool falls_short = zphi_compare(&heaviest_end, &goal) < 0;
    zphi_clear(&heaviest_end);
    zphi_clear(&goal);
    if (!falls_short)
        return fail(fault, FAULT_WRONG, "the start%s does not weigh less than the goal",
                    zphi_sign(allowed) ? ", with what the jumps may gain," : "");
    return true;
}

static bool read_allowance(struct reader *in, struct zphi *allowed)
{
    if (!read_zphi(in, allowed))
        return false;
    if (zphi_sign(allowed) <= 0)
        return refuse(in, FAULT_WRONG, "the gain of a count must be positive");
    return true;
}

/* A pagoda is a count that allows each jump a gain of zero. */
static bool weigh(struct checker *checker, const struct task *task, bool is_count)
{
    struct reader *in = checker->in;
    struct zphi allowed;
    struct weights weights;
    zphi_init(&allowed);
    weights_init(&weights, task->problem);
    const bool refuted = (!is_count || read_allowance(in, &allowed)) && read_line_end(in) &&
                         read_weighting(in, task->problem, &checker->weightings, &weights) &&
                         check_signs(task->problem, &weights, checker->fault) &&
                         check_gains(checker, task, &weights, &allowed) &&
                         check_totals(task, &weights, &allowed, checker->fault);
    weights_clear(&weights);
    zphi_clear(&allowed);
    return refuted;
}

bool rule_pagoda(struct checker *checker, const struct task *task)
{
    return weigh(checker, task, false);
}

bool rule_count(struct checker *checker, const struct task *task)
{
    if (task->measure != MEASURE_JUMPS)
        return fail(checker->fault, FAULT_WRONG, "a count proves only a bound on jumps");
    return weigh(checker, task, true);
}
