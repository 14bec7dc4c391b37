/* New plays on a board from old ones. */
#ifndef PAGODA_BOARD_ENGINE_PLAYS_H
#define PAGODA_BOARD_ENGINE_PLAYS_H

#include "base/jumps.h"

/* Initialises `mapped` as the play with each hole replaced by its image. */
void play_image(struct play *mapped, const struct play *play, const uint32_t *image);

/* Initialises `reversed` with the same jumps, last first. That is a play from the complement of the
 * end to the complement of the start. */
void play_reverse(struct play *reversed, const struct play *play);

/* Whether the kernel's replay finds every jump legal and the goal met. */
bool play_solves(const struct problem *problem, const struct play *play);

#endif
