#include "board/engine/adjacency.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { DIFFUSION_ROUNDS = 16 };

static void list_clusters(struct terrain *terrain, uint32_t hole)
{
    const size_t first = terrain->first_cluster[hole];
    size_t end = first;
    for (size_t i = terrain->touches.first[hole]; i < terrain->touches.first[hole + 1]; i++) {
        const struct jump jump = terrain->board->jumps[terrain->touches.jumps[i]];
        const uint32_t other = jump.over == hole ? jump.to : jump.over;
        size_t k = first;
        while (k < end && terrain->clusters[k].word != other / WORD_BITS)
            k++;
        end += k == end;
        terrain->clusters[k].word = other / WORD_BITS;
        terrain->clusters[k].holes |= UINT64_C(1) << (other % WORD_BITS);
    }
    terrain->first_cluster[hole + 1] = end + (end == first);
}

void terrain_init(struct terrain *terrain, const struct board *board)
{
    *terrain = (struct terrain){.board = board};
    touches_init(&terrain->touches, board);
    terrain->first_cluster = allocate(board->hole_count + 1, sizeof *terrain->first_cluster);
    terrain->clusters = allocate(board->hole_count + 2 * board->jump_count, sizeof(struct cluster));
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        list_clusters(terrain, hole);
}

void terrain_clear(struct terrain *terrain)
{
    touches_clear(&terrain->touches);
    free(terrain->first_cluster);
    free(terrain->clusters);
    free(terrain->vicinities);
}

/* `seen_from` tells, plus one, the last hole in whose vicinity each was put. */
static void list_vicinity(const struct terrain *terrain, uint32_t centre, uint32_t *seen_from)
{
    uint32_t *list = terrain->vicinities + (size_t)centre * VICINITY, tail = 1;
    for (size_t i = 0; i < VICINITY; i++)
        list[i] = centre;
    seen_from[centre] = centre + 1;
    for (const uint32_t *hole = list; hole < list + tail && tail < VICINITY; hole++)
        for (size_t i = terrain->first_cluster[*hole]; i < terrain->first_cluster[*hole + 1]; i++)
            for (struct cluster rest = terrain->clusters[i]; rest.holes;
                 rest.holes &= rest.holes - 1)
                if (tail < VICINITY && seen_from[cluster_first(rest)] != centre + 1) {
                    seen_from[cluster_first(rest)] = centre + 1;
                    list[tail++] = cluster_first(rest);
                }
}

void terrain_list_vicinities(struct terrain *terrain)
{
    const uint32_t holes = terrain->board->hole_count;
    uint32_t *seen_from = allocate(holes, sizeof *seen_from);
    terrain->vicinities = allocate(holes, VICINITY * sizeof *terrain->vicinities);
    for (uint32_t hole = 0; hole < holes; hole++)
        list_vicinity(terrain, hole, seen_from);
    free(seen_from);
}

bool terrain_adjoins(const struct terrain *terrain, uint32_t hole, uint32_t other)
{
    for (size_t i = terrain->first_cluster[hole]; i < terrain->first_cluster[hole + 1]; i++)
        if (terrain->clusters[i].word == other / WORD_BITS)
            return terrain->clusters[i].holes >> (other % WORD_BITS) & 1;
    return false;
}

void terrain_spread(const struct terrain *terrain, uint32_t *distance)
{
    uint32_t *queue = allocate(terrain->board->hole_count, sizeof *queue), tail = 0;
    for (uint32_t hole = 0; hole < terrain->board->hole_count; hole++)
        if (distance[hole] == 0)
            queue[tail++] = hole;
    for (uint32_t head = 0; head < tail; head++) {
        const uint32_t hole = queue[head];
        for (size_t i = terrain->first_cluster[hole]; i < terrain->first_cluster[hole + 1]; i++)
            for (struct cluster rest = terrain->clusters[i]; rest.holes;
                 rest.holes &= rest.holes - 1)
                if (distance[cluster_first(rest)] == NO_HOLE) {
                    distance[cluster_first(rest)] = distance[hole] + 1;
                    queue[tail++] = cluster_first(rest);
                }
    }
    free(queue);
}

/* Counts the short walks from each hole. */
void terrain_centrality(const struct terrain *terrain, double *centrality)
{
    const uint32_t holes = terrain->board->hole_count;
    double *before = allocate(holes, sizeof *before);
    for (uint32_t hole = 0; hole < holes; hole++)
        centrality[hole] = 1;
    for (int round = 0; round < DIFFUSION_ROUNDS; round++) {
        memcpy(before, centrality, holes * sizeof *before);
        for (uint32_t hole = 0; hole < holes; hole++)
            for (size_t i = terrain->first_cluster[hole]; i < terrain->first_cluster[hole + 1]; i++)
                for (struct cluster rest = terrain->clusters[i]; rest.holes;
                     rest.holes &= rest.holes - 1)
                    centrality[hole] += before[cluster_first(rest)];
    }
    free(before);
}
