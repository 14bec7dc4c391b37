/* The greedy bound: the soldiers that a play uses weigh as much as its targets. */
#include "army/methods.h"

#include "army/weights/total.h"

enum {
    MOST_CENTRES = 16,
    LAST_RADIUS = 128, /* MAX_COUNT soldiers beyond it weigh less than 10^-8 */
};

/* The most soldiers, up to `most`, that the shells show to be too light. */
static int64_t most_too_light(const struct shells *shells, const struct zphi *goal, int64_t most)
{
    struct zphi total;
    zphi_init(&total);
    int64_t low = 0, high = most;
    while (low < high) {
        int64_t middle = high - (high - low) / 2;
        shells_heaviest(&total, shells, middle);
        if (zphi_compare(&total, goal) < 0)
            low = middle;
        else
            high = middle - 1;
    }
    zphi_clear(&total);
    return low;
}

/* The least radius within which there are more than this many soldiers, or -1. */
static int64_t radius_holding(const struct shells *shells, int64_t soldiers)
{
    for (int64_t radius = 0; radius <= shells->radius; radius++) {
        if (mpz_cmp_si(shells->count[radius], soldiers) > 0)
            return radius;
        soldiers -= mpz_get_si(shells->count[radius]);
    }
    return -1;
}

/* Widens the radius until a wider one could prove no more. */
static int64_t bound_about(struct golden *golden, const struct task *task,
                           const struct effort *effort)
{
    const struct army *army = &task->problem->army;
    struct limits limits = effort_limits(effort);
    struct zphi goal;
    zphi_init(&goal);
    golden_targets(&goal, golden, &task->targets);
    int64_t spare = (int64_t)task->targets.count - 1, lower = 0;
    struct golden wider = *golden;
    for (bool more = true; more; wider.radius += 1 + wider.radius / (int64_t)army->dimension) {
        struct shells shells;
        struct fault fault;
        more = shells_count(&shells, army, &wider, &limits, &fault);
        if (more) {
            int64_t soldiers = most_too_light(&shells, &goal, MAX_COUNT + spare);
            int64_t radius = radius_holding(&shells, soldiers);
            lower = soldiers > spare ? soldiers - spare : 0;
            golden->radius = radius < 0 ? wider.radius : radius;
            more = radius < 0 && lower < MAX_COUNT && wider.radius < LAST_RADIUS;
        }
        shells_clear(&shells);
    }
    zphi_clear(&goal);
    return lower;
}

static enum progress step(struct turn *turn)
{
    const struct task *task = &turn->subproblem->task;
    const struct army *army = &task->problem->army;
    for (size_t i = 0; i < task->targets.count && i < MOST_CENTRES; i++) {
        struct golden golden = golden_about(army, set_key(&task->targets, i));
        const int64_t lower = bound_about(&golden, task, turn->effort);
        offer_bound(turn->subproblem, lower, proof_golden(RULE_GREEDY, army, &golden));
    }
    return FINISHED;
}

const struct method greedy_method = {.step = step};
