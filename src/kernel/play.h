/* A list of jumps, and the rule that replays it. */
#ifndef PAGODA_KERNEL_PLAY_H
#define PAGODA_KERNEL_PLAY_H

#include "kernel/task.h"

struct play {
    size_t width; /* of a place */
    size_t length;
    int64_t *places;  /* with unjumps, a jump is undone if its landing hole is full */
    uint32_t vacancy; /* where the problem leaves that to the player */
};

/* What the legal beginning of a play did. */
struct replay {
    size_t legal;                 /* jumps made; the next one, if there is one, is illegal */
    bool at_goal;                 /* after them */
    int64_t count[MEASURE_COUNT]; /* jumps, moves and pegs left */
    struct set soldiers;          /* the places whose starting pegs took part */
};

void play_init(struct play *play, size_t width);
void play_clear(struct play *play);
void play_append(struct play *play, const int64_t *jump);

static inline const int64_t *play_jump(const struct play *play, size_t number)
{
    return play->places + 3 * play->width * number;
}

/* False at the first illegal jump, with the reason. Clear `replay` either way. */
bool play_replay(const struct problem *problem, const struct play *play, struct replay *replay,
                 struct fault *fault);
void replay_clear(struct replay *replay);

#endif
