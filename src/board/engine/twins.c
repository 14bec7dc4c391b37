#include "board/engine/twins.h"

#include "board/engine/jumps.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

static uint32_t swapped(uint32_t hole, uint32_t a, uint32_t b)
{
    return hole == a ? b : hole == b ? a : hole;
}

static bool are_twins(const struct task *task, const struct touches *touches, uint32_t a,
                      uint32_t b)
{
    const struct board *board = &task->problem->board;
    const size_t *first = touches->first;
    bool holds = task->start[a] == task->start[b] && task->goal[a] == task->goal[b] &&
                 first[a + 1] - first[a] == first[b + 1] - first[b];
    for (size_t i = first[a]; holds && i < first[a + 1]; i++) {
        const struct jump jump = board->jumps[touches->jumps[i]];
        holds =
            board_has_jump(board, (struct jump){swapped(jump.from, a, b), swapped(jump.over, a, b),
                                                swapped(jump.to, a, b)});
    }
    return holds;
}

/* On a graph, a jump leads from each twin to the others or over them. */
void twins_find(struct hole_lists *twins, const struct task *task)
{
    const struct board *board = &task->problem->board;
    struct touches touches;
    touches_init(&touches, board);
    /* For each hole, one more than the last that it was compared with, or NO_HOLE once it is taken.
     */
    uint32_t *seen = allocate(board->hole_count, sizeof *seen),
             *found = allocate(board->hole_count, sizeof *found);
    *twins = (struct hole_lists){0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        size_t count = 0;
        found[count++] = hole;
        for (size_t i = 2 * board->first_jump[hole];
             seen[hole] != NO_HOLE && i < 2 * board->first_jump[hole + 1]; i++) {
            const uint32_t other = i % 2 ? board->jumps[i / 2].to : board->jumps[i / 2].over;
            if (other < hole || seen[other] > hole)
                continue;
            seen[other] = hole + 1;
            if (!are_twins(task, &touches, hole, other))
                continue;
            seen[other] = NO_HOLE;
            size_t place = count++;
            for (; found[place - 1] > other; place--)
                found[place] = found[place - 1];
            found[place] = other;
        }
        if (count > 1)
            hole_lists_add(twins, found, count);
    }
    free(found);
    free(seen);
    touches_clear(&touches);
}

double twins_saving(const struct hole_lists *twins)
{
    double bits = 0;
    for (const struct line *line = twins->list; line < twins->list + twins->count; line++)
        bits += (double)line->length - log2((double)line->length + 1);
    return bits;
}
