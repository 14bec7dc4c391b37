/* Choosing a field: few dimensions, and a radius that holds soldiers enough. */
#ifndef PAGODA_ARMY_SEARCH_SURVEY_H
#define PAGODA_ARMY_SEARCH_SURVEY_H

#include "army/search/field.h"

struct field_extent {
    size_t dimension;   /* the least */
    unsigned doublings; /* of the room that a field has to spare */
};

/* Makes a linked field on which a play of at most `most` jumps looks possible. False if there is
 * none within the effort. Clear the field either way. */
bool survey_field(struct field *field, const struct army *army, int64_t most,
                  struct field_extent extent, const struct effort *effort);

/* The count weight F(depth - distance) - 1, with Fibonacci numbers F, under which no jump gains
 * more than 1. */
double fibonacci_weight(int32_t depth, int32_t distance);

struct estimate {
    double jumps;  /* no play on the field is shorter */
    int32_t depth; /* of the weights that show it */
};

struct estimate survey_estimate(const struct field *field);

#endif
