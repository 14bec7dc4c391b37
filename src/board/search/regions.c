#include "board/search/regions.h"

#include "base/random.h"
#include "base/tuning.h"
#include "board/methods.h"
#include "kernel/memory.h"
#include "proof/leaves.h"

#include <stdlib.h>

enum {
    GROWTH_WORK = 20000000, /* jumps looked at, over all sizes */
    MOST_FOUND = 4 * MAX_PRUNERS,
};

#define NO_REGION SIZE_MAX

/* A list of numbers for each hole. */
struct roll {
    size_t count;
    size_t *items;
};

struct grower {
    const struct task *task;
    const struct board *board;
    struct regions *regions;
    struct roll *jumps_over, *regions_on;
    int64_t most_extra; /* pegs on free holes in a goal position */
    uint64_t work;

    struct merson_region growing;
    bool *inside; /* it */
};

static void roll_add(struct roll *roll, size_t item)
{
    roll->items = grow(roll->items, roll->count, sizeof *roll->items);
    roll->items[roll->count++] = item;
}

/* Whether a region that was found earlier lies inside the growing one, now that it has `hole`. */
static bool holds_a_region(struct grower *grower, uint32_t hole)
{
    const struct roll *candidates = &grower->regions_on[hole];
    grower->work += candidates->count;
    for (size_t i = 0; i < candidates->count; i++) {
        const struct merson_region *region = &grower->regions->list[candidates->items[i]];
        uint32_t shared = 0;
        while (shared < region->size && grower->inside[region->holes[shared]])
            shared++;
        if (shared == region->size)
            return true;
    }
    return false;
}

/* A jump over the growing region that neither starts nor lands in it, or NULL. */
static const struct jump *find_breach(struct grower *grower)
{
    for (uint32_t i = 0; i < grower->growing.size; i++) {
        const struct roll *over = &grower->jumps_over[grower->growing.holes[i]];
        grower->work += 1 + over->count;
        for (size_t k = 0; k < over->count; k++) {
            const struct jump *jump = &grower->board->jumps[over->items[k]];
            if (!grower->inside[jump->from] && !grower->inside[jump->to])
                return jump;
        }
    }
    return NULL;
}

static void keep_region(struct grower *grower)
{
    struct regions *regions = grower->regions;
    struct merson_region region = grower->growing;
    int64_t free_holes = 0;
    region.starts_full = true;
    for (uint32_t i = 0; i < region.size; i++) {
        const uint32_t hole = region.holes[i];
        region.starts_full &= grower->task->start[hole] == MARK_PEG;
        region.must_open |= grower->task->goal[hole] == MARK_EMPTY;
        free_holes += grower->task->goal[hole] == MARK_FREE;
        roll_add(&grower->regions_on[hole], regions->count);
    }
    region.must_open |= free_holes > grower->most_extra;
    regions->list = grow(regions->list, regions->count, sizeof *regions->list);
    regions->list[regions->count++] = region;
}

/* Adds `hole`, and then one end or the other of each breach. The first hole stays the lowest. */
static void grow_region(struct grower *grower, uint32_t hole, uint32_t size)
{
    struct merson_region *growing = &grower->growing;
    if (grower->work > GROWTH_WORK || grower->regions->count == MOST_FOUND ||
        (growing->size > 0 && hole < growing->holes[0]))
        return;
    growing->holes[growing->size++] = hole;
    grower->inside[hole] = true;
    if (!holds_a_region(grower, hole)) {
        const struct jump *breach = find_breach(grower);
        if (!breach) {
            keep_region(grower);
        } else if (growing->size < size) {
            grow_region(grower, breach->from, size);
            grow_region(grower, breach->to, size);
        }
    }
    grower->inside[hole] = false;
    growing->size--;
}

