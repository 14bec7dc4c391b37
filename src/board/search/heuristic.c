/* A board has thousands of strides and an optimum uses a few dozen, so a stride becomes a column
 * only once some heuristic lets it gain too much. */
#include "board/search/heuristic.h"

#include "board/refute/state_equation.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum {
    PRICING_SCALE = 1 << 24,
    PRICING_NOISE = 1 << 10,
    STRIDES_PER_WORK = 8,
};

struct heuristic_lp {
    const struct task *task;
    struct strides *strides;
    uint32_t holes;
    struct program *program;
    uint64_t work;

    bool *is_column; /* for each stride */
    int64_t *prices; /* for each hole */
    size_t *best_to; /* for each hole, the stride that gains most and ends there */
    struct entry *entries;
};

struct heuristic_lp *heuristic_lp_new(const struct task *task, struct strides *strides,
                                      double heaviest)
{
    const uint32_t holes = task->problem->board.hole_count;
    struct heuristic_lp *heuristic_lp = allocate(1, sizeof *heuristic_lp);
    *heuristic_lp = (struct heuristic_lp){
        .task = task,
        .strides = strides,
        .holes = holes,
        .program = equation_new(holes, heaviest),
        .is_column = allocate(strides->count, sizeof *heuristic_lp->is_column),
        .prices = allocate(holes, sizeof *heuristic_lp->prices),
        .best_to = allocate(holes, sizeof *heuristic_lp->best_to),
        .entries = allocate(holes + 3, sizeof *heuristic_lp->entries)};
    return heuristic_lp;
}

void heuristic_lp_free(struct heuristic_lp *heuristic_lp)
{
    if (!heuristic_lp)
        return;
    program_free(heuristic_lp->program);
    free(heuristic_lp->is_column);
    free(heuristic_lp->prices);
    free(heuristic_lp->best_to);
    free(heuristic_lp->entries);
    free(heuristic_lp);
}

static void add_column(struct heuristic_lp *heuristic_lp, size_t number)
{
    const struct stride *list = heuristic_lp->strides->list, *stride = &list[number];
    struct entry *entry = heuristic_lp->entries;
    *entry++ = (struct entry){heuristic_lp->holes, stride->length};
    *entry++ = (struct entry){stride->jump.to, 1};
    for (;; stride = &list[stride->before]) {
        *entry++ = (struct entry){stride->jump.over, -1};
        if (stride->before == NO_STRIDE)
            break;
    }
    *entry++ = (struct entry){stride->jump.from, -1};
    program_add_column(heuristic_lp->program, NOT_NEGATIVE, 1, heuristic_lp->entries,
                       (size_t)(entry - heuristic_lp->entries));
    heuristic_lp->is_column[number] = true;
}

/* Adds, for each hole, the worst offender that ends there. False if there is none at all. */
static bool add_offenders(struct heuristic_lp *heuristic_lp)
{
    const struct stride *list = heuristic_lp->strides->list;
    heuristic_lp_round(heuristic_lp, PRICING_SCALE, heuristic_lp->prices);
    for (uint32_t hole = 0; hole < heuristic_lp->holes; hole++)
        heuristic_lp->best_to[hole] = NO_STRIDE;
    for (size_t i = 0; i < heuristic_lp->strides->count; i++) {
        if (list[i].gain <= PRICING_SCALE + PRICING_NOISE || heuristic_lp->is_column[i])
            continue;
        size_t *best = &heuristic_lp->best_to[list[i].jump.to];
        if (*best == NO_STRIDE || list[i].gain > list[*best].gain)
            *best = i;
    }
    const size_t columns = program_columns(heuristic_lp->program);
    for (uint32_t hole = 0; hole < heuristic_lp->holes; hole++)
        if (heuristic_lp->best_to[hole] != NO_STRIDE)
            add_column(heuristic_lp, heuristic_lp->best_to[hole]);
    return program_columns(heuristic_lp->program) > columns;
}

bool heuristic_lp_solve(struct heuristic_lp *heuristic_lp, const double *pegs, bool backward,
                        const struct effort *effort)
{
    (backward ? equation_pose_backward : equation_pose)(heuristic_lp->program, pegs,
                                                        heuristic_lp->task);
    enum program_method method = PROGRAM_DUAL;
    do {
        const uint64_t before = program_iterations(heuristic_lp->program);
        if (program_solve(heuristic_lp->program, method, effort) != PROGRAM_OPTIMAL)
            return false;
        const uint64_t iterations = program_iterations(heuristic_lp->program) - before;
        heuristic_lp->work +=
            (PROGRAM_SETUP_ITERATIONS + iterations) * program_columns(heuristic_lp->program) / 2;
        method = PROGRAM_PRIMAL;
    } while (add_offenders(heuristic_lp));
    return true;
}

int64_t heuristic_lp_round(struct heuristic_lp *heuristic_lp, int64_t scale, int64_t *weights)
{
    for (uint32_t hole = 0; hole < heuristic_lp->holes; hole++)
        weights[hole] = llround(equation_weight(heuristic_lp->program, hole) * (double)scale);
    heuristic_lp->work += heuristic_lp->strides->count / STRIDES_PER_WORK;
    return strides_weigh(heuristic_lp->strides, weights);
}

uint64_t heuristic_lp_work(const struct heuristic_lp *heuristic_lp)
{
    return heuristic_lp->work;
}
