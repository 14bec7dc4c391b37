/* Counting the soldiers of a finite army. */
#ifndef PAGODA_ARMY_WEIGHTS_CENSUS_H
#define PAGODA_ARMY_WEIGHTS_CENSUS_H

#include "proof/proof.h"

/* The most jumps that a finite army on endless ground has soldiers for. Otherwise UNBOUNDED. */
int64_t census_jumps(const struct problem *problem);

/* From a refutation of the plays of so many jumps, which it shares, to one of all plays. */
struct proof *census_proof(const struct problem *problem, struct proof *bound);

/* Whether a box of modest size holds all the ground. */
bool ground_is_small(const struct problem *problem);

#endif
