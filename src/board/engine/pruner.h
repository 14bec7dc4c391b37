/* Pruning by weightings, eight at a time. A weighting is a weight for each hole, and then its gain:
 * the most that one stride adds to the total, which is 0 for a pagoda function. A position's slack
 * is its weight above a floor. It is lost if the strides that are left cannot make that up.
 * A database is a weighting that goes on with its side and its tolls. Its tables add to the floor.
 */
#ifndef PAGODA_BOARD_ENGINE_PRUNER_H
#define PAGODA_BOARD_ENGINE_PRUNER_H

#include "board/engine/position.h"
#include "proof/leaves.h"

enum { BLOCK_PAGODAS = 8 };
enum { STRIDE_WEIGHT = 25200 }; /* about the gain of every weighting that has one */

typedef int32_t block __attribute__((vector_size(4 * BLOCK_PAGODAS), aligned(4), may_alias));

/* Where a position is in the table of each window. */
typedef uint32_t entry_row __attribute__((vector_size(4 * MAX_WINDOWS), aligned(4), may_alias));

struct pagoda_blocks {
    const struct board *board;
    size_t count;
    size_t blocks; /* in each of the rows below, and in a position's slack */
    block *floors, *gains;
    block *weights; /* a row for each hole */
    block *costs;   /* a row for each jump */

    size_t window_count, entry_count;
    entry_row *hole_entries; /* what a peg on each hole adds, and then those of no pegs */
    block *tables;           /* all the entries of one block, then of the next */
};

void pruner_init(struct pagoda_blocks *pruner, const struct board *board);
void pruner_clear(struct pagoda_blocks *pruner);

/* Whether the sums of these weights, one for each hole, fit a block's numbers. */
bool pruner_takes(const struct board *board, const int64_t *weights);

/* Forward, the floor is the weight of the lightest goal position. On complements, it is the weight
 * of the holes that are empty at the start. */
void pruner_add(struct pagoda_blocks *pruner, const int64_t *weighting, int64_t floor);

/* Gives the last weighting its tables, as database_tables makes them. */
void pruner_add_tables(struct pagoda_blocks *pruner, const struct cover *cover,
                       const int32_t *tables, bool on_complements);

/* What it takes to find the distances in a window. */
uint64_t window_ticks(const struct abstraction *window);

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

/* Takes the tables' entries off some slack, the latest block first, until any is negative. */
INLINE bool pruner_look_up(const struct pagoda_blocks *pruner, const entry_row *at,
                           const block *slack, block *left)
{
    for (size_t b = pruner->blocks; b-- > 0;) {
        const block *tables = pruner->tables + b * pruner->entry_count;
        block rest = slack[b];
        for (size_t k = 0; k < pruner->window_count; k++)
            rest -= tables[(*at)[k]];
        left[b] = rest;
        if (block_is_negative(&rest))
            return false;
    }
    return true;
}

/* Whether `left` strides can make up what a position lacks. Fills in its entries, and in room for
 * two positions' slack, its own with what all but one of them can gain. */
INLINE bool pruner_spare(const struct pagoda_blocks *pruner, const uint64_t *position, int64_t left,
                         block *restrict spare, entry_row *restrict at, size_t words)
{
    block *whole = spare + pruner->blocks;
    pruner_slack(pruner, position, spare, words);
    for (size_t b = 0; b < pruner->blocks; b++) {
        spare[b] += pruner->gains[b] * (int32_t)(left - 1);
        whole[b] = spare[b] + pruner->gains[b];
    }
    if (pruner->window_count > 0) {
        *at = pruner->hole_entries[pruner->board->hole_count];
        for (size_t i = 0; i < words; i++)
            for (uint64_t rest = position[i]; rest; rest &= rest - 1)
                *at += pruner->hole_entries[i * WORD_BITS + lowest_bit(rest)];
    }
    return pruner_look_up(pruner, at, whole, whole);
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
