/* How promising a position is: the worth of each peg's hole, a bonus for each two pegs that are
 * neighbours, and a penalty for each peg that has none. The way there can count too. */
#ifndef PAGODA_BOARD_SEARCH_EVALUATION_H
#define PAGODA_BOARD_SEARCH_EVALUATION_H

#include "board/engine/adjacency.h"

enum { PAIR_SCORE = 64 };

struct judge {
    const struct terrain *terrain;
    int32_t *values; /* for each hole */
    int32_t *gains;  /* for each jump: what it adds, but for the company of its holes */
    int32_t loneliness;
    int32_t wandering; /* 0, or a penalty for a jump outside the vicinity of the last one */
};

/* `worth` is for each hole. It and the penalty have a pair of neighbours as their unit. */
void judge_init(struct judge *judge, const struct terrain *terrain, const double *worth,
                double loneliness);
void judge_clear(struct judge *judge);

int64_t judge_position(const struct judge *judge, const uint64_t *position);

/* How many fewer pegs would be lonely with a peg on this empty hole. */
INLINE int32_t judge_relief(const struct terrain *terrain, const uint64_t *position, uint32_t hole,
                            size_t words)
{
    int32_t count = 0, company = 0;
    for (size_t i = terrain->first_cluster[hole]; i < terrain->first_cluster[hole + 1]; i++) {
        struct cluster pegs = terrain->clusters[i];
        for (pegs.holes &= position[pegs.word]; pegs.holes; pegs.holes &= pegs.holes - 1) {
            count += terrain_company(terrain, position, cluster_first(pegs), words) == 0;
            company = 1;
        }
    }
    return count + company - 1;
}

/* What a legal jump adds to a position's score. The position ends as it began. */
INLINE int32_t judge_jump(const struct judge *judge, uint64_t *position, uint32_t number,
                          size_t words)
{
    const struct terrain *terrain = judge->terrain;
    const struct jump jump = terrain->board->jumps[number];
    const int32_t pairs = terrain_company(terrain, position, jump.to, words) -
                          terrain_company(terrain, position, jump.from, words) -
                          terrain_company(terrain, position, jump.over, words);
    int32_t lonely = 0;
    if (judge->loneliness) {
        position_flip(position, jump.from, words);
        lonely += judge_relief(terrain, position, jump.from, words);
        position_flip(position, jump.over, words);
        lonely += judge_relief(terrain, position, jump.over, words);
        lonely -= judge_relief(terrain, position, jump.to, words);
        position_flip(position, jump.from, words);
        position_flip(position, jump.over, words);
    }
    return judge->gains[number] + PAIR_SCORE * pairs - judge->loneliness * lonely;
}

#endif
