/* From one level to the next. The outer parts of the new one are listed first. Then each of its
 * bundles gathers its positions from the bundles that lead to it, so no two threads share one. */
#include "board/count/links.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64, FETCHED_AHEAD = 2 * WORD_BITS };

struct stepping {
    struct level *into;
    const struct level *from;
    enum step step;
    bool narrows;
};

static void visit_source(const struct visit *visit)
{
    const struct stepping *stepping = visit->context;
    if (visit->bundle->count > 0)
        add_outers_after(visit, stepping->step, stepping->into);
}

/* Asks for the memory of some positions of a bundle, as far as it has them. */
INLINE void fetch(struct bundle bundle, size_t first, size_t count)
{
    const size_t end = first + count < bundle.count ? first + count : bundle.count;
    for (size_t i = first; i < end; i += CACHE_LINE / sizeof(uint32_t))
        __builtin_prefetch(inners_of(bundle) + i);
    for (size_t i = first; bundle.digits > 0 && i < end; i += CACHE_LINE / sizeof(uint64_t))
        __builtin_prefetch(bundle.plays + i);
}

/* Brings the positions that take a link on to the bench, and adds up one digit of their plays.
 * Their bundle `is_far` if it may not be in the cache. */
INLINE void follow(const struct visit *visit, struct link link, size_t digit, bool is_far,
                   bool has_plays, bool is_mapped)
{
    const struct counter *counter = visit->counter;
    const struct bench bench = *visit->bench;
    const struct preimages *preimages = &counter->inner.preimages[link.element];
    const unsigned shift = counter->inner.determined;
    uint64_t *sums = has_plays ? bench.sums + digit * counter->places : NULL;
    const uint64_t at_first =
        digit == 0 ? 0 : UINT64_MAX; /* only the lowest digit shows who is new */
    uint32_t *listed = bench.inners + bench.count;
    for (size_t first = 0; first < link.from.count; first += WORD_BITS) {
        const uint32_t *inners = inners_of(link.from) + first;
        const uint64_t *plays =
            has_plays ? link.from.plays + digit * link.from.count + first : NULL;
        if (is_far)
            fetch(link.from, first + FETCHED_AHEAD, WORD_BITS);
        for (uint64_t rest = link_takers(counter, link, first); rest; rest &= rest - 1) {
            const size_t i = (size_t)__builtin_ctzll(rest);
            const uint32_t bits =
                is_mapped ? preimage(preimages, inners[i] ^ link.flip) : inners[i] ^ link.flip;
            *listed = bits;
            if (has_plays) {
                listed += sums[bits >> shift] == at_first;
                sums[bits >> shift] += plays[i];
            } else {
                listed += !bench.seen[bits >> shift];
                bench.seen[bits >> shift] = true;
            }
        }
    }
    visit->bench->count = (size_t)(listed - bench.inners);
}

INLINE void follow_links(const struct visit *visit, size_t count, bool has_plays)
{
    const struct link *links = visit->bench->links;
    for (size_t j = 0; j < count; j++) {
        const bool is_far = j == 0 || links[j].from.plays != links[j - 1].from.plays;
        if (j + 1 < count && links[j + 1].from.plays != links[j].from.plays)
            fetch(links[j + 1].from, 0, FETCHED_AHEAD);
        for (size_t digit = 0; digit < (has_plays ? links[j].from.digits : 1); digit++)
            if (links[j].element == 0)
                follow(visit, links[j], digit, is_far, has_plays, false);
            else
                follow(visit, links[j], digit, is_far, has_plays, true);
    }
}

/* Returns how many digits the sums then have. The lowest stays above 0, to show who has arrived. */
static size_t carry(const struct counter *counter, const struct bench *bench, size_t digits)
{
    const unsigned shift = counter->inner.determined;
    uint64_t top = 0;
    for (size_t digit = 0; digit < digits; digit++) {
        uint64_t *sums = bench->sums + digit * counter->places;
        top = 0;
        for (size_t k = 0; k < bench->count; k++)
            top |= sums[bench->inners[k] >> shift];
        top >>= counter->digit_bits;
        for (size_t k = 0; top && k < bench->count; k++) {
            uint64_t *sum = &sums[bench->inners[k] >> shift];
            const uint64_t carried = (*sum - (digit == 0)) >> counter->digit_bits;
            sum[counter->places] += carried;
            *sum -= carried << counter->digit_bits;
        }
    }
    return digits + (top != 0);
}

