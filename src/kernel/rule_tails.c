/* The rule `tails`. Sound because every jump gains a positive multiple of what one near the box
 * does, which is nothing, and any finite set of soldiers weighs less than the targets. */
#include "kernel/memory.h"
#include "kernel/rules.h"

#include <stdlib.h>

static bool check_jumps(struct checker *checker, const struct problem *problem,
                        const struct tails *tails)
{
    int64_t over[MAX_DIMENSION], jump[3 * MAX_DIMENSION];
    struct zphi gain;
    zphi_init(&gain);
    bool holds = true;
    tails_first(tails, 1, over);
    do
        for (size_t step = 0; holds && step < problem->army.steps.count; step++) {
            holds = in_time(checker->limits, checker->fault);
            if (!tails_jump_over(tails, &problem->army, over, step, jump))
                continue;
            tails_gain(&gain, tails, jump);
            if (zphi_sign(&gain) > 0)
                holds = fail(checker->fault, FAULT_WRONG, "the jump %s gains weight",
                             jump_label(problem, jump).text);
        }
    while (holds && tails_next(tails, 1, over));
    zphi_clear(&gain);
    return holds;
}

static bool check_totals(struct checker *checker, const struct task *task,
                         const struct tails *tails)
{
    struct zphi army, targets;
    zphi_init(&army);
    zphi_init(&targets);
    bool is_endless;
    const bool summed = tails_total(&army, &is_endless, tails, &task->problem->army,
                                    checker->limits, checker->fault);
    weights_goal(&targets, &tails->table, task);
    const int sign = zphi_compare(&army, &targets);
    zphi_clear(&army);
    zphi_clear(&targets);
    /* A play uses only part of an endless block, so then a tie is enough. */
    if (summed && (sign > 0 || (sign == 0 && !is_endless)))
        return fail(checker->fault, FAULT_WRONG, "the army does not weigh less than the targets");
    return summed;
}

bool check_tails(struct checker *checker, const struct task *task, const struct tails *tails)
{
    return check_signs(task->problem, &tails->table, checker->fault) &&
           check_jumps(checker, task->problem, tails) && check_totals(checker, task, tails);
}

/* Where every cell weighs 1, every jump loses 1. */
static bool check_budget(struct checker *checker, const struct task *task,
                         const struct tails *tails, int64_t budget, int64_t *cell)
{
    int64_t soldiers = 0;
    tails_first(tails, 0, cell);
    do {
        const bool is_manned = tails_is_manned(tails, &task->problem->army, cell);
        if (is_manned && tails_on_rim(tails, cell))
            return fail(checker->fault, FAULT_WRONG, "there may be soldiers beyond the box");
        if (!in_time(checker->limits, checker->fault))
            return false;
        soldiers += is_manned;
    } while (tails_next(tails, 0, cell));
    if (soldiers - (int64_t)task->targets.count > budget)
        return fail(checker->fault, FAULT_WRONG, "there are soldiers for more jumps than that");
    if (!read_keyword(checker->in, "otherwise"))
        return false;
    struct task narrowed;
    task_copy(&narrowed, task);
    task_limit_jumps(&narrowed, budget);
    return refute_case(checker, &narrowed);
}

/* This recurs, so it keeps the box and its cell off the stack. */
bool rule_tails(struct checker *checker, const struct task *task)
{
    struct reader *in = checker->in;
    const struct problem *problem = task->problem;
    const bool counts = reader_more(in);
    int64_t budget = 0, *cell = allocate(problem->army.dimension, sizeof *cell);
    struct tails *tails = allocate(1, sizeof *tails);
    tails_init(tails, problem);
    const bool refuted =
        (!counts || read_integer(in, "a number of jumps", 0, MAX_COUNT, &budget)) &&
        read_line_end(in) && read_axes(in, &problem->army, tails) &&
        (counts ? check_budget(checker, task, tails, budget, cell)
                : read_table(in, problem, tails) && check_tails(checker, task, tails));
    tails_clear(tails);
    free(tails);
    free(cell);
    return refuted;
}
