#include "army/search/guide.h"

#include "kernel/memory.h"

#include <stdlib.h>

#define PHI 1.618033988749895

/* Under the subproblem's lock. */
struct slot {
    struct guide guide; /* all zeros once it has been taken */
    int64_t whole_lower;
};

void guide_clear(struct guide *guide)
{
    set_clear(&guide->places);
    set_clear(&guide->assumed);
    free(guide->prices);
    free(guide->ranges);
}

static void clear_slot(void *slot)
{
    guide_clear(&((struct slot *)slot)->guide);
}

static struct slot *lock_slot(struct subproblem *subproblem)
{
    static const struct tool tool = {sizeof(struct slot), NULL, clear_slot};
    struct slot *slot = subproblem_tool(subproblem, &tool);
    pthread_mutex_lock(&subproblem->lock);
    return slot;
}

static double to_double(const struct zphi *x)
{
    return mpz_get_d(x->whole) + PHI * mpz_get_d(x->phi);
}

void offer_guide(struct subproblem *subproblem, const struct weights *weights,
                 const struct zphi *gain, const struct task *task, int64_t lower)
{
    struct guide guide = {.lower = lower, .fold = weights->fold};
    set_copy(&guide.places, &weights->places);
    guide.prices = allocate(guide.places.count, sizeof *guide.prices);
    for (size_t i = 0; i < guide.places.count; i++)
        guide.prices[i] = to_double(&weights->values[i]) / to_double(gain);
    if (task) {
        set_copy(&guide.assumed, &task->assumed);
        guide.ranges = duplicate(task->ranges, task->assumed.count, sizeof *task->ranges);
    }
    struct slot *slot = lock_slot(subproblem);
    guide_clear(&slot->guide);
    slot->guide = guide;
    slot->whole_lower = task ? slot->whole_lower : lower;
    pthread_mutex_unlock(&subproblem->lock);
}

bool is_guide_wanted(struct subproblem *subproblem, int64_t lower)
{
    const struct slot *slot = lock_slot(subproblem);
    const bool is_wanted = lower > slot->whole_lower && lower > slot->guide.lower;
    pthread_mutex_unlock(&subproblem->lock);
    return is_wanted;
}

bool take_guide(struct subproblem *subproblem, struct guide *guide)
{
    struct slot *slot = lock_slot(subproblem);
    *guide = slot->guide;
    slot->guide = (struct guide){0};
    pthread_mutex_unlock(&subproblem->lock);
    return guide->prices;
}
