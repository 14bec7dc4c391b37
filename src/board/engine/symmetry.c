/* Holes are coloured by hashing their surroundings, and singled out one at a time until all colours
 * differ. Those singled out are the base: a symmetry is known by where it sends them. Each guess at
 * their images is refined in the same way, and what comes out is tested against the jumps. */
#include "board/engine/symmetry.h"

#include "base/random.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_ROUNDS = 4,       /* of hashing; distances carry colours further than that */
    MAX_BASE = 256,       /* which bounds the recursion */
    MAX_VISITS = 1 << 24, /* to holes and jumps, in all */
    MAX_IMAGES = 1 << 22, /* in the table of elements */
};

struct level {
    uint64_t *colour;
    uint64_t digest; /* of the colours, in any order */
    uint32_t base;   /* the hole singled out next, or NO_HOLE if all colours differ */
};

struct hunt {
    const struct board *board;
    const char *start, *goal;
    const struct hole_lists *twins;
    int64_t visits_left;
    size_t depth;
    struct level levels[MAX_BASE + 1];

    uint64_t *sums; /* scratch, for each hole */
    uint32_t *distance, *queue, *image;
    size_t slot_mask;
    struct colour_class {
        uint64_t colour;
        uint32_t size, first;
    } * classes;
};

static uint64_t mix(uint64_t x)
{
    return random_next(&(struct random){x});
}

static struct colour_class *class_of(const struct hunt *hunt, uint64_t colour)
{
    size_t slot = colour & hunt->slot_mask;
    while (hunt->classes[slot].size && hunt->classes[slot].colour != colour)
        slot = (slot + 1) & hunt->slot_mask;
    return &hunt->classes[slot];
}

/* Fills the table of classes, and returns their number. */
static uint32_t classify(struct hunt *hunt, const uint64_t *colour)
{
    memset(hunt->classes, 0, (hunt->slot_mask + 1) * sizeof *hunt->classes);
    uint32_t count = 0;
    for (uint32_t hole = 0; hole < hunt->board->hole_count; hole++) {
        struct colour_class *class = class_of(hunt, colour[hole]);
        if (class->size++ == 0) {
            *class = (struct colour_class){colour[hole], 1, hole};
            count++;
        }
    }
    return count;
}

static void hash_surroundings(struct hunt *hunt, uint64_t *colour)
{
    const struct board *board = hunt->board;
    memset(hunt->sums, 0, board->hole_count * sizeof *hunt->sums);
    for (size_t i = 0; i < board->jump_count; i++) {
        const struct jump jump = board->jumps[i];
        const uint64_t hash = mix(3 * colour[jump.from] + 5 * colour[jump.over] + colour[jump.to]);
        hunt->sums[jump.from] += hash;
        hunt->sums[jump.over] += hash >> 1;
        hunt->sums[jump.to] += hash >> 2;
    }
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        colour[hole] = mix(colour[hole] + hunt->sums[hole]);
    hunt->visits_left -= (int64_t)(board->jump_count + 4 * (size_t)board->hole_count);
}

/* Returns the digest of the new colours, and leaves their classes in the table. */
static uint64_t refine(struct hunt *hunt, uint64_t *colour)
{
    for (uint32_t round = 0, before = 0; round < MAX_ROUNDS; round++) {
        hash_surroundings(hunt, colour);
        const uint32_t count = classify(hunt, colour);
        if (count == before || count == hunt->board->hole_count)
            break;
        before = count;
    }
    uint64_t digest = 0;
    for (uint32_t hole = 0; hole < hunt->board->hole_count; hole++)
        digest += colour[hole];
    return digest;
}

/* New colours that also tell how far each hole is from `source`. */
static uint64_t *single_out(struct hunt *hunt, const uint64_t *colour, uint32_t source)
{
    const struct board *board = hunt->board;
    memset(hunt->distance, 0, board->hole_count * sizeof *hunt->distance);
    hunt->distance[source] = 1;
    hunt->queue[0] = source;
    for (uint32_t head = 0, tail = 1; head < tail; head++) {
        const uint32_t hole = hunt->queue[head];
        for (size_t i = board->first_jump[hole]; i < board->first_jump[hole + 1]; i++) {
            const uint32_t near[] = {board->jumps[i].over, board->jumps[i].to};
            for (size_t k = 0; k < 2; k++)
                if (!hunt->distance[near[k]]) {
                    hunt->distance[near[k]] = hunt->distance[hole] + 1;
                    hunt->queue[tail++] = near[k];
                }
        }
    }
    uint64_t *next = allocate(board->hole_count, sizeof *next);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        next[hole] = mix(colour[hole] + hunt->distance[hole]);
    return next;
}