/* Smallest first, so that a larger one can be told to be needless. */
static void find_all(struct regions *regions, const struct task *task)
{
    const struct board *board = &task->problem->board;
    struct grower grower = {.task = task,
                            .board = board,
                            .regions = regions,
                            .jumps_over = allocate(board->hole_count, sizeof(struct roll)),
                            .regions_on = allocate(board->hole_count, sizeof(struct roll)),
                            .most_extra = task_extra_pegs(task).high,
                            .inside = allocate(board->hole_count, sizeof(bool))};
    for (size_t j = 0; j < board->jump_count; j++)
        if (board->jumps[j].from < board->jumps[j].to || board->kind == BOARD_TRIPLES)
            roll_add(&grower.jumps_over[board->jumps[j].over], j);
    for (uint32_t size = 1; size <= MAX_REGION_HOLES; size++)
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            grow_region(&grower, hole, size);
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        free(grower.jumps_over[hole].items);
        free(grower.regions_on[hole].items);
    }
    free(grower.jumps_over);
    free(grower.regions_on);
    free(grower.inside);
}

/* A region that is not full yet may still fill up, and so is worth something. */
static int worth(const struct merson_region *region)
{
    return region->must_open * (region->starts_full ? 3 : 1);
}

static void set_owner(size_t *owner, const struct merson_region *region, size_t number)
{
    for (uint32_t i = 0; i < region->size; i++)
        owner[region->holes[i]] = number;
}

/* Packs a region in place of those that it overlaps, if it is worth `margin` more than they are. */
static void try_packing(const struct regions *regions, size_t *owner, size_t number, int margin)
{
    const struct merson_region *region = &regions->list[number];
    size_t rivals[MAX_REGION_HOLES], rival_count = 0;
    int profit = worth(region);
    for (uint32_t i = 0; i < region->size; i++) {
        const size_t rival = owner[region->holes[i]];
        if (rival == NO_REGION)
            continue;
        rivals[rival_count++] = rival;
        profit -= worth(&regions->list[rival]);
        set_owner(owner, &regions->list[rival], NO_REGION);
    }
    if (profit >= margin)
        set_owner(owner, region, number);
    else
        for (size_t i = 0; i < rival_count; i++)
            set_owner(owner, &regions->list[rivals[i]], rivals[i]);
}

/* For each hole, the packed region that holds it. Packs greedily, then wanders over even swaps. */
static size_t *pack(const struct regions *regions, uint32_t hole_count)
{
    size_t *owner = allocate(hole_count, sizeof *owner);
    for (uint32_t hole = 0; hole < hole_count; hole++)
        owner[hole] = NO_REGION;
    for (size_t i = 0; i < regions->count; i++)
        try_packing(regions, owner, i, 1);
    struct random random = {0};
    for (size_t i = 0; i < SWAPS_PER_REGION * regions->count; i++)
        try_packing(regions, owner, random_below(&random, (uint32_t)regions->count), 0);
    return owner;
}

static void append(struct regions *regions, const struct regions *all, const size_t *owner,
                   bool packed)
{
    for (size_t i = 0; i < all->count && regions->count < MAX_PRUNERS; i++)
        if ((owner[all->list[i].holes[0]] == i) == packed)
            regions->list[regions->count++] = all->list[i];
}

void regions_find(struct regions *regions, const struct task *task)
{
    struct regions all = {.list = grow(NULL, 0, sizeof *all.list)};
    find_all(&all, task);
    size_t *owner = pack(&all, task->problem->board.hole_count);
    *regions = (struct regions){.list = allocate(all.count, sizeof *all.list)};
    append(regions, &all, owner, true);
    regions->disjoint = regions->count;
    append(regions, &all, owner, false);
    free(owner);
    regions_clear(&all);
}

void regions_clear(struct regions *regions)
{
    free(regions->list);
    *regions = (struct regions){0};
}

/* Merson's bound. The enumeration drops the start itself, so it has nothing to do. */
static enum progress step(struct turn *turn)
{
    const struct task *task = &turn->subproblem->task;
    struct regions regions;
    struct exhaust exhaust;
    regions_find(&regions, task);
    exhaust_init(&exhaust, &task->problem->board, 0);
    for (const struct merson_region *region = regions.list;
         region < regions.list + regions.disjoint; region++)
        if (region->starts_full && region->must_open)
            hole_lists_add(&exhaust.regions, region->holes, region->size);
    offer_bound(turn->subproblem, exhaust.regions.count > 0 ? (int64_t)exhaust.regions.count : 1,
                proof_exhaust(task->problem, &exhaust));
    exhaust_clear(&exhaust);
    regions_clear(&regions);
    return FINISHED;
}

const struct method regions_method = {.step = step};
