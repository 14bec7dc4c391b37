/* Chooses where the two sides of an enumeration are to meet.
 *
 * If they meet halfway in pegs, each lists all the ways to waste what the other would need. A play
 * also passes any threshold of any pagoda function just once. With the right function, each side
 * stops as soon as it has wasted about half. */
#ifndef PAGODA_BOARD_SURVEY_CUT_H
#define PAGODA_BOARD_SURVEY_CUT_H

#include "board/search/space.h"
#include "board/survey/sample.h"

struct cut {
    const struct space *space; /* whose goal is one position, with fewer pegs than the start */

    /* The function is a sum of these pagoda functions, each times its amount. */
    size_t part_count;
    struct cut_part *parts;
    double *tilt; /* the sum, scaled so that a unit less has about e times as many positions */

    int64_t *weighting; /* the same in integers, kept by the space's symmetries */
    int64_t threshold;  /* the heaviest that a backward position may be */
    double positions;   /* that the two sides would list, as an estimate */
};

/* It begins as the number of pegs. */
void cut_init(struct cut *cut, const struct space *space);
void cut_clear(struct cut *cut); /* takes all zeros */

/* Improves it, from a sample of all that each course can reach. */
void cut_fit(struct cut *cut, const struct sample samples[2], const struct effort *effort);

/* Whether a position of a course has yet to reach the other side. */
bool cut_holds(const struct cut *cut, enum direction side, const uint64_t *view);

#endif
