/* The prices from which a walk starts, and the jumps that it may use. */
#ifndef PAGODA_ARMY_SEARCH_PRICES_H
#define PAGODA_ARMY_SEARCH_PRICES_H

#include "army/search/guide.h"
#include "army/search/local_search.h"

/* How many steps nearer to the targets a jump brings its two pegs, together. */
enum { PROGRESS_ANY = INT32_MIN, PROGRESS_FULL = 3 };

/* Fibonacci prices of this depth, and the jumps that make at least this progress. */
void terms_by_distance(struct terms *terms, const struct field *field, int32_t depth,
                       int32_t progress);

/* The guide's prices and assumptions, and the jumps that a play of `most` jumps could afford.
 * False if the prices show that the field is too small for one. */
bool terms_by_guide(struct terms *terms, const struct field *field, const struct guide *guide,
                    int64_t most);

void terms_clear(struct terms *terms);

#endif
