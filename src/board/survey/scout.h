/* Runs ahead of an enumeration along one course, with a sample of each layer. It estimates how
 * many positions there are, and finds what prunes them. */
#ifndef PAGODA_BOARD_SURVEY_SCOUT_H
#define PAGODA_BOARD_SURVEY_SCOUT_H

#include "board/survey/cut.h"
#include "board/survey/stock.h"

struct scout {
    /* For the caller to set. */
    enum direction side;
    struct course *course;
    struct stock *stock;
    const struct cut *cut;  /* towards which the samples lean */
    size_t pattern_spacing; /* layers from one search for patterns to the next, or 0 for none */
    struct random random;

    size_t depth;
    struct sample layer; /* each position is followed by a set of jumps that could be its last */
    struct sample seen;  /* all the layers so far */
    uint64_t *touching;  /* for each hole, a set of jumps */
    struct state_equation *equation;
};

/* Begins at the course's seed, with nothing in its pruner. It may have been out before. */
void scout_set_out(struct scout *scout);
void scout_clear(struct scout *scout); /* takes all zeros */

/* It is back once its layer is empty. Another thread may take the next step. */
void scout_advance(struct scout *scout, const struct effort *effort);

/* Comes back at once, as if the layers beyond this one were endless. */
void scout_give_up(struct scout *scout);

/* Learns in the same way from a whole layer of the enumeration. */
void scout_study(struct scout *scout, const struct layer *layer, const struct effort *effort);

#endif
