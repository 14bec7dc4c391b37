#include "board/count/links.h"

enum { POLL_MASK = 255 };

static bool goes_both_ways(const struct counter *counter)
{
    return counter->problem->board.kind != BOARD_TRIPLES;
}

/* Lists the jumps that the outer part allows to be made; or to be undone, with their ends
 * exchanged. Of two that are one link, it lists the first. */
INLINE size_t list_jumps(const struct visit *visit, bool undoes, size_t words)
{
    const struct board *board = &visit->counter->problem->board;
    const uint64_t *inner = visit->counter->inner.mask, *outer = visit->outer;
    const struct jump *jumps = undoes ? board->reversed : board->jumps;
    const size_t *first = undoes ? board->first_reversed : board->first_jump;
    uint64_t *middles = visit->bench->positions;
    for (size_t i = 0; i < words; i++)
        middles[i] = (undoes ? ~outer[i] : outer[i]) | inner[i];
    struct jump *listed = visit->bench->jumps;
    size_t count = 0;
    for (uint32_t i = 0; i < words; i++)
        for (uint64_t pegs = outer[i] | inner[i]; pegs; pegs &= pegs - 1) {
            const uint32_t hole = i * WORD_BITS + lowest_bit(pegs);
            const bool may_pair =
                goes_both_ways(visit->counter) && position_has(inner, hole, words);
            for (size_t j = first[hole], end = first[hole + 1]; j < end; j++) {
                const struct jump jump = listed[count] = jumps[j];
                const uint64_t *barred = may_pair && jump.to < hole ? inner : outer;
                count += position_has(middles, jump.over, words) &
                         !position_has(outer, jump.to, words) &
                         !position_has(barred, jump.to, words);
            }
        }
    return count;
}

/* What such a jump needs of the inner parts of a bundle. */
INLINE struct link link_of(const struct counter *counter, struct bundle bundle, struct jump jump,
                           bool undoes)
{
    const uint32_t *bit_of = counter->inner.bit_of;
    const uint32_t from = bit_of[jump.from], over = bit_of[jump.over], to = bit_of[jump.to];
    const uint32_t middle = undoes ? 0 : over,
                   other = from && to && goes_both_ways(counter) ? to : from;
    return (struct link){
        bundle, from | over | to, {from | middle, other | middle}, .flip = from | over | to};
}

INLINE bool keeps_outer(struct link link)
{
    return __builtin_popcount(link.mask) == 3;
}

/* The least image of the outer part after a jump, from its images on the bench. Returns the
 * symmetry that gives it. */
INLINE uint32_t least_after(const struct visit *visit, struct jump jump, uint64_t *restrict least,
                            size_t words)
{
    const struct counter *counter = visit->counter;
    uint32_t element = 0;
    uint64_t image[MAX_WORDS];
    for (uint32_t g = 0; g < counter->group.order; g++) {
        position_copy(image, visit->bench->images + g * words, words);
        position_jump(image, jump_image(jump, group_element(&counter->group, g)), words);
        for (size_t i = 0; i < words; i++)
            image[i] &= ~counter->inner.mask[i];
        const bool is_less = g == 0 || position_less(image, least, words);
        element = is_less ? g : element;
        for (size_t i = 0; i < words; i++)
            least[i] = is_less ? image[i] : least[i];
    }
    return element;
}

/* The same for its complement. */
static uint32_t least_complement(const struct visit *visit, uint64_t *least)
{
    const struct counter *counter = visit->counter;
    const size_t words = counter->engine.words;
    const uint64_t *images = visit->bench->images;
    uint32_t greatest = 0;
    for (uint32_t g = 1; g < counter->group.order; g++)
        greatest =
            position_less(images + greatest * words, images + g * words, words) ? g : greatest;
    for (size_t i = 0; i < words; i++)
        least[i] = images[greatest * words + i] ^ counter->engine.all[i] ^ counter->inner.mask[i];
    return greatest;
}

struct linking {
    const struct visit *visit;
    enum step step;
    const struct level *from;
    struct level *into;
    size_t count;
};

