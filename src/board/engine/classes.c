/* Two holes of a jump decide the third, so classes spread from a few seeds. Each seed gets a bit of
 * its own, and a jump whose three holes disagree takes one bit away again. */
#include "board/engine/classes.h"

#include "board/engine/jumps.h"
#include "kernel/memory.h"

#include <stdlib.h>

struct spread {
    const struct board *board;
    struct touches touches;

    uint64_t *class_of, bits_in_use;
    bool *known;
    uint32_t *order, known_count; /* the holes that have a class */
    uint32_t spread_count;        /* how many of them have passed it on */
};

/* A jump and its reverse say the same, so a hole heeds only one of them. */
static bool heeds(const struct board *board, uint32_t hole, struct jump jump)
{
    return board->kind == BOARD_TRIPLES || jump.from == hole ||
           (jump.over == hole && jump.from < jump.to);
}

static void assign(struct spread *spread, uint32_t hole, uint64_t value)
{
    spread->class_of[hole] = value;
    spread->known[hole] = true;
    spread->order[spread->known_count++] = hole;
}

static void force_to_zero(struct spread *spread, uint64_t sum)
{
    const uint64_t bit = sum & -sum;
    for (uint32_t i = 0; i < spread->known_count; i++)
        if (spread->class_of[spread->order[i]] & bit)
            spread->class_of[spread->order[i]] ^= sum;
    spread->bits_in_use &= ~bit;
}

static uint32_t unknown_hole(const struct spread *spread, struct jump jump)
{
    if (!spread->known[jump.over])
        return jump.over;
    return spread->known[jump.to] ? jump.from : jump.to;
}

static void pass_on(struct spread *spread, struct jump jump)
{
    const uint64_t *class_of = spread->class_of;
    const uint64_t sum = class_of[jump.from] ^ class_of[jump.over] ^ class_of[jump.to];
    const int known = spread->known[jump.from] + spread->known[jump.over] + spread->known[jump.to];
    if (known == 2)
        assign(spread, unknown_hole(spread, jump), sum);
    else if (known == 3 && sum != 0)
        force_to_zero(spread, sum);
}

static void seed(struct spread *spread, uint32_t hole)
{
    if (spread->known[hole])
        return;
    const uint64_t spare_bit = ~spread->bits_in_use & (spread->bits_in_use + 1);
    spread->bits_in_use |= spare_bit;
    assign(spread, hole, spare_bit);
    while (spread->spread_count < spread->known_count) {
        const uint32_t next = spread->order[spread->spread_count++];
        for (size_t i = spread->touches.first[next]; i < spread->touches.first[next + 1]; i++) {
            const struct jump jump = spread->board->jumps[spread->touches.jumps[i]];
            if (heeds(spread->board, next, jump))
                pass_on(spread, jump);
        }
    }
}

/* Later seeds lie next to known holes, so that few bits are in use at a time. */
static void cover_part(struct spread *spread, uint32_t hole)
{
    uint32_t visited = spread->known_count;
    seed(spread, hole);
    while (visited < spread->known_count) {
        const uint32_t next = spread->order[visited++];
        for (size_t i = spread->touches.first[next]; i < spread->touches.first[next + 1]; i++) {
            const struct jump jump = spread->board->jumps[spread->touches.jumps[i]];
            if (heeds(spread->board, next, jump))
                seed(spread, unknown_hole(spread, jump));
        }
    }
}

uint64_t *classes_find(const struct board *board, const char *start)
{
    struct spread spread = {.board = board,
                            .class_of = allocate(board->hole_count, sizeof *spread.class_of),
                            .known = allocate(board->hole_count, sizeof *spread.known),
                            .order = allocate(board->hole_count, sizeof *spread.order)};
    touches_init(&spread.touches, board);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (start[hole] == MARK_PEG)
            cover_part(&spread, hole);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        cover_part(&spread, hole);
    touches_clear(&spread.touches);
    free(spread.known);
    free(spread.order);
    return spread.class_of;
}

uint64_t classes_missing(const uint64_t *class_of, const struct task *task)
{
    uint64_t missing = 0;
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        if ((task->start[hole] == MARK_PEG) != (task->goal[hole] == MARK_PEG))
            missing ^= class_of[hole];
    return missing;
}
