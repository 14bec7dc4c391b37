/* What a position lacks under a database or a pattern is a sum of table entries: one for each
 * window, and for the weights one for each byte. The limits on both keep that sum within 32 bits.
 */
#include "kernel/lookup.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum { LANES = 8, BYTE_VALUES = 256, FURTHEST = 1 << 25 };

struct fillings {
    uint16_t of[MAX_WINDOWS];
};

struct lanes {
    int32_t of[LANES];
};

/* A lane that has no database is all zeros, and drops nothing. */
struct block {
    int64_t gains[LANES];
    struct lanes allowed;
    struct lanes *by_filling, *by_byte;
};

static size_t count_blocks(const struct devices *devices, bool backward)
{
    size_t count = 0;
    for (size_t i = devices->weighting_count; i < devices->pruner_count; i++)
        count += devices->pruners[i].is_backward == backward;
    return (count + LANES - 1) / LANES;
}

static size_t position_bytes(const struct board *board)
{
    return ((size_t)board->hole_count + 7) / 8;
}

size_t lookup_bytes(const struct devices *devices, bool backward)
{
    const size_t byte_entries = position_bytes(devices->cover.board) * BYTE_VALUES;
    return count_blocks(devices, backward) * (devices->cover.entry_count + 2 * byte_entries) *
           sizeof(struct lanes);
}

static void list_fillings(struct lookup *lookup)
{
    lookup->fillings = allocate(lookup->bytes * BYTE_VALUES, sizeof *lookup->fillings);
    for (size_t k = 0; k < lookup->cover->count; k++)
        for (size_t i = 0; i < lookup->cover->windows[k].size; i++) {
            const size_t hole = lookup->cover->windows[k].holes[i];
            for (size_t value = 0; value < BYTE_VALUES; value++)
                lookup->fillings[hole / 8 * BYTE_VALUES + value].of[k] |=
                    (uint16_t)((value >> hole % 8 & 1) << i);
        }
}

/* Forward a position lacks the goal's weight less its own, and backward its own less the start's.
 */
static void fill_lane(const struct lookup *lookup, struct block *block, size_t lane,
                      const struct pruner *pruner, const int32_t *distances)
{
    block->gains[lane] = pruner->gain;
    for (size_t i = 0; i < lookup->cover->entry_count; i++)
        block->by_filling[i].of[lane] = distances[i] < FURTHEST ? distances[i] : FURTHEST;
    for (size_t value = 0; value < BYTE_VALUES; value++)
        block->by_byte[value].of[lane] =
            (int32_t)(pruner->is_backward ? -pruner->start : pruner->goal);
    for (size_t hole = 0; hole < lookup->cover->board->hole_count; hole++) {
        const int32_t weight =
            (int32_t)(pruner->is_backward ? pruner->weights[hole] : -pruner->weights[hole]);
        for (size_t value = 0; value < BYTE_VALUES; value++)
            block->by_byte[hole / 8 * BYTE_VALUES + value].of[lane] +=
                value >> hole % 8 & 1 ? weight : 0;
    }
}

/* A pattern's values count as weights do. */
static void pattern_tables(const struct pruner *pruner, int32_t *tables)
{
    for (size_t k = 0; k < pruner->pattern.term_count; k++) {
        const struct term *term = &pruner->pattern.terms[k];
        for (size_t i = 0; i >> term->size == 0; i++)
            *tables++ = (int32_t)(pruner->is_backward ? term->values[i] : -term->values[i]);
    }
}

bool lookup_init(struct lookup *lookup, const struct task *task, const struct devices *devices,
                 bool backward, const struct limits *limits, struct fault *fault)
{
    const struct cover *cover = &devices->cover;
    *lookup = (struct lookup){cover, position_bytes(cover->board),
                              .block_count = count_blocks(devices, backward)};
    if (lookup->block_count == 0)
        return true;
    list_fillings(lookup);
    lookup->blocks = allocate(lookup->block_count, sizeof *lookup->blocks);
    for (struct block *block = lookup->blocks; block < lookup->blocks + lookup->block_count;
         block++) {
        block->by_filling =
            allocate(cover->entry_count + lookup->bytes * BYTE_VALUES, sizeof(struct lanes));
        block->by_byte = block->by_filling + cover->entry_count;
    }
    int32_t *distances = allocate(cover->entry_count, sizeof *distances);
    bool timely = true;
    for (size_t i = devices->weighting_count, count = 0; timely && i < devices->pruner_count; i++) {
        const struct pruner *pruner = &devices->pruners[i];
        if (pruner->is_backward != backward)
            continue;
        pattern_tables(pruner, distances);
        timely = in_time(limits, fault) &&
                 (!pruner->charges || database_tables(cover, task, backward, pruner->charges,
                                                      distances, limits, fault));
        fill_lane(lookup, &lookup->blocks[count / LANES], count % LANES, pruner, distances);
        count++;
    }
    free(distances);
    return timely;
}

void lookup_clear(struct lookup *lookup)
{
    for (size_t b = 0; b < lookup->block_count; b++)
        free(lookup->blocks[b].by_filling);
    free(lookup->blocks);
    free(lookup->fillings);
}

void lookup_allow(struct lookup *lookup, int64_t moves)
{
    for (struct block *block = lookup->blocks; block < lookup->blocks + lookup->block_count;
         block++)
        for (size_t lane = 0; lane < LANES; lane++) {
            const int64_t allowed = block->gains[lane] * (moves > 0 ? moves : 0);
            block->allowed.of[lane] = allowed < INT32_MAX ? (int32_t)allowed : INT32_MAX;
        }
}

static size_t byte_entry(const uint64_t *position, size_t byte)
{
    return byte * BYTE_VALUES + (position[byte / 8] >> byte % 8 * 8) % BYTE_VALUES;
}

static void add_lanes(struct lanes *restrict sum, const struct lanes *restrict more)
{
    for (size_t lane = 0; lane < LANES; lane++)
        sum->of[lane] += more->of[lane];
}

bool lookup_drops(const struct lookup *lookup, const uint64_t *position)
{
    const struct cover *cover = lookup->cover;
    struct fillings fillings = {{0}};
    for (size_t byte = 0; byte < lookup->bytes; byte++)
        for (size_t k = 0; k < MAX_WINDOWS; k++)
            fillings.of[k] |= lookup->fillings[byte_entry(position, byte)].of[k];
    for (const struct block *block = lookup->blocks; block < lookup->blocks + lookup->block_count;
         block++) {
        struct lanes lacking = {{0}};
        for (size_t byte = 0; byte < lookup->bytes; byte++)
            add_lanes(&lacking, &block->by_byte[byte_entry(position, byte)]);
        for (size_t k = 0; k < cover->count; k++)
            add_lanes(&lacking, &block->by_filling[cover->windows[k].first_entry + fillings.of[k]]);
        int32_t exceeds = 0;
        for (size_t lane = 0; lane < LANES; lane++)
            exceeds |= lacking.of[lane] > block->allowed.of[lane];
        if (exceeds)
            return true;
    }
    return false;
}
