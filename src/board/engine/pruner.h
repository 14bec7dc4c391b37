/* Pruning by weightings, eight at a time. A weighting is a weight for each hole, and then its gain:
 * the most that one stride adds to the total, which is 0 for a pagoda function. A position's slack
 * is its weight above a floor. It is lost if the strides that are left cannot make that up. */
#ifndef PAGODA_BOARD_ENGINE_PRUNER_H
#define PAGODA_BOARD_ENGINE_PRUNER_H

#include "board/engine/position.h"

enum { BLOCK_PAGODAS = 8 };

typedef int32_t block __attribute__((vector_size(4 * BLOCK_PAGODAS), aligned(4), may_alias));

struct pagoda_blocks {
    const struct board *board;
    size_t count;
    size_t blocks; /* in each of the rows below, and in a position's slack */
    block *floors, *gains;
    block *weights; /* a row for each hole */
    block *costs;   /* a row for each jump */
};

void pruner_init(struct pagoda_blocks *pruner, const struct board *board);
void pruner_clear(struct pagoda_blocks *pruner);

/* Whether the sums of these weights, one for each hole, fit a block's numbers. */
bool pruner_takes(const struct board *board, const int64_t *weights);

/* Forward, the floor is the weight of the lightest goal position. On complements, it is the weight
 * of the holes that are empty at the start. */
void pruner_add(struct pagoda_blocks *pruner, const int64_t *weighting, int64_t floor);

INLINE bool block_is_negative(const block *signs)
{
    typedef uint64_t pairs __attribute__((vector_size(sizeof(block))));
    const pairs bits = (pairs)*signs;
    return ((bits[0] | bits[1]) | (bits[2] | bits[3])) & UINT64_C(0x8000000080000000);
}

/* Fills in a position's slack, and says whether none of it is negative. */
INLINE bool pruner_slack(const struct pagoda_blocks *pruner, const uint64_t *position,
                         block *restrict slack, size_t words)
{
    const size_t blocks = pruner->blocks;
    block signs = {0};
    for (size_t b = 0; b < blocks; b++) {
        block sum = -pruner->floors[b];
        for (size_t i = 0; i < words; i++)
            for (uint64_t rest = position[i]; rest; rest &= rest - 1)
                sum += pruner->weights[(i * WORD_BITS + lowest_bit(rest)) * blocks + b];
        slack[b] = sum;
        signs |= sum;
    }
    return !block_is_negative(&signs);
}

/* The same, and adds what all but one of `left` strides can gain. */
INLINE bool pruner_spare(const struct pagoda_blocks *pruner, const uint64_t *position, int64_t left,
                         block *restrict spare, size_t words)
{
    block signs = {0};
    pruner_slack(pruner, position, spare, words);
    for (size_t b = 0; b < pruner->blocks; b++) {
        spare[b] += pruner->gains[b] * (int32_t)(left - 1);
        signs |= spare[b] + pruner->gains[b];
    }
    return !block_is_negative(&signs);
}

/* Whether the slack can pay for a jump. */
INLINE bool pruner_allows(const struct pagoda_blocks *pruner, const block *slack, uint32_t jump)
{
    const block *cost = pruner->costs + jump * pruner->blocks;
    block signs = {0};
    for (size_t b = 0; b < pruner->blocks; b++)
        signs |= slack[b] - cost[b];
    return !block_is_negative(&signs);
}

/* The same, and fills in the slack that is left. */
INLINE bool pruner_pay(const struct pagoda_blocks *pruner, const block *slack, uint32_t jump,
                       block *restrict left)
{
    const block *cost = pruner->costs + jump * pruner->blocks;
    block signs = {0};
    for (size_t b = 0; b < pruner->blocks; b++) {
        left[b] = slack[b] - cost[b];
        signs |= left[b];
    }
    return !block_is_negative(&signs);
}

#endif
