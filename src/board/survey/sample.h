/* Some positions of a course, each of which stands for a number of others. */
#ifndef PAGODA_BOARD_SURVEY_SAMPLE_H
#define PAGODA_BOARD_SURVEY_SAMPLE_H

#include "board/engine/position.h"

/* The positions are as the course sees them. */
struct sample {
    size_t words; /* of each, of which any after the position's own are for the owner */
    size_t count;
    uint64_t *views;
    double *shares; /* how many each stands for */
};

static inline uint64_t *sample_view(const struct sample *sample, size_t number)
{
    return sample->views + number * sample->words;
}

void sample_add(struct sample *sample, const uint64_t *view, double share);
void sample_clear(struct sample *sample); /* after which it is empty */

double sample_total(const struct sample *sample); /* of the shares */

/* Puts one of its positions in an earlier place. */
void sample_move(struct sample *sample, size_t to, size_t from);

/* Keeps about `most`, each with a chance in proportion to its share times e to the power of its
 * weight under `tilt`. Their shares grow to make up for the rest. */
void sample_thin(struct sample *sample, size_t most, const double *tilt, uint32_t hole_count);

/* The total of the holes that have a peg. */
double view_weight(const uint64_t *view, const double *weights, uint32_t hole_count);

#endif
