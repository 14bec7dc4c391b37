#include "lp/cut.h"

#include "base/tuning.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { VISITS_PER_TICK = 6 }; /* to a jump, in a search of the pool */

struct cut *cut_new(uint32_t cell_count)
{
    struct cut *cut = allocate(1, sizeof *cut + cell_count * sizeof *cut->weights);
    cut->owners = 1;
    cut->cell_count = cell_count;
    return cut;
}

void cut_release(struct cut *cut)
{
    if (!cut || --cut->owners > 0)
        return;
    free(cut->rising);
    free(cut);
}

size_t cut_bytes(const struct cut *cut)
{
    return sizeof *cut + cut->cell_count * sizeof *cut->weights;
}

static inline double weight_of(const struct cut *cut, uint32_t cell)
{
    return cell < cut->cell_count ? cut->weights[cell] : 0;
}

static inline double excess_of(const struct cut *cut, struct jump jump)
{
    return weight_of(cut, jump.to) - weight_of(cut, jump.from) - weight_of(cut, jump.over) -
           cut->gain;
}

/* The most that a jump's excesses come to. One that has no limit is left out. */
static inline double most_excess(double excess, struct range times)
{
    const int64_t high = times.high < UNBOUNDED ? times.high : 0;
    return excess * (double)(excess > 0 ? high : times.low);
}

long double cut_margin(const struct cut *cut, const struct jump *jumps,
                       const struct assumptions *assumptions)
{
    double most = 0;
    for (size_t i = 0; i < assumptions->count; i++) {
        const struct assumption *assumed = &assumptions->list[i];
        most += most_excess(excess_of(cut, jumps[assumed->jump]), assumed->times);
    }
    return cut->shortfall - most;
}

