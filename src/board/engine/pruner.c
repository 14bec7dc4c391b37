#include "board/engine/pruner.h"

#include "board/engine/jumps.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

void pruner_init(struct pagoda_blocks *pruner, const struct board *board)
{
    *pruner = (struct pagoda_blocks){.board = board};
}

void pruner_clear(struct pagoda_blocks *pruner)
{
    free(pruner->floors);
    free(pruner->gains);
    free(pruner->weights);
    free(pruner->costs);
    free(pruner->hole_entries);
    free(pruner->tables);
    pruner_init(pruner, pruner->board);
}

bool pruner_takes(const struct board *board, const int64_t *weights)
{
    int64_t room = MAX_SMALL_WEIGHT / 2;
    for (uint32_t hole = 0; hole < board->hole_count && room >= 0; hole++)
        room -= llabs(weights[hole]);
    return room >= 0;
}

/* Adds a block of zeros, which prune nothing, to each row. */
static block *widen(block *table, size_t rows, size_t blocks)
{
    block *wider = allocate(rows * (blocks + 1), sizeof(block));
    for (size_t row = 0; blocks && row < rows; row++)
        memcpy(wider + row * (blocks + 1), table + row * blocks, blocks * sizeof(block));
    free(table);
    return wider;
}

void pruner_add(struct pagoda_blocks *pruner, const int64_t *weighting, int64_t floor)
{
    const struct board *board = pruner->board;
    const size_t b = pruner->count / BLOCK_PAGODAS, k = pruner->count % BLOCK_PAGODAS;
    if (b == pruner->blocks) {
        pruner->floors = widen(pruner->floors, 1, b);
        pruner->gains = widen(pruner->gains, 1, b);
        pruner->weights = widen(pruner->weights, board->hole_count, b);
        pruner->costs = widen(pruner->costs, board->jump_count, b);
        pruner->blocks++;
        if (pruner->tables) {
            const size_t count = pruner->entry_count;
            pruner->tables = reallocate(pruner->tables, (b + 1) * count, sizeof(block));
            memset(pruner->tables + b * count, 0, count * sizeof(block));
        }
    }
    pruner->count++;
    pruner->floors[b][k] = (int32_t)floor;
    pruner->gains[b][k] = (int32_t)weighting[board->hole_count];
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        pruner->weights[hole * pruner->blocks + b][k] = (int32_t)weighting[hole];
    for (size_t i = 0; i < board->jump_count; i++)
        pruner->costs[i * pruner->blocks + b][k] = (int32_t)-jump_gain(board->jumps[i], weighting);
}

static void describe_windows(struct pagoda_blocks *pruner, const struct cover *cover)
{
    const uint32_t holes = pruner->board->hole_count;
    pruner->window_count = cover->count;
    pruner->entry_count = cover->entry_count;
    pruner->tables = allocate(pruner->blocks * cover->entry_count, sizeof(block));
    pruner->hole_entries = allocate(holes + 1, sizeof(entry_row));
    for (size_t k = 0; k < cover->count; k++) {
        pruner->hole_entries[holes][k] = (uint32_t)cover->windows[k].first_entry;
        for (size_t i = 0; i < cover->windows[k].size; i++)
            pruner->hole_entries[cover->windows[k].holes[i]][k] = UINT32_C(1) << i;
    }
}

void pruner_add_tables(struct pagoda_blocks *pruner, const struct cover *cover,
                       const int32_t *tables, bool on_complements)
{
    const size_t b = (pruner->count - 1) / BLOCK_PAGODAS, k = (pruner->count - 1) % BLOCK_PAGODAS,
                 count = cover->entry_count;
    if (!pruner->tables)
        describe_windows(pruner, cover);
    const int32_t most = MAX_SMALL_WEIGHT / MAX_WINDOWS; /* so that their sum fits */
    for (const struct abstraction *window = cover->windows; window < cover->windows + cover->count;
         window++)
        for (size_t last = ((size_t)1 << window->size) - 1, i = 0; i <= last; i++) {
            const int32_t distance = tables[window->first_entry + (on_complements ? last - i : i)];
            pruner->tables[b * count + window->first_entry + i][k] =
                distance < most ? distance : most;
        }
}

uint64_t window_ticks(const struct abstraction *window)
{
    return (window->toll_count << window->size) / 3;
}