static bool is_ever_taken(struct link link)
{
    const uint32_t *inners = inners_of(link.from);
    for (size_t i = 0; i < link.from.count; i++)
        if (link_is_taken(link, inners[i]))
            return true;
    return false;
}

INLINE void find_outers(struct linking *linking, size_t words)
{
    const struct visit *visit = linking->visit;
    struct bench *bench = visit->bench;
    const bool undoes = linking->step == STEP_BACKWARD;
    const size_t jumps = list_jumps(visit, undoes, words);
    bool has_own = false;
    for (size_t i = 0; i < jumps; i++) {
        const struct link link = link_of(visit->counter, *visit->bundle, bench->jumps[i], undoes);
        if ((keeps_outer(link) && has_own) || !is_ever_taken(link))
            continue;
        has_own |= keeps_outer(link);
        least_after(visit, bench->jumps[i], bench->positions + linking->count++ * words, words);
        if (linking->count < BENCH_POSITIONS)
            continue;
        level_add_outers(visit->counter, linking->into,
                         (struct layer){linking->count, bench->positions});
        linking->count = 0;
        if (!counter_goes_on(visit->counter))
            break;
    }
}
SPECIALISE(run_find_outers, find_outers)

void add_outers_after(const struct visit *visit, enum step step, struct level *into)
{
    struct linking linking = {visit, step, .into = into};
    find_images(visit->counter, visit->bench, visit->outer);
    if (step == STEP_TO_COMPLEMENT)
        least_complement(visit, visit->bench->positions + linking.count++);
    else
        run_find_outers(&visit->counter->engine, &linking);
    level_add_outers(visit->counter, into, (struct layer){linking.count, visit->bench->positions});
}

static struct bundle find_bundle(const struct level *level, const uint64_t *outer)
{
    const size_t number = set_find(&level->outers, (const int64_t *)outer);
    return number == SET_ABSENT ? (struct bundle){0} : level->bundles[number];
}

/* Each is a jump out of the bundle, seen from its other end and under the symmetry that makes that
 * end a least image. */
INLINE void find_links(struct linking *linking, size_t words)
{
    const struct visit *visit = linking->visit;
    struct counter *counter = visit->counter;
    struct bench *bench = visit->bench;
    const bool undoes = linking->step == STEP_FORWARD;
    const size_t jumps = list_jumps(visit, undoes, words);
    const struct bundle same = find_bundle(linking->from, visit->outer);
    for (size_t i = 0; i < jumps && ((i & POLL_MASK) != POLL_MASK || counter_goes_on(counter));
         i++) {
        const struct jump jump = bench->jumps[i];
        struct link link = link_of(counter, same, jump, undoes);
        if (!keeps_outer(link)) {
            const uint32_t element = least_after(visit, jump, bench->positions, words);
            link = link_of(counter, find_bundle(linking->from, bench->positions),
                           jump_image(jump, group_element(&counter->group, element)), undoes);
            link.element = element;
        }
        link.patterns[0] ^= link.mask;
        link.patterns[1] ^= link.mask;
        bench->links[linking->count] = link;
        linking->count += link.from.count > 0;
    }
}
SPECIALISE(run_find_links, find_links)

size_t list_links(const struct visit *visit, enum step step, const struct level *from)
{
    struct bench *bench = visit->bench;
    struct linking linking = {visit, step, .from = from};
    find_images(visit->counter, bench, visit->outer);
    if (step == STEP_TO_COMPLEMENT) {
        const uint32_t element = least_complement(visit, bench->positions);
        bench->links[0] = (struct link){find_bundle(from, bench->positions),
                                        .flip = visit->counter->inner.all, .element = element};
        return 1;
    }
    run_find_links(&visit->counter->engine, &linking);
    return linking.count;
}

size_t list_exits(const struct visit *visit)
{
    const size_t count = list_jumps(visit, false, visit->counter->engine.words);
    for (size_t i = 0; i < count; i++)
        visit->bench->links[i] =
            link_of(visit->counter, *visit->bundle, visit->bench->jumps[i], false);
    return count;
}
