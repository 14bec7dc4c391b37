#include "board/search/evaluation.h"

#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

static const double LARGEST_VALUE = 1 << 26;

void evaluation_init(struct evaluation *evaluation, const struct adjacency *adjacency,
                     const double *worth, double loneliness)
{
    const struct board *board = adjacency->board;
    int32_t *values = allocate(board->hole_count, sizeof *values);
    *evaluation = (struct evaluation){adjacency, values,
                                      allocate(board->jump_count, sizeof *evaluation->gains),
                                      (int32_t)(PAIR_SCORE * loneliness), 0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        values[hole] = (int32_t)fmin(fmax(PAIR_SCORE * worth[hole], -LARGEST_VALUE), LARGEST_VALUE);
    for (size_t i = 0; i < board->jump_count; i++) {
        const struct jump jump = board->jumps[i];
        /* The pair that leaves is counted twice, and the jumped peg as company on landing: these
         * cancel. What remains is the jumper as its own company. */
        evaluation->gains[i] = values[jump.to] - values[jump.from] - values[jump.over] -
                               PAIR_SCORE * adjacency_adjoins(adjacency, jump.to, jump.from);
    }
}

void evaluation_clear(struct evaluation *evaluation)
{
    free(evaluation->values);
    free(evaluation->gains);
}

int64_t evaluation_position(const struct evaluation *evaluation, const uint64_t *position)
{
    const uint32_t holes = evaluation->adjacency->board->hole_count;
    const size_t words = words_for_holes(holes);
    int64_t score = 0;
    for (uint32_t hole = 0; hole < holes; hole++)
        if (position_has(position, hole, words)) {
            const int32_t company = adjacency_company(evaluation->adjacency, position, hole, words);
            score += evaluation->values[hole] +
                     (company ? PAIR_SCORE / 2 * company : -evaluation->loneliness);
        }
    return score;
}
