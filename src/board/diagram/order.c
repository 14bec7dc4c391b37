#include "board/diagram/order.h"

#include "board/engine/adjacency.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct search {
    struct adjacency adjacency;
    uint32_t holes;
    uint32_t *parent; /* in the last spanning forest, or the hole itself */
    uint32_t *queue;  /* the holes as that reached them */
};

/* Appends the part of the board that holds `root`, breadth first, and returns the new end. */
static uint32_t span_from(struct search *search, uint32_t root, uint32_t end)
{
    const struct adjacency *adjacency = &search->adjacency;
    search->parent[root] = search->queue[end] = root;
    for (uint32_t next = end++; next < end; next++) {
        const uint32_t hole = search->queue[next];
        for (size_t i = adjacency->first_cluster[hole]; i < adjacency->first_cluster[hole + 1]; i++)
            for (struct cluster rest = adjacency->clusters[i]; rest.holes;
                 rest.holes &= rest.holes - 1)
                if (search->parent[cluster_first(rest)] == NO_HOLE)
                    search->parent[search->queue[end++] = cluster_first(rest)] = hole;
    }
    return end;
}

/* Each part from one of its far ends: the last hole that a search from anywhere reaches. */
static void span_all(struct search *search)
{
    for (uint32_t hole = 0; hole < search->holes; hole++)
        search->parent[hole] = NO_HOLE;
    for (uint32_t hole = 0, first = 0; hole < search->holes; hole++) {
        if (search->parent[hole] != NO_HOLE)
            continue;
        const uint32_t end = span_from(search, hole, first);
        for (uint32_t i = first; i < end; i++)
            search->parent[search->queue[i]] = NO_HOLE;
        first = span_from(search, search->queue[end - 1], first);
    }
}

/* For strips and rings. */
static void by_distance(const struct search *search, uint32_t *order)
{
    memcpy(order, search->queue, search->holes * sizeof *order);
}

/* For trees: each subtree lies together under its root, with its largest branch lowest. Then few
 * roots are open at once. */
static void by_subtrees(const struct search *search, uint32_t *order)
{
    uint32_t *size = allocate(3 * (size_t)search->holes, sizeof *size);
    uint32_t *largest = size + search->holes, *free_below = largest + search->holes;
    for (uint32_t i = search->holes; i-- > 0;) {
        const uint32_t hole = search->queue[i], parent = search->parent[hole];
        size[hole]++;
        if (parent == hole)
            continue;
        if (size[parent] == 0 || size[hole] > size[largest[parent]])
            largest[parent] = hole;
        size[parent] += size[hole];
    }
    uint32_t *bottom = allocate(search->holes, sizeof *bottom);
    for (uint32_t i = 0; i < search->holes; i++) {
        const uint32_t hole = search->queue[i], parent = search->parent[hole];
        if (parent == hole)
            bottom[hole] = i;
        else if (largest[parent] == hole)
            bottom[hole] = bottom[parent];
        else
            bottom[hole] = free_below[parent] -= size[hole];
        free_below[hole] = bottom[hole] + size[hole] - 1;
        order[free_below[hole]] = hole;
    }
    free(bottom);
    free(size);
}

static void by_rows(const struct search *search, uint32_t *order)
{
    for (uint32_t hole = 0; hole < search->holes; hole++)
        order[hole] = hole;
}

static void by_columns(const struct search *search, uint32_t *order)
{
    const struct board *board = search->adjacency.board;
    const uint32_t columns = board->grid.columns, lines = board->grid.rows * board->grid.layers;
    by_rows(search, order);
    for (uint32_t i = 0; board->kind == BOARD_GRID && i < columns * lines; i++)
        if (board->hole_at[i % lines * columns + i / lines] != NO_HOLE)
            *order++ = board->hole_at[i % lines * columns + i / lines];
}

/* The widths added up. At each cut, the side with fewer holes that have a neighbour across counts.
 */
static double cost_of(const struct search *search, const uint32_t *order, uint32_t *widest)
{
    const struct adjacency *adjacency = &search->adjacency;
    uint32_t *level_of = allocate(search->holes, sizeof *level_of);
    int32_t(*changes)[2] = allocate(search->holes, sizeof *changes), facing[2] = {0, 0};
    for (uint32_t level = 0; level < search->holes; level++)
        level_of[order[level]] = level;
    for (uint32_t hole = 0; hole < search->holes; hole++) {
        uint32_t lowest = level_of[hole], highest = lowest;
        for (size_t i = adjacency->first_cluster[hole]; i < adjacency->first_cluster[hole + 1]; i++)
            for (struct cluster rest = adjacency->clusters[i]; rest.holes;
                 rest.holes &= rest.holes - 1) {
                const uint32_t level = level_of[cluster_first(rest)];
                lowest = level < lowest ? level : lowest;
                highest = level > highest ? level : highest;
            }
        changes[level_of[hole]][0]++, changes[highest][0]--;
        changes[lowest][1]++, changes[level_of[hole]][1]--;
    }
    double cost = 0;
    *widest = 0;
    for (uint32_t level = 0; level < search->holes; level++) {
        facing[0] += changes[level][0], facing[1] += changes[level][1];
        const uint32_t cut = (uint32_t)(facing[0] < facing[1] ? facing[0] : facing[1]);
        *widest = cut > *widest ? cut : *widest;
        cost += pow(4, cut);
    }
    free(changes);
    free(level_of);
    return cost;
}

uint32_t order_holes(const struct board *board, uint32_t *order)
{
    static void (*const orders[])(const struct search *, uint32_t *) = {by_subtrees, by_rows,
                                                                        by_columns, by_distance};
    const uint32_t holes = board->hole_count;
    struct search search = {.holes = holes,
                            .parent = allocate(holes, sizeof *search.parent),
                            .queue = allocate(holes, sizeof *search.queue)};
    adjacency_init(&search.adjacency, board);
    span_all(&search);
    uint32_t *trial = allocate(holes, sizeof *trial), best_cut = 0;
    double best = INFINITY;
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        uint32_t cut;
        orders[i](&search, trial);
        const double cost = cost_of(&search, trial, &cut);
        if (i == 0 || cost < best) {
            memcpy(order, trial, holes * sizeof *order);
            best = cost;
            best_cut = cut;
        }
    }
    free(trial);
    free(search.parent);
    free(search.queue);
    adjacency_clear(&search.adjacency);
    return best_cut;
}
