/* What lies near each hole, on any board. Two holes are neighbours if they follow one another in a
 * jump. */
#ifndef PAGODA_BOARD_ENGINE_ADJACENCY_H
#define PAGODA_BOARD_ENGINE_ADJACENCY_H

#include "board/engine/jumps.h"
#include "board/engine/position.h"

enum { VICINITY = 41 }; /* four steps on a square grid */

/* The neighbours of a hole that lie in one word. */
struct cluster {
    uint64_t holes;
    size_t word;
};

INLINE uint32_t cluster_first(struct cluster cluster)
{
    return (uint32_t)cluster.word * WORD_BITS + lowest_bit(cluster.holes);
}

struct adjacency {
    const struct board *board;
    struct touches touches;
    size_t *first_cluster;    /* a hole's run up to the next hole's first */
    struct cluster *clusters; /* at least one for each hole */

    uint32_t *vicinities; /* NULL, or the VICINITY nearest holes of each, padded with itself */
};

void adjacency_init(struct adjacency *adjacency, const struct board *board);
void adjacency_clear(struct adjacency *adjacency);
void adjacency_list_vicinities(struct adjacency *adjacency);

bool adjacency_adjoins(const struct adjacency *adjacency, uint32_t hole, uint32_t other);

/* Given 0 at the sources and NO_HOLE elsewhere, fills in the steps to the nearest source. */
void adjacency_spread(const struct adjacency *adjacency, uint32_t *distance);

/* A number for each hole that is greatest in the thick of its part of the board. */
void adjacency_centrality(const struct adjacency *adjacency, double *centrality);

/* The pegs on a hole's neighbours. */
INLINE int32_t adjacency_company(const struct adjacency *adjacency, const uint64_t *position,
                                 uint32_t hole, size_t words)
{
    if (words == 1)
        return __builtin_popcountll(*position & adjacency->clusters[hole].holes);
    int32_t pegs = 0;
    for (size_t i = adjacency->first_cluster[hole]; i < adjacency->first_cluster[hole + 1]; i++)
        pegs += __builtin_popcountll(position[adjacency->clusters[i].word] &
                                     adjacency->clusters[i].holes);
    return pegs;
}

#endif
