/* A beam search along a course: of each layer it keeps only the most promising positions. */
#ifndef PAGODA_BOARD_SEARCH_BEAM_H
#define PAGODA_BOARD_SEARCH_BEAM_H

#include "base/effort.h"
#include "board/engine/direction.h"
#include "board/engine/symmetry.h"
#include "board/search/evaluation.h"

struct beam_result {
    bool at_goal;
    bool complete;     /* no position was left out for want of width, time or memory */
    struct play play;  /* to the goal, or else as far as the beam came */
    double *last_pegs; /* the share of the last layer's best that have a peg on each hole */
    uint64_t work;
};

void beam_result_clear(struct beam_result *result);

/* The bytes that a beam takes for each unit of its width, roughly. */
size_t beam_bytes(const struct course *course);

/* Initialises the result. Positions that the group maps to each other are kept once. */
void beam_run(struct beam_result *result, const struct course *course, const struct group *group,
              const struct evaluation *evaluation, size_t width, const struct effort *effort);

#endif
