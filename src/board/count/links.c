#include "board/count/links.h"

enum { POLL_MASK = 255 };

/* Lists the jumps that the outer part allows to be made, or to be undone. */
INLINE size_t list_jumps(const struct visit *visit, bool undoes, size_t words)
{
    const struct counter *counter = visit->counter;
    const struct inner_holes *inner = &counter->inner;
    const struct bench bench = *visit->bench;
    uint64_t *full = bench.positions,
             *empty = full + words; /* of the outer holes, as the jump sees them */
    for (size_t i = 0; i < words; i++) {
        const uint64_t outers = counter->engine.all[i] & ~inner->mask[i];
        full[i] = undoes ? outers ^ visit->outer[i] : visit->outer[i];
        empty[i] = outers ^ full[i];
    }
    size_t count = 0;
    for (size_t i = 0; i < inner->jump_count; i++) {
        const struct jump jump = bench.jumps[count] = inner->jumps[i];
        count += !position_has(empty, jump.from, words) & !position_has(empty, jump.over, words) &
                 !position_has(full, jump.to, words);
    }
    const size_t legal = engine_jumps(&counter->engine, full, bench.numbers, words);
    for (size_t i = 0; i < legal; i++) {
        bench.jumps[count] = counter->problem->board.jumps[bench.numbers[i]];
        count += !inner->bit_of[bench.jumps[count].to];
    }
    return count;
}

/* What such a jump needs of the inner parts of a bundle. */
INLINE struct link link_of(const struct counter *counter, struct bundle bundle, struct jump jump,
                           bool undoes)
{
    const uint32_t *bit_of = counter->inner.bit_of;
    const uint32_t from = bit_of[jump.from], over = bit_of[jump.over], to = bit_of[jump.to];
    const uint32_t mask = from | over | to, flip = undoes ? mask : 0;
    const uint32_t other = is_two_way(counter, jump) ? to : from;
    return (struct link){bundle, mask, {(from | over) ^ flip, (other | over) ^ flip}, .flip = mask};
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