static uint64_t marks_of(const struct hunt *hunt, uint32_t hole)
{
    return (hunt->start ? (uint64_t)hunt->start[hole] << 8 : 0) +
           (hunt->goal ? (uint64_t)hunt->goal[hole] : 0);
}

static uint64_t *first_colours(const struct hunt *hunt)
{
    const struct board *board = hunt->board;
    uint64_t *colour = allocate(board->hole_count, sizeof *colour);
    for (uint32_t hole = 0; hunt->start && hole < board->hole_count; hole++)
        colour[hole] = (uint64_t)(hole + 1) << 16;
    for (size_t i = 0; i < board->jump_count; i++)
        colour[board->jumps[i].from] = colour[board->jumps[i].over] = colour[board->jumps[i].to] =
            0;
    for (const struct line *line = hunt->twins->list; line < hunt->twins->list + hunt->twins->count;
         line++)
        for (size_t rank = 0; rank < line->length; rank++) /* which keeps twins in their order */
            colour[line->holes[rank]] += (uint64_t)rank << 40;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        colour[hole] = mix(colour[hole] + marks_of(hunt, hole));
    return colour;
}

/* A hole of the smallest class that has several, or NO_HOLE. */
static uint32_t choose_base(const struct hunt *hunt, const uint64_t *colour)
{
    uint32_t base = NO_HOLE, least = UINT32_MAX;
    for (uint32_t hole = 0; hole < hunt->board->hole_count; hole++) {
        const uint32_t size = class_of(hunt, colour[hole])->size;
        if (size > 1 && size < least) {
            least = size;
            base = hole;
        }
    }
    return base;
}

static bool find_base(struct hunt *hunt)
{
    for (uint64_t *colour = first_colours(hunt);; hunt->depth++) {
        struct level *level = &hunt->levels[hunt->depth];
        level->colour = colour;
        level->digest = refine(hunt, colour);
        level->base = choose_base(hunt, colour);
        if (level->base == NO_HOLE)
            return true;
        if (hunt->depth == MAX_BASE || hunt->visits_left < 0)
            return false;
        colour = single_out(hunt, colour, level->base);
    }
}

/* Matches the colours at the end of the base with those in the table of classes. */
static bool match_colours(struct hunt *hunt)
{
    const uint64_t *colour = hunt->levels[hunt->depth].colour;
    for (uint32_t hole = 0; hole < hunt->board->hole_count; hole++) {
        hunt->image[hole] = class_of(hunt, colour[hole])->first;
        if (marks_of(hunt, hole) != marks_of(hunt, hunt->image[hole]))
            return false;
    }
    return board_is_symmetry(hunt->board, hunt->image);
}

/* Looks for a symmetry that sends this level's base to `target`, and the earlier ones to those that
 * `colour` singles out. Leaves it in hunt->image. */
static bool send_base(struct hunt *hunt, size_t depth, const uint64_t *colour, uint32_t target)
{
    const struct level *level = &hunt->levels[depth], *below = level + 1;
    if (colour[target] != level->colour[level->base] || hunt->visits_left < 0)
        return false;
    uint64_t *next = single_out(hunt, colour, target);
    bool found = false;
    if (refine(hunt, next) == below->digest) {
        if (below->base == NO_HOLE)
            found = match_colours(hunt);
        else
            for (uint32_t hole = 0; !found && hole < hunt->board->hole_count; hole++)
                found = send_base(hunt, depth + 1, next, hole);
    }
    free(next);
    return found;
}

static void append_product(struct group *group, const uint32_t *first, const uint32_t *second)
{
    uint32_t *product = group->images + group->order++ * group->hole_count;
    for (uint32_t hole = 0; hole < group->hole_count; hole++)
        product[hole] = second[first[hole]];
}

/* Adds the images of the base under a product to `known`, and says whether they are new. */
static bool is_new(const struct hunt *hunt, struct set *known, const uint32_t *first,
                   const uint32_t *second)
{
    int64_t key[MAX_BASE];
    for (size_t i = 0; i < hunt->depth; i++)
        key[i] = second[first[hunt->levels[i].base]];
    const size_t before = known->count;
    return set_add(known, key) == before;
}

