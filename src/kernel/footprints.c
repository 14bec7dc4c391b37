#include "kernel/footprints.h"

#include "kernel/memory.h"

#include <stdlib.h>

void footprints_init(struct footprints *footprints, const struct task *task,
                     const struct devices *devices, bool backward)
{
    const struct board *board = &task->problem->board;
    *footprints = (struct footprints){.of = allocate(board->jump_count, sizeof *footprints->of)};
    if (task->measure == MEASURE_MOVES || devices->twin_count > 0)
        return;
    uint8_t *bit_of = allocate(board->hole_count, sizeof *bit_of);
    for (size_t hole = 0; hole < board->hole_count; hole++) {
        int64_t least = (int64_t)hole;
        for (size_t i = 0; i < devices->group.count; i++)
            if (set_key(&devices->group, i)[hole] < least)
                least = set_key(&devices->group, i)[hole];
        bit_of[hole] = (uint8_t)(least % 64);
    }
    footprints->bundles = allocate(board->jump_count / 64 + 1, sizeof *footprints->bundles);
    for (size_t j = 0; j < board->jump_count; j++) {
        const struct jump jump = (backward ? board->reversed : board->jumps)[j];
        footprints->of[j] = UINT64_C(1) << bit_of[jump.from] | UINT64_C(1) << bit_of[jump.over] |
                            UINT64_C(1) << bit_of[jump.to];
        struct treads *treads = &footprints->bundles[j / 64];
        for (size_t bit = 0; bit < 64 && footprints->of[j] >> bit != 0; bit++) {
            treads->on[bit] |= (footprints->of[j] >> bit & 1) << j % 64;
            treads->from[bit] |= UINT64_C(1) << j % 64;
        }
    }
    free(bit_of);
}

void footprints_clear(struct footprints *footprints)
{
    free(footprints->of);
    free(footprints->bundles);
}
