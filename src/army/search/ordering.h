/* From how often each jump is made to the order in which to make them. */
#ifndef PAGODA_ARMY_SEARCH_ORDERING_H
#define PAGODA_ARMY_SEARCH_ORDERING_H

#include "base/effort.h"
#include "kernel/play.h"

/* Puts an integer solution of the state equation in a legal order: key number i of `jumps`, three
 * cells, is made times[i] times. Jumps that prove needless are left out, so the play may be
 * shorter. False if no order was found in about so many ticks. `play` is initialised by
 * the caller, and is replaced only on success. */
bool army_order_jumps(const struct problem *problem, const struct set *jumps, const int64_t *times,
                      uint64_t ticks, const struct effort *effort, struct play *play);

#endif
