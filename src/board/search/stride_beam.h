/* Looks for a solution of few strides. Of the positions with each number of pegs it keeps only
 * those that took few strides, seem to need few more, and look well to an evaluation. */
#ifndef PAGODA_BOARD_SEARCH_STRIDE_BEAM_H
#define PAGODA_BOARD_SEARCH_STRIDE_BEAM_H

#include "board/search/evaluation.h"
#include "board/search/successors.h"

struct beam_plan {
    int64_t limit; /* on the strides */
    size_t width;

    /* A position's penalty is the weight that it lacks under the heuristics, and these. */
    int64_t stride_penalty; /* for each stride made; a heuristic's gain counts too */
    int64_t due_penalty;    /* for each region that is due */
    const struct evaluation *evaluation;
    double evaluation_share; /* of its score, which is taken off */
};

/* The start must not be a goal position. If it finds a solution, it fills in an empty play. False
 * if the memory or the effort ran out. */
bool stride_beam(const struct course *course, const struct beam_plan *plan,
                 struct allowance *allowance, struct play *play, const struct effort *effort);

#endif
