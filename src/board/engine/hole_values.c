#include "board/engine/hole_values.h"

void weights_from_values(struct weights *weights, const struct problem *problem,
                         const int64_t *values)
{
    weights_init(weights, problem);
    for (int64_t hole = 0; hole < problem->board.hole_count; hole++)
        if (values[hole] != 0)
            zphi_set_si(weights_add(weights, &hole), values[hole], 0);
}

int64_t lightest_goal(const struct task *task, const int64_t *values)
{
    struct weights weights;
    struct zphi goal;
    weights_from_values(&weights, task->problem, values);
    zphi_init(&goal);
    weights_goal(&goal, &weights, task);
    const int64_t total = mpz_get_si(goal.whole);
    zphi_clear(&goal);
    weights_clear(&weights);
    return total;
}
