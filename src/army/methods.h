/* The methods for armies. */
#ifndef PAGODA_ARMY_METHODS_H
#define PAGODA_ARMY_METHODS_H

#include "proof/method.h"

/* In weights/ */
extern const struct method army_golden_method, golden_cases_method, greedy_method, tails_method;

/* In linear/ */
extern const struct method relaxation_method, best_first_method, backjumping_method;

/* In search/ */
extern const struct method local_search_method, guided_search_method;

#endif
