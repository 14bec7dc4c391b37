/* A person's own weights for a problem. */
#ifndef PAGODA_IMPORT_WEIGHTING_H
#define PAGODA_IMPORT_WEIGHTING_H

#include "kernel/tails.h"
#include "problem/puzzle.h"

struct weighting {
    bool is_golden; /* r^distance from the centre, which is left to the caller to work out */
    int64_t centre[MAX_DIMENSION];

    struct weights weights; /* otherwise those that were given, times the scale */
    mpz_t scale;            /* the least that clears their fractions */

    bool has_tails; /* an army's weights go on beyond the least box that holds them */
    struct tails tails;
};

/* Reads a grid of weights, a list of places with their weights and perhaps `tails RATIO...`, or
 * `golden PLACE`. Clear the weighting whether or not this fails. */
bool weighting_parse(struct weighting *weighting, const struct puzzle *puzzle, const char *bytes,
                     size_t size, struct fault *fault);
void weighting_clear(struct weighting *weighting);

/* For an army's tails. */

/* Sets the falls from one ratio for all axes, or one for each. Cuts the text up. */
bool ratios_parse(struct tails *tails, char *text, struct fault *fault);

/* Sets the box and its table from the weights that were given. */
bool tails_enclose(struct tails *tails, const struct weights *given, const struct problem *problem,
                   struct fault *fault);

#endif
