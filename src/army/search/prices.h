/* The prices from which a walk starts, and the jumps that it may use. */
#ifndef PAGODA_ARMY_SEARCH_PRICES_H
#define PAGODA_ARMY_SEARCH_PRICES_H

#include "army/search/guide.h"
#include "army/search/local_search.h"

/* A guide's prices and assumptions or, with none, Fibonacci prices of this depth; and the jumps
 * that a play of `most` jumps could afford. False if the prices show that the field is too small
 * for one. */
bool terms_init(struct terms *terms, const struct field *field, const struct guide *guide,
                int32_t depth, int64_t most);
void terms_clear(struct terms *terms);

#endif
