#include "army/search/guide.h"

#include "kernel/weights.h"

#include <stdlib.h>

void guide_release(struct guide *guide)
{
    if (!guide || --guide->owners > 0)
        return;
    set_clear(&guide->places);
    set_clear(&guide->assumed);
    free(guide->prices);
    free(guide->ranges);
    free(guide);
}

double guide_price(const struct guide *guide, const int64_t *cell)
{
    int64_t folded[MAX_DIMENSION];
    fold_cell(cell, guide->places.width, guide->fold, folded);
    const size_t place = set_find(&guide->places, folded);
    return place == SET_ABSENT ? 0 : guide->prices[place];
}

static void clear_slot(void *slot)
{
    guide_release(*(struct guide **)slot);
}

static struct guide **lock_slot(struct subproblem *subproblem)
{
    static const struct tool tool = {sizeof(struct guide *), NULL, clear_slot};
    struct guide **slot = subproblem_tool(subproblem, &tool);
    pthread_mutex_lock(&subproblem->lock);
    return slot;
}

void offer_guide(struct subproblem *subproblem, struct guide *guide)
{
    struct guide **slot = lock_slot(subproblem);
    const bool is_weaker = *slot && guide->lower < (*slot)->lower;
    guide_release(is_weaker ? guide : *slot);
    *slot = is_weaker ? *slot : guide;
    pthread_mutex_unlock(&subproblem->lock);
}

bool is_guide_wanted(struct subproblem *subproblem, int64_t lower)
{
    const struct guide *last = *lock_slot(subproblem);
    const bool is_wanted =
        !last || lower > last->lower || (last->assumed.count > 0 && last->owners > 1);
    pthread_mutex_unlock(&subproblem->lock);
    return is_wanted;
}

struct guide *latest_guide(struct subproblem *subproblem)
{
    struct guide *guide = *lock_slot(subproblem);
    if (guide)
        guide->owners++;
    pthread_mutex_unlock(&subproblem->lock);
    return guide;
}
