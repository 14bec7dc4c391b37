/* A board's jumps: their numbers, their images, and those that touch each hole. */
#ifndef PAGODA_BOARD_ENGINE_JUMPS_H
#define PAGODA_BOARD_ENGINE_JUMPS_H

#include "kernel/play.h"

#define NO_JUMP_NUMBER UINT32_MAX

/* Its place in the board's list, or NO_JUMP_NUMBER. */
uint32_t jump_number(const struct board *board, struct jump jump);

static inline struct jump jump_reversed(struct jump jump)
{
    return (struct jump){jump.to, jump.over, jump.from};
}

static inline struct jump jump_image(struct jump jump, const uint32_t *image)
{
    return (struct jump){image[jump.from], image[jump.over], image[jump.to]};
}

/* What it adds to the total of one value for each hole. */
static inline int64_t jump_gain(struct jump jump, const int64_t *values)
{
    return values[jump.to] - values[jump.from] - values[jump.over];
}

void play_append_jump(struct play *play, struct jump jump);

/* The numbers of the jumps that touch hole h run from jumps[first[h]] up to jumps[first[h + 1]]. */
struct touches {
    size_t *first;
    uint32_t *jumps;
};

void touches_init(struct touches *touches, const struct board *board);
void touches_clear(struct touches *touches);

#endif
