/* Chooses the inner holes, and takes positions apart along them. */
#include "board/count/level.h"

#include "base/random.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum {
    SAMPLED_JUMPS = 1024,
    LONGEST_SAMPLE = 32, /* of one game; few counts that are larger ever get further */
    LEAST_SHARE = 3, /* with fewer than one change in so many, bundles would be too small to pay */
    PLACE_BITS = 17, /* so that the sums of a bundle stay in the cache */
};

/* Counts how often each hole changes in some random games. */
static void sample_games(const struct counter *counter, uint32_t *changes)
{
    const struct board *board = &counter->problem->board;
    const size_t words = counter->engine.words;
    uint32_t *jumps = reallocate(NULL, board->jump_count, sizeof *jumps);
    uint64_t *position = allocate(words, sizeof *position);
    struct random random = {0};
    for (size_t i = 0; i < SAMPLED_JUMPS && !effort_spent(counter->effort); i++) {
        const size_t legal = engine_jumps(&counter->engine, position, jumps, words);
        if (legal == 0 || i % LONGEST_SAMPLE == 0) {
            position_copy(position, counter->courses[FORWARD].seeds, words);
            if (counter->task.any_vacancy)
                position_flip(position, random_below(&random, board->hole_count), words);
            continue;
        }
        const struct jump jump = board->jumps[jumps[random_below(&random, (uint32_t)legal)]];
        position_jump(position, jump, words);
        changes[jump.from]++;
        changes[jump.over]++;
        changes[jump.to]++;
    }
    free(position);
    free(jumps);
}

/* Puts first some holes whose pegs follow from the others', by the colourings and the number of
 * pegs. */
static void put_determined_first(struct inner_holes *inner, const uint64_t *class_of)
{
    uint64_t basis[MOST_INNER];
    inner->determined = 0;
    for (uint32_t i = 0; i < inner->count; i++) {
        const uint32_t hole = inner->holes[i];
        uint64_t class = class_of[hole] << 1 | 1;
        for (unsigned k = 0; k < inner->determined; k++)
            class = (class ^ basis[k]) < class ? class ^ basis[k] : class;
        if (class == 0)
            continue;
        inner->holes[i] = inner->holes[inner->determined];
        inner->holes[inner->determined] = hole;
        basis[inner->determined++] = class;
    }
}

/* The busiest orbits that fit make the largest bundles. */
static void choose_holes(struct inner_holes *inner, const struct counter *counter)
{
    const uint32_t holes = counter->group.hole_count,
                   most = MOST_INNER - counter->request.fewer_inner;
    uint32_t *changes = allocate(holes, sizeof *changes), *size = allocate(holes, sizeof *size);
    uint32_t *orbit_of = allocate(holes, sizeof *orbit_of);
    uint32_t total = 0, inside = 0; /* changes */
    sample_games(counter, changes);
    group_orbits(&counter->group, orbit_of);
    for (uint32_t hole = 0; hole < holes; hole++) {
        total += changes[hole];
        size[orbit_of[hole]]++;
        changes[orbit_of[hole]] += orbit_of[hole] == hole ? 0 : changes[hole];
    }
    for (;;) {
        uint32_t best = NO_HOLE;
        for (uint32_t hole = 0; hole < holes; hole++)
            if (size[hole] > 0 && inner->count + size[hole] <= most &&
                (best == NO_HOLE || changes[hole] * size[best] > changes[best] * size[hole]))
                best = hole;
        if (best == NO_HOLE)
            break;
        size[best] = 0;
        struct inner_holes more = *inner;
        for (uint32_t hole = best; hole < holes; hole++)
            if (orbit_of[hole] == best)
                more.holes[more.count++] = hole;
        put_determined_first(&more, counter->class_of);
        if (more.count - more.determined <= PLACE_BITS) {
            *inner = more;
            inside += changes[best];
        }
    }
    if (inside < total / LEAST_SHARE)
        inner->count = inner->determined = 0;
    for (uint32_t i = 0; i < inner->count; i++) {
        position_flip(inner->mask, inner->holes[i], counter->engine.words);
        inner->bit_of[inner->holes[i]] = UINT32_C(1) << i;
    }
    free(orbit_of);
    free(size);
    free(changes);
}

void inner_holes_init(struct counter *counter)
{
    struct inner_holes *inner = &counter->inner;
    const struct group *group = &counter->group;
    *inner = (struct inner_holes){.bit_of = allocate(group->hole_count, sizeof *inner->bit_of),
                                  .mask = allocate(counter->engine.words, sizeof *inner->mask),
                                  .preimages = allocate(group->order, sizeof *inner->preimages)};
    choose_holes(inner, counter);
    const struct board *board = &counter->problem->board;
    for (const struct jump *jump = board->jumps; jump < board->jumps + board->jump_count; jump++)
        if ((inner->bit_of[jump->from] || inner->bit_of[jump->over] || inner->bit_of[jump->to]) &&
            (jump->from < jump->to || !is_two_way(counter, *jump))) {
            inner->jumps = grow(inner->jumps, inner->jump_count, sizeof *jump);
            inner->jumps[inner->jump_count++] = *jump;
        }
    inner->all = (UINT32_C(1) << inner->count) - 1;
    for (size_t g = 0; g < group->order; g++) {
        uint32_t source[MOST_INNER] = {0};
        for (uint32_t i = 0; i < inner->count; i++)
            source[lowest_bit(inner->bit_of[group_element(group, g)[inner->holes[i]]])] = 1U << i;
        for (uint32_t i = 0; i < inner->count; i++) {
            uint32_t *table = inner->preimages[g].halves[i / HALF_BITS];
            for (uint32_t bit = 1U << i % HALF_BITS, below = 0; below < bit; below++)
                table[bit + below] = table[below] | source[i];
        }
    }
}

void inner_holes_clear(struct inner_holes *inner)
{
    free(inner->bit_of);
    free(inner->mask);
    free(inner->jumps);
    free(inner->preimages);
}

void position_of_parts(const struct counter *counter, uint64_t *position, const uint64_t *outer,
                       uint32_t bits)
{
    position_copy(position, outer, counter->engine.words);
    for (; bits; bits &= bits - 1)
        position_flip(position, counter->inner.holes[lowest_bit(bits)], counter->engine.words);
}

size_t find_images(const struct counter *counter, struct bench *bench, const uint64_t *outer)
{
    const size_t words = counter->engine.words;
    const uint64_t *all = counter->engine.all, *inner = counter->inner.mask;
    /* Whichever are fewer, the pegs or the empty holes, are mapped one by one. */
    const uint64_t flip =
        2 * position_pegs(outer, words) > counter->group.hole_count ? UINT64_MAX : 0;
    size_t same = 1;
    position_copy(bench->images, outer, words);
    for (size_t g = 1; g < counter->group.order; g++) {
        const uint32_t *map = group_element(&counter->group, g);
        uint64_t *image = bench->images + g * words;
        for (size_t i = 0; i < words; i++)
            image[i] = all[i] & ~inner[i] & flip;
        for (size_t i = 0; i < words; i++)
            for (uint64_t rest = outer[i] ^ (all[i] & ~inner[i] & flip); rest; rest &= rest - 1)
                position_flip(image, map[i * WORD_BITS + lowest_bit(rest)], words);
        same += position_equal(image, outer, words);
    }
    return same;
}