/* Lists as `chosen` the inner parts of the bundle that are to stay. Goals count as having arrived.
 */
static size_t choose_survivors(const struct visit *visit, bool has_plays)
{
    const struct stepping *stepping = visit->context;
    const struct bench bench = *visit->bench;
    const struct bundle bundle = *visit->bundle;
    const unsigned shift = visit->counter->inner.determined;
    const uint32_t *inners = inners_of(bundle);
    const size_t goals =
        stepping->step == STEP_BACKWARD ? choose_goals(visit, stepping->into->pegs) : 0;
    for (size_t k = 0; k < goals; k++) {
        const uint32_t bits = bench.inners[visit->bench->count] = inners[bench.chosen[k]];
        visit->bench->count += !bench.seen[bits >> shift];
        bench.seen[bits >> shift] = true;
    }
    size_t count = 0;
    for (size_t i = 0; visit->bench->count > 0 && i < bundle.count; i++) {
        const uint32_t bits = bench.chosen[count] = inners[i];
        count += has_plays ? bench.sums[bits >> shift] != 0 : bench.seen[bits >> shift];
    }
    return count;
}

/* Moves what has been gathered into the bundle, and leaves the bench clean. */
static void store(const struct visit *visit, size_t digits)
{
    struct counter *counter = visit->counter;
    const unsigned shift = counter->inner.determined;
    const bool narrows = ((const struct stepping *)visit->context)->narrows;
    const size_t count = narrows ? choose_survivors(visit, digits > 0) : visit->bench->count;
    const struct bench bench = *visit->bench;
    const uint32_t *inners = narrows ? bench.chosen : bench.inners;
    const bool has_room = bundle_renew(counter, visit->bundle, inners, count, digits);
    for (size_t digit = 0; digit < digits; digit++) {
        uint64_t *sums = bench.sums + digit * counter->places, *plays = visit->bundle->plays;
        for (size_t k = 0; has_room && k < count; k++)
            plays[digit * count + k] = sums[inners[k] >> shift];
        for (size_t k = 0; k < bench.count; k++)
            sums[bench.inners[k] >> shift] = 0;
    }
    for (size_t k = 0; digits == 0 && k < bench.count; k++)
        bench.seen[bench.inners[k] >> shift] = false;
    visit->bench->count = 0;
}

INLINE void gather(const struct visit *visit, size_t words)
{
    (void)words;
    const struct stepping *stepping = visit->context;
    struct bench *bench = visit->bench;
    const size_t links = list_links(visit, stepping->step, stepping->from);
    size_t digits = 0;
    for (size_t i = 0; i < links; i++)
        digits = bench->links[i].from.digits > digits ? bench->links[i].from.digits : digits;
    if (digits > 0 && digits >= bench->sum_digits) {
        free(bench->sums);
        bench->sum_digits = digits + 1;
        bench->sums = allocate(bench->sum_digits * visit->counter->places, sizeof *bench->sums);
    }
    if (digits == 0)
        follow_links(visit, links, false);
    else
        follow_links(visit, links, true);
    store(visit, carry(visit->counter, bench, digits));
}
SPECIALISE(run_gather, gather)

static void visit_target(const struct visit *visit)
{
    if (visit->bundle->count > 0 || !((const struct stepping *)visit->context)->narrows)
        run_gather(&visit->counter->engine, (void *)visit);
}

void level_spread(struct counter *counter, struct level *into, const struct level *from,
                  enum step step)
{
    struct stepping stepping = {into, from, step, false};
    const size_t size = level_size(from);
    level_visit(counter, from, size, visit_source, &stepping);
    level_open_bundles(counter, into);
    level_visit(counter, into, size, visit_target, &stepping);
}

void level_narrow(struct counter *counter, struct level *level, const struct level *from,
                  enum step step)
{
    level_visit(counter, level, level_size(level), visit_target,
                &(struct stepping){level, from, step, true});
}
