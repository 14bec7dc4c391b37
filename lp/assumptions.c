#include "lp/assumptions.h"

#include "kernel/memory.h"

static struct range *find_assumption(const struct assumptions *assumptions, uint32_t jump)
{
    for (size_t i = 0; i < assumptions->count; i++)
        if (assumptions->list[i].jump == jump)
            return &assumptions->list[i].times;
    return NULL;
}

void assumptions_add(struct assumptions *assumptions, struct assumption assumption)
{
    struct range *times = find_assumption(assumptions, assumption.jump);
    if (times) {
        *times = range_overlap(*times, assumption.times);
        return;
    }
    assumptions->list = reallocate(assumptions->list, assumptions->count + 1, sizeof assumption);
    assumptions->list[assumptions->count++] = assumption;
}

void assumptions_copy(struct assumptions *copy, const struct assumptions *assumptions)
{
    copy->list = reallocate(copy->list, assumptions->count + 1, sizeof *copy->list);
    for (copy->count = 0; copy->count < assumptions->count; copy->count++)
        copy->list[copy->count] = assumptions->list[copy->count];
}

struct range assumptions_on(const struct assumptions *assumptions, uint32_t jump)
{
    const struct range *times = find_assumption(assumptions, jump);
    return times ? *times : ANY_NUMBER_OF_TIMES;
}

bool assumptions_imply(const struct assumptions *assumptions, const struct assumptions *others)
{
    for (size_t i = 0; i < others->count; i++) {
        struct range times = assumptions_on(assumptions, others->list[i].jump);
        if (times.low < others->list[i].times.low || times.high > others->list[i].times.high)
            return false;
    }
    return true;
}

void assumptions_add_case(struct assumptions *assumptions, const struct split *split,
                          enum side side)
{
    assumptions_add(assumptions, split_case(split->jump, split->times, side));
    for (size_t i = 0; side == AT_MOST && i < split->image_count; i++)
        assumptions_add(assumptions, split_case(split->images[i].jump, split->times, side));
}
