#include "board/engine/adjacency.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { DIFFUSION_ROUNDS = 16 };

static void list_clusters(struct adjacency *adjacency, uint32_t hole)
{
    const size_t first = adjacency->first_cluster[hole];
    size_t end = first;
    for (size_t i = 2 * adjacency->touches.first[hole]; i < 2 * adjacency->touches.first[hole + 1];
         i++) {
        const struct jump jump = adjacency->board->jumps[adjacency->touches.jumps[i / 2]];
        const uint32_t other = jump.over != hole ? jump.over : i % 2 ? jump.from : jump.to;
        size_t k = first;
        while (k < end && adjacency->clusters[k].word != other / WORD_BITS)
            k++;
        end += k == end;
        adjacency->clusters[k].word = other / WORD_BITS;
        adjacency->clusters[k].holes |= UINT64_C(1) << (other % WORD_BITS);
    }
    adjacency->first_cluster[hole + 1] = end + (end == first);
}

void adjacency_init(struct adjacency *adjacency, const struct board *board)
{
    *adjacency = (struct adjacency){.board = board};
    touches_init(&adjacency->touches, board);
    adjacency->first_cluster = allocate(board->hole_count + 1, sizeof *adjacency->first_cluster);
    adjacency->clusters =
        allocate(board->hole_count + 4 * board->jump_count, sizeof(struct cluster));
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        list_clusters(adjacency, hole);
}

void adjacency_clear(struct adjacency *adjacency)
{
    touches_clear(&adjacency->touches);
    free(adjacency->first_cluster);
    free(adjacency->clusters);
    free(adjacency->vicinities);
}

/* `seen_from` tells, plus one, the last hole in whose vicinity each was put. */
static void list_vicinity(const struct adjacency *adjacency, uint32_t centre, uint32_t *seen_from)
{
    uint32_t *list = adjacency->vicinities + (size_t)centre * VICINITY, tail = 1;
    for (size_t i = 0; i < VICINITY; i++)
        list[i] = centre;
    seen_from[centre] = centre + 1;
    for (const uint32_t *hole = list; hole < list + tail && tail < VICINITY; hole++)
        for (size_t i = adjacency->first_cluster[*hole]; i < adjacency->first_cluster[*hole + 1];
             i++)
            for (struct cluster rest = adjacency->clusters[i]; rest.holes;
                 rest.holes &= rest.holes - 1)
                if (tail < VICINITY && seen_from[cluster_first(rest)] != centre + 1) {
                    seen_from[cluster_first(rest)] = centre + 1;
                    list[tail++] = cluster_first(rest);
                }
}

void adjacency_list_vicinities(struct adjacency *adjacency)
{
    const uint32_t holes = adjacency->board->hole_count;
    uint32_t *seen_from = allocate(holes, sizeof *seen_from);
    adjacency->vicinities = allocate(holes, VICINITY * sizeof *adjacency->vicinities);
    for (uint32_t hole = 0; hole < holes; hole++)
        list_vicinity(adjacency, hole, seen_from);
    free(seen_from);
}

bool adjacency_adjoins(const struct adjacency *adjacency, uint32_t hole, uint32_t other)
{
    for (size_t i = adjacency->first_cluster[hole]; i < adjacency->first_cluster[hole + 1]; i++)
        if (adjacency->clusters[i].word == other / WORD_BITS)
            return adjacency->clusters[i].holes >> (other % WORD_BITS) & 1;
    return false;
}

void adjacency_spread(const struct adjacency *adjacency, uint32_t *distance)
{
    uint32_t *queue = allocate(adjacency->board->hole_count, sizeof *queue), tail = 0;
    for (uint32_t hole = 0; hole < adjacency->board->hole_count; hole++)
        if (distance[hole] == 0)
            queue[tail++] = hole;
    for (uint32_t head = 0; head < tail; head++) {
        const uint32_t hole = queue[head];
        for (size_t i = adjacency->first_cluster[hole]; i < adjacency->first_cluster[hole + 1]; i++)
            for (struct cluster rest = adjacency->clusters[i]; rest.holes;
                 rest.holes &= rest.holes - 1)
                if (distance[cluster_first(rest)] == NO_HOLE) {
                    distance[cluster_first(rest)] = distance[hole] + 1;
                    queue[tail++] = cluster_first(rest);
                }
    }
    free(queue);
}

/* Counts the short walks from each hole. */
void adjacency_centrality(const struct adjacency *adjacency, double *centrality)
{
    const uint32_t holes = adjacency->board->hole_count;
    double *before = allocate(holes, sizeof *before);
    for (uint32_t hole = 0; hole < holes; hole++)
        centrality[hole] = 1;
    for (int round = 0; round < DIFFUSION_ROUNDS; round++) {
        memcpy(before, centrality, holes * sizeof *before);
        for (uint32_t hole = 0; hole < holes; hole++)
            for (size_t i = adjacency->first_cluster[hole]; i < adjacency->first_cluster[hole + 1];
                 i++)
                for (struct cluster rest = adjacency->clusters[i]; rest.holes;
                     rest.holes &= rest.holes - 1)
                    centrality[hole] += before[cluster_first(rest)];
    }
    free(before);
}
