#include "board/engine/jumps.h"

#include "kernel/memory.h"

#include <stdlib.h>

/* By bisection, since a hole of a dense graph has thousands of jumps. */
uint32_t jump_number(const struct board *board, struct jump jump)
{
    size_t low = board->first_jump[jump.from], high = board->first_jump[jump.from + 1];
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        const struct jump found = board->jumps[middle];
        if (found.over == jump.over ? found.to > jump.to : found.over > jump.over)
            high = middle;
        else
            low = middle;
    }
    const bool is_there =
        low < high && board->jumps[low].over == jump.over && board->jumps[low].to == jump.to;
    return is_there ? (uint32_t)low : NO_JUMP_NUMBER;
}

void play_append_jump(struct play *play, struct jump jump)
{
    int64_t places[3];
    jump_to_places(jump, places);
    play_append(play, places);
}

void touches_init(struct touches *touches, const struct board *board)
{
    size_t *first = touches->first = allocate(board->hole_count + 2, sizeof *first);
    touches->jumps = allocate(3 * board->jump_count, sizeof *touches->jumps);
    for (size_t i = 0; i < board->jump_count; i++) {
        first[board->jumps[i].from + 2]++;
        first[board->jumps[i].over + 2]++;
        first[board->jumps[i].to + 2]++;
    }
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        first[hole + 2] += first[hole + 1];
    for (uint32_t i = 0; i < board->jump_count; i++) {
        touches->jumps[first[board->jumps[i].from + 1]++] = i;
        touches->jumps[first[board->jumps[i].over + 1]++] = i;
        touches->jumps[first[board->jumps[i].to + 1]++] = i;
    }
}

void touches_clear(struct touches *touches)
{
    free(touches->first);
    free(touches->jumps);
}
