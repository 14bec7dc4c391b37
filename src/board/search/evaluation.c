#include "board/search/evaluation.h"

#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

static const double LARGEST_VALUE = 1 << 26;

void judge_init(struct judge *judge, const struct terrain *terrain, const double *worth,
                double loneliness)
{
    const struct board *board = terrain->board;
    int32_t *values = allocate(board->hole_count, sizeof *values);
    *judge = (struct judge){terrain, values, allocate(board->jump_count, sizeof *judge->gains),
                            (int32_t)(PAIR_SCORE * loneliness), 0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        values[hole] = (int32_t)fmin(fmax(PAIR_SCORE * worth[hole], -LARGEST_VALUE), LARGEST_VALUE);
    for (size_t i = 0; i < board->jump_count; i++) {
        const struct jump jump = board->jumps[i];
        /* The pair that leaves is counted twice, and the jumped peg as company on landing: these
         * cancel. What remains is the jumper as its own company. */
        judge->gains[i] = values[jump.to] - values[jump.from] - values[jump.over] -
                          PAIR_SCORE * terrain_adjoins(terrain, jump.to, jump.from);
    }
}

void judge_clear(struct judge *judge)
{
    free(judge->values);
    free(judge->gains);
}

int64_t judge_position(const struct judge *judge, const uint64_t *position)
{
    const uint32_t holes = judge->terrain->board->hole_count;
    const size_t words = position_words(holes);
    int64_t score = 0;
    for (uint32_t hole = 0; hole < holes; hole++)
        if (position_has(position, hole, words)) {
            const int32_t company = terrain_company(judge->terrain, position, hole, words);
            score +=
                judge->values[hole] + (company ? PAIR_SCORE / 2 * company : -judge->loneliness);
        }
    return score;
}
