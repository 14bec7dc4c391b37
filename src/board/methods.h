/* The methods for boards. */
#ifndef PAGODA_BOARD_METHODS_H
#define PAGODA_BOARD_METHODS_H

#include "proof/method.h"

/* In refute/ */
extern const struct method colouring_method, fewest_colours_method, golden_method, pagoda_method,
    no_jump_method, majorities_method, thresholds_method, branching_method, peeled_branching_method,
    pattern_database_method, count_method;

/* In search/ */
extern const struct method backtrack_method, beam_method, enumeration_method, regions_method,
    stride_beam_method, neighbourhood_method, downhill_method;

/* In diagram/ */
extern const struct method reach_method, reach_back_method, reach_by_jumps_method;

/* In tree/ */
extern const struct method tree_method;

#endif
