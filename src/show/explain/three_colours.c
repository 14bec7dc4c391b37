#include "show/explain/three_colours.h"

#include "kernel/memory.h"

enum { COLOURS = 3, MOST_COLOURINGS = 4 };

uint32_t three_colour(uint32_t class, size_t which)
{
    return class >> 2 * which & 3;
}

/* The digits of `slope` in base 3 say how the colour changes with column, row and layer. */
static uint32_t colour_by_slope(const struct board *board, uint32_t slope, uint32_t hole)
{
    const struct grid grid = board->grid;
    const uint32_t cell = board->cell_of[hole];
    return (slope % COLOURS * (cell % grid.columns) +
            slope / COLOURS % COLOURS * (cell / grid.columns % grid.rows) +
            slope / COLOURS / COLOURS * (cell / grid.columns / grid.rows)) %
           COLOURS;
}

static bool slope_fits(const struct board *board, uint32_t slope)
{
    for (const struct jump *jump = board->jumps; jump < board->jumps + board->jump_count; jump++)
        if (colour_by_slope(board, slope, jump->from) == colour_by_slope(board, slope, jump->over))
            return false;
    return true;
}

static size_t find_slopes(const struct board *board, uint32_t *slopes)
{
    /* A slope and its negative give the same colouring, so the highest digit is always 1. */
    static const uint32_t candidates[] = {4, 5, 1, 3, 13, 14, 16, 17, 9, 10, 11, 12, 15};
    enum { IN_THE_PLANE = 4 };
    const size_t tried =
        board->grid.layers > 1 ? sizeof candidates / sizeof *candidates : IN_THE_PLANE;
    size_t count = 0;
    for (size_t i = 0; i < tried && count < MOST_COLOURINGS; i++)
        if (slope_fits(board, candidates[i]))
            slopes[count++] = candidates[i];
    return count;
}

static void colour_by_slopes(struct colouring *colouring, const struct board *board,
                             const uint32_t *slopes, unsigned chosen)
{
    colouring_clear(colouring);
    *colouring = (struct colouring){
        .class_count = 1,
        .class_of = allocate(board->hole_count, sizeof *colouring->class_of),
    };
    for (size_t i = 0; chosen >> i; i++) {
        if (!(chosen >> i & 1))
            continue;
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            colouring->class_of[hole] +=
                colouring->class_count * (colour_by_slope(board, slopes[i], hole) + 1);
        colouring->moduli[colouring->modulus_count++] = 2;
        colouring->moduli[colouring->modulus_count++] = 2;
        colouring->class_count *= 4;
    }
}

/* The fewest that refute the task. Clear the colouring whether or not there are any. */
static bool find_colourings(struct colouring *colouring, const struct task *task,
                            const struct limits *limits)
{
    const struct board *board = &task->problem->board;
    uint32_t slopes[MOST_COLOURINGS];
    const size_t count = board->kind == BOARD_GRID ? find_slopes(board, slopes) : 0;
    for (size_t size = 1; size <= count; size++) {
        for (unsigned chosen = 1; chosen < 1U << count; chosen++) {
            if ((size_t)__builtin_popcount(chosen) != size)
                continue;
            colour_by_slopes(colouring, board, slopes, chosen);
            if (colouring_separates(colouring, task, limits, &(struct fault){0}))
                return true;
        }
    }
    return false;
}

bool prefer_three_colours(struct colouring *colouring, const struct task *task,
                          const struct limits *limits)
{
    struct colouring colours = {0};
    const bool suffice = colouring->class_count == 1U << colouring->modulus_count &&
                         find_colourings(&colours, task, limits);
    colouring_clear(suffice ? colouring : &colours);
    if (suffice)
        *colouring = colours;
    return suffice;
}
