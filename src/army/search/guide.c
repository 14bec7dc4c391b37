#include "army/search/guide.h"

#include <stdlib.h>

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

void offer_guide(struct subproblem *subproblem, struct guide guide)
{
    struct slot *slot = lock_slot(subproblem);
    guide_clear(&slot->guide);
    slot->guide = guide;
    slot->whole_lower = guide.assumed.count > 0 ? slot->whole_lower : guide.lower;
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