/* Closes the group with hunt->image as a further generator, unless that makes it too large. */
static bool extend(struct group *group, const struct hunt *hunt, size_t most)
{
    const size_t order = group->order, row = group->hole_count * sizeof *group->images;
    size_t room = 2 * order;
    if (room > most)
        return false;
    group->images = reallocate(group->images, room, row);
    group->generators = grow(group->generators, group->generator_count, sizeof(size_t));
    group->generators[group->generator_count++] = order;
    append_product(group, group->images, hunt->image);

    struct set known;
    set_init(&known, hunt->depth);
    for (size_t i = 0; i < group->order; i++)
        is_new(hunt, &known, group->images, group_element(group, i));
    for (size_t i = 0; i < group->order && group->order <= most; i++)
        for (size_t g = 0; g < group->generator_count; g++) {
            if (group->order == room)
                group->images = reallocate(group->images, room *= 2, row);
            const uint32_t *generator = group_element(group, group->generators[g]);
            if (is_new(hunt, &known, group_element(group, i), generator))
                append_product(group, group_element(group, i), generator);
        }
    set_clear(&known);
    if (group->order <= most)
        return true;
    group->order = order;
    group->generator_count--;
    return false;
}

static bool sends(const struct group *group, uint32_t hole, uint32_t target)
{
    for (size_t i = 0; i < group->order; i++)
        if (group_element(group, i)[hole] == target)
            return true;
    return false;
}

/* From the last base up, so that the group so far always fixes the earlier ones. */
static void collect(struct group *group, struct hunt *hunt, size_t most)
{
    for (size_t depth = hunt->depth; depth-- > 0;) {
        const struct level *level = &hunt->levels[depth];
        for (uint32_t hole = 0; hole < group->hole_count && 2 * group->order <= most; hole++)
            if (level->colour[hole] == level->colour[level->base] &&
                !sends(group, level->base, hole) && send_base(hunt, depth, level->colour, hole) &&
                !extend(group, hunt, most))
                hunt->visits_left -= (int64_t)(most * group->hole_count);
    }
}

static void find(struct group *group, const struct board *board, const char *start,
                 const char *goal, const struct hole_lists *twins, size_t most)
{
    const uint32_t holes = board->hole_count;
    *group = (struct group){holes, 1, allocate(holes, sizeof *group->images), 0, NULL};
    for (uint32_t hole = 0; hole < holes; hole++)
        group->images[hole] = hole;

    struct hunt hunt = {
        .board = board, .start = start, .goal = goal, .twins = twins, .visits_left = MAX_VISITS};
    while (hunt.slot_mask < 2 * (size_t)holes)
        hunt.slot_mask = 2 * hunt.slot_mask + 1;
    hunt.classes = allocate(hunt.slot_mask + 1, sizeof *hunt.classes);
    hunt.sums = allocate(holes, sizeof *hunt.sums);
    hunt.distance = allocate(holes, sizeof *hunt.distance);
    hunt.queue = allocate(holes, sizeof *hunt.queue);
    hunt.image = allocate(holes, sizeof *hunt.image);

    const size_t room = MAX_IMAGES / ((size_t)holes + 1);
    if (most > 1 && find_base(&hunt))
        collect(group, &hunt, most < room ? most : room);

    for (size_t i = 0; i <= hunt.depth; i++)
        free(hunt.levels[i].colour);
    free(hunt.classes);
    free(hunt.sums);
    free(hunt.distance);
    free(hunt.queue);
    free(hunt.image);
}

void group_find(struct group *group, const struct board *board, const char *start, const char *goal,
                size_t most)
{
    find(group, board, start, goal, &(struct hole_lists){0}, most);
}

void group_for_search(struct group *group, const struct task *task, const struct hole_lists *twins)
{
    enum { MOST_SYMMETRIES = 128, MOST_JUMP_IMAGES = 1 << 21 };
    const struct board *board = &task->problem->board;
    const size_t most = MOST_JUMP_IMAGES / (board->jump_count + 1);
    find(group, board, task->start, task->goal, twins,
         most < MOST_SYMMETRIES ? most : MOST_SYMMETRIES);
}

void group_clear(struct group *group)
{
    free(group->images);
    free(group->generators);
    *group = (struct group){0};
}

void group_orbits(const struct group *group, uint32_t *orbit_of)
{
    memcpy(orbit_of, group->images, group->hole_count * sizeof *orbit_of);
    for (size_t i = 1; i < group->order; i++)
        for (uint32_t hole = 0; hole < group->hole_count; hole++)
            if (group_element(group, i)[hole] < orbit_of[hole])
                orbit_of[hole] = group_element(group, i)[hole];
}
