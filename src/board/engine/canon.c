#include "board/engine/canon.h"

#include "kernel/memory.h"

#include <stdlib.h>

static void tabulate_bytes(struct canon *canon)
{
    const size_t order = canon->order, bytes = (canon->board->hole_count + 7) / 8;
    canon->byte_images = allocate(bytes * BYTE_VALUES * order, sizeof(uint64_t));
    for (uint32_t hole = 0; hole < canon->board->hole_count; hole++) {
        uint64_t *table = canon->byte_images + (size_t)(hole / 8) * BYTE_VALUES * order;
        const size_t bit = (size_t)1 << (hole % 8);
        for (size_t g = 0; g < order; g++) {
            const uint64_t image = UINT64_C(1) << group_element(canon->group, g)[hole];
            for (size_t below = 0; below < bit; below++)
                table[(bit + below) * order + g] = table[below * order + g] | image;
        }
    }
}

static void tabulate_jumps(struct canon *canon)
{
    canon->jump_images = allocate(canon->board->jump_count * canon->order, sizeof(uint64_t));
    for (size_t i = 0; i < canon->board->jump_count; i++)
        for (size_t g = 0; g < canon->order; g++)
            position_jump(&canon->jump_images[i * canon->order + g],
                          jump_image(canon->board->jumps[i], group_element(canon->group, g)), 1);
}

void canon_init(struct canon *canon, const struct board *board, const struct group *group)
{
    *canon = (struct canon){.board = board, .group = group, .order = group->order};
    if (words_for_holes(board->hole_count) > 1)
        return;
    tabulate_jumps(canon);
    if (group->order > 1)
        tabulate_bytes(canon);
}

void canon_clear(struct canon *canon)
{
    free(canon->byte_images);
    free(canon->jump_images);
}