void cut_trim(const struct cut *cut, const struct jump *jumps, struct assumptions *assumptions,
              double reserve, double noise)
{
    long double spare = cut_margin(cut, jumps, assumptions) - reserve;
    for (size_t i = assumptions->count; i-- > 0;) {
        struct range *times = &assumptions->list[i].times;
        const double excess = excess_of(cut, jumps[assumptions->list[i].jump]);
        const long double worth = (long double)fmax(0, -excess) * times->low;
        if (excess <= noise)
            times->high = UNBOUNDED;
        if (worth == 0 || worth < spare) {
            times->low = 0;
            spare -= worth;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < assumptions->count; i++)
        if (assumptions->list[i].times.low > 0 || assumptions->list[i].times.high < UNBOUNDED)
            assumptions->list[kept++] = assumptions->list[i];
    assumptions->count = kept;
}

void pool_init(struct pool *pool, const struct jump *jumps)
{
    *pool = (struct pool){.jumps = jumps};
    pthread_mutex_init(&pool->lock, NULL);
}

void pool_clear(struct pool *pool)
{
    for (size_t i = 0; i < pool->count; i++)
        cut_release(pool->cuts[i].cut);
    free(pool->cuts);
    free(pool->times);
    pthread_mutex_destroy(&pool->lock);
}

static void move_to_front(struct pool *pool, size_t place)
{
    const struct pooled moved = pool->cuts[place];
    memmove(pool->cuts + 1, pool->cuts, place * sizeof moved);
    pool->cuts[0] = moved;
}

/* Makes room in `times` for a jump. */
static struct range *times_of(struct pool *pool, uint32_t jump)
{
    for (; pool->jump_count <= jump; pool->jump_count++) {
        pool->times = grow(pool->times, pool->jump_count, sizeof *pool->times);
        pool->times[pool->jump_count] = ANY_NUMBER_OF_TIMES;
    }
    return &pool->times[jump];
}

void pool_add(struct pool *pool, struct cut *cut, const struct assumptions *assumptions)
{
    pthread_mutex_lock(&pool->lock);
    cut->owners++;
    /* A cut that refutes the assumptions has no rising jump but those that they limit. */
    for (size_t i = 0; i < assumptions->count; i++) {
        const uint32_t jump = assumptions->list[i].jump;
        if (excess_of(cut, pool->jumps[jump]) > 0) {
            times_of(pool, jump);
            cut->rising = grow(cut->rising, cut->rising_count, sizeof *cut->rising);
            cut->rising[cut->rising_count++] = jump;
        }
    }
    if (pool->count == CUT_POOL)
        cut_release(pool->cuts[--pool->count].cut);
    pool->cuts = reallocate(pool->cuts, pool->count + 1, sizeof *pool->cuts);
    pool->cuts[pool->count] = (struct pooled){cut, {NO_JUMP, NO_JUMP}};
    move_to_front(pool, pool->count++);
    pthread_mutex_unlock(&pool->lock);
}

static bool is_loose(const struct pool *pool, uint32_t jump)
{
    return jump != NO_JUMP && pool->times[jump].high == UNBOUNDED;
}

/* Whether at most one rising jump has no limit. That one, or NO_JUMP, is then watched first. */
static bool is_nearly_limited(struct pool *pool, struct pooled *pooled)
{
    uint32_t *watched = pooled->watched;
    if (is_loose(pool, watched[0]) && is_loose(pool, watched[1]))
        return false;
    watched[0] = watched[1] = NO_JUMP;
    const struct cut *cut = pooled->cut;
    for (size_t i = cut->rising_count, found = 0; i-- > 0 && found < 2; pool->visits++)
        if (is_loose(pool, cut->rising[i]))
            watched[found++] = cut->rising[i];
    return watched[1] == NO_JUMP;
}

static bool refutes(struct pool *pool, struct pooled *pooled, const struct assumptions *made,
                    const struct assumption *cases, size_t case_count, size_t *found)
{
    if (!is_nearly_limited(pool, pooled))
        return false;
    const struct cut *cut = pooled->cut;
    const uint32_t loose = pooled->watched[0];
    pool->visits += made->count + case_count;
    const double margin = (double)cut_margin(cut, pool->jumps, made);
    for (size_t i = 0; i < case_count; i++) {
        const uint32_t jump = cases[i].jump;
        if (loose != NO_JUMP && (loose != jump || cases[i].times.high == UNBOUNDED))
            continue;
        const double excess = excess_of(cut, pool->jumps[jump]);
        const struct range before = *times_of(pool, jump);
        if (margin + most_excess(excess, before) >
            most_excess(excess, range_overlap(before, cases[i].times))) {
            *found = i;
            return true;
        }
    }
    return case_count == 0 && loose == NO_JUMP && margin > 0;
}

struct cut *pool_find(struct pool *pool, const struct assumptions *assumptions,
                      const struct assumption *cases, size_t case_count, size_t *found,
                      const struct effort *effort)
{
    pthread_mutex_lock(&pool->lock);
    pool->visits = pool->count;
    struct assumptions made = {.list = allocate(assumptions->count + 1, sizeof *made.list)};
    for (size_t i = 0; i < assumptions->count; i++) {
        const struct assumption assumed = made.list[made.count] = assumptions->list[i];
        *times_of(pool, assumed.jump) = assumed.times;
        made.count += assumed.times.high > 0; /* most jumps are ruled out, and add nothing */
    }
    size_t place = 0;
    while (place < pool->count &&
           !refutes(pool, &pool->cuts[place], &made, cases, case_count, found))
        place++;
    for (size_t i = 0; i < assumptions->count; i++)
        pool->times[assumptions->list[i].jump] = ANY_NUMBER_OF_TIMES;
    struct cut *cut = place < pool->count ? pool->cuts[place].cut : NULL;
    free(made.list);
    if (cut) {
        move_to_front(pool, place);
        cut->owners++;
    }
    effort_charge(effort, pool->visits / VISITS_PER_TICK);
    pthread_mutex_unlock(&pool->lock);
    return cut;
}
