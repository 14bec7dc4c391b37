/* The fewest jumps on a board, starting from the rule `count`. */
#include "solve/strategies.h"

#include "base/text.h"
#include "board/engine/hole_values.h"
#include "board/search/heuristic.h"
#include "kernel/memory.h"
#include "proof/write.h"
#include "solve/shortest.h"

#include <inttypes.h>
#include <stdlib.h>

/* How much heavier the lightest goal position is than the start. */
static int64_t weight_to_gain(const struct task *task, const int64_t *values)
{
    int64_t gap = lightest_goal(task, values);
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        gap -= task->start[hole] == MARK_PEG ? values[hole] : 0;
    return gap;
}

/* Replaces the bound if these weights, which no jump raises by more than `gain`, give a better. */
static void try_weights(struct lower_bound *bound, const struct task *task, const int64_t *weights,
                        int64_t gain)
{
    const int64_t jumps = (weight_to_gain(task, weights) + gain - 1) / gain;
    if (jumps <= bound->value)
        return;
    struct text text;
    FILE *out = text_open(&text);
    fprintf(out, "count %" PRId64 "\n", gain);
    write_hole_values(out, task->problem, weights);
    free(bound->refutation);
    *bound = (struct lower_bound){jumps, text_close(&text)};
}

/* Coarse roundings come first, because people will read the weights. */
static void try_programme(struct lower_bound *bound, const struct task *task, int64_t *weights,
                          const struct effort *effort)
{
    static const int64_t SCALES[] = {1, 2, 3, 4, 6, 12, 60, 2520, 720720};
    static const double HEAVIEST = 1e5;
    const uint32_t holes = task->problem->board.hole_count;
    struct strides strides;
    if (strides_init(&strides, task, UINT64_MAX, effort)) {
        struct heuristic_lp *heuristic_lp = heuristic_lp_new(task, &strides, HEAVIEST);
        double *pegs = allocate(holes, sizeof *pegs);
        for (uint32_t hole = 0; hole < holes; hole++)
            pegs[hole] = task->start[hole] == MARK_PEG;
        const bool solved = heuristic_lp_solve(heuristic_lp, pegs, false, effort);
        for (size_t i = 0; solved && i < sizeof SCALES / sizeof *SCALES; i++) {
            const int64_t gain = heuristic_lp_round(heuristic_lp, SCALES[i], weights);
            try_weights(bound, task, weights, gain > 0 ? gain : 1);
        }
        free(pegs);
        heuristic_lp_free(heuristic_lp);
    }
    strides_clear(&strides);
}

/* Each jump takes one peg, which settles it if all goal positions have as many. */
static struct lower_bound count_bound(const struct task *task, const struct effort *effort)
{
    const uint32_t holes = task->problem->board.hole_count;
    struct lower_bound bound = {0};
    int64_t *weights = allocate(holes, sizeof *weights);
    for (uint32_t hole = 0; hole < holes; hole++)
        weights[hole] = -1;
    try_weights(&bound, task, weights, 1);
    const struct range extra = task_extra_pegs(task);
    if (extra.low < extra.high)
        try_programme(&bound, task, weights, effort);
    free(weights);
    return bound.refutation ? bound : (struct lower_bound){1, text_format("exhaust 0\n")};
}

void board_bound_jumps(struct answer *answer, const struct problem *problem,
                       const struct question *question, const struct effort *effort)
{
    bound_shortest(answer, problem, question, count_bound, effort);
}
