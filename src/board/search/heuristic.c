/* A board has thousands of strides and an optimum uses a few dozen, so a stride becomes a column
 * only once some gauge lets it gain too much. */
#include "board/search/heuristic.h"

#include "board/refute/state_equation.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum {
    PRICING_SCALE = 1 << 24,
    PRICING_NOISE = 1 << 10,
    STRIDES_PER_WORK = 8,
};

struct gauger {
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

struct gauger *gauger_new(const struct task *task, struct strides *strides, double heaviest)
{
    const uint32_t holes = task->problem->board.hole_count;
    struct gauger *gauger = allocate(1, sizeof *gauger);
    *gauger = (struct gauger){.task = task,
                              .strides = strides,
                              .holes = holes,
                              .program = equation_new(holes, heaviest),
                              .is_column = allocate(strides->count, sizeof *gauger->is_column),
                              .prices = allocate(holes, sizeof *gauger->prices),
                              .best_to = allocate(holes, sizeof *gauger->best_to),
                              .entries = allocate(holes + 3, sizeof *gauger->entries)};
    return gauger;
}

void gauger_free(struct gauger *gauger)
{
    if (!gauger)
        return;
    program_free(gauger->program);
    free(gauger->is_column);
    free(gauger->prices);
    free(gauger->best_to);
    free(gauger->entries);
    free(gauger);
}

static void add_column(struct gauger *gauger, size_t number)
{
    const struct stride *list = gauger->strides->list, *stride = &list[number];
    struct entry *entry = gauger->entries;
    *entry++ = (struct entry){gauger->holes, stride->length};
    *entry++ = (struct entry){stride->jump.to, 1};
    for (;; stride = &list[stride->before]) {
        *entry++ = (struct entry){stride->jump.over, -1};
        if (stride->before == NO_STRIDE)
            break;
    }
    *entry++ = (struct entry){stride->jump.from, -1};
    program_add_column(gauger->program, NOT_NEGATIVE, 1, gauger->entries,
                       (size_t)(entry - gauger->entries));
    gauger->is_column[number] = true;
}

/* Adds, for each hole, the worst offender that ends there. False if there is none at all. */
static bool add_offenders(struct gauger *gauger)
{
    const struct stride *list = gauger->strides->list;
    gauger_round(gauger, PRICING_SCALE, gauger->prices);
    for (uint32_t hole = 0; hole < gauger->holes; hole++)
        gauger->best_to[hole] = NO_STRIDE;
    for (size_t i = 0; i < gauger->strides->count; i++) {
        if (list[i].gain <= PRICING_SCALE + PRICING_NOISE || gauger->is_column[i])
            continue;
        size_t *best = &gauger->best_to[list[i].jump.to];
        if (*best == NO_STRIDE || list[i].gain > list[*best].gain)
            *best = i;
    }
    const size_t columns = program_columns(gauger->program);
    for (uint32_t hole = 0; hole < gauger->holes; hole++)
        if (gauger->best_to[hole] != NO_STRIDE)
            add_column(gauger, gauger->best_to[hole]);
    return program_columns(gauger->program) > columns;
}

bool gauger_solve(struct gauger *gauger, const double *pegs, bool backward,
                  const struct effort *effort)
{
    (backward ? equation_pose_backward : equation_pose)(gauger->program, pegs, gauger->task);
    enum program_method method = PROGRAM_DUAL;
    do {
        const uint64_t before = program_iterations(gauger->program);
        if (program_solve(gauger->program, method, effort) != PROGRAM_OPTIMAL)
            return false;
        const uint64_t iterations = program_iterations(gauger->program) - before;
        gauger->work +=
            (PROGRAM_SETUP_ITERATIONS + iterations) * program_columns(gauger->program) / 2;
        method = PROGRAM_PRIMAL;
    } while (add_offenders(gauger));
    return true;
}

int64_t gauger_round(struct gauger *gauger, int64_t scale, int64_t *weights)
{
    for (uint32_t hole = 0; hole < gauger->holes; hole++)
        weights[hole] = llround(equation_weight(gauger->program, hole) * (double)scale);
    gauger->work += gauger->strides->count / STRIDES_PER_WORK;
    return strides_weigh(gauger->strides, weights);
}

uint64_t gauger_work(const struct gauger *gauger)
{
    return gauger->work;
}
