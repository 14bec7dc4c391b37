/* How promising a position is: the worth of each peg's hole, a bonus for each two pegs that are
 * neighbours, and a penalty for each peg that has none. The way there can count too. */
#ifndef PAGODA_BOARD_SEARCH_EVALUATION_H
#define PAGODA_BOARD_SEARCH_EVALUATION_H

#include "board/engine/adjacency.h"

enum { PAIR_SCORE = 64 };

struct evaluation {
    const struct adjacency *adjacency;
    int32_t *values; /* for each hole */
    int32_t *gains;  /* for each jump: what it adds, but for the company of its holes */
    int32_t loneliness;
    int32_t wandering; /* 0, or a penalty for a jump outside the vicinity of the last one */
};

/* `worth` is for each hole. It and the penalty have a pair of neighbours as their unit. */
void evaluation_init(struct evaluation *evaluation, const struct adjacency *adjacency,
                     const double *worth, double loneliness);
void evaluation_clear(struct evaluation *evaluation);

int64_t evaluation_position(const struct evaluation *evaluation, const uint64_t *position);

/* How many fewer pegs would be lonely with a peg on this empty hole. */
INLINE int32_t evaluation_relief(const struct adjacency *adjacency, const uint64_t *position,
                                 uint32_t hole, size_t words)
{
    int32_t count = 0, company = 0;
    for (size_t i = adjacency->first_cluster[hole]; i < adjacency->first_cluster[hole + 1]; i++) {
        struct cluster pegs = adjacency->clusters[i];
        for (pegs.holes &= position[pegs.word]; pegs.holes; pegs.holes &= pegs.holes - 1) {
            count += adjacency_company(adjacency, position, cluster_first(pegs), words) == 0;
            company = 1;
        }
    }
    return count + company - 1;
}

/* What a legal jump adds to a position's score. The position ends as it began. */
INLINE int32_t evaluation_jump(const struct evaluation *evaluation, uint64_t *position,
                               uint32_t number, size_t words)
{
    const struct adjacency *adjacency = evaluation->adjacency;
    const struct jump jump = adjacency->board->jumps[number];
    const int32_t pairs = adjacency_company(adjacency, position, jump.to, words) -
                          adjacency_company(adjacency, position, jump.from, words) -
                          adjacency_company(adjacency, position, jump.over, words);
    int32_t lonely = 0;
    if (evaluation->loneliness) {
        position_flip(position, jump.from, words);
        lonely += evaluation_relief(adjacency, position, jump.from, words);
        position_flip(position, jump.over, words);
        lonely += evaluation_relief(adjacency, position, jump.over, words);
        lonely -= evaluation_relief(adjacency, position, jump.to, words);
        position_flip(position, jump.from, words);
        position_flip(position, jump.over, words);
    }
    return evaluation->gains[number] + PAIR_SCORE * pairs - evaluation->loneliness * lonely;
}

#endif
