/* Counting the soldiers of a finite army. */
#ifndef PAGODA_ARMY_WEIGHTS_CENSUS_H
#define PAGODA_ARMY_WEIGHTS_CENSUS_H

#include "kernel/task.h"

/* The cells of the ground in a region, if it is made of small boxes, as a drawing is. Otherwise
 * UNBOUNDED. */
int64_t census(const struct army *army, const struct region *region);

#endif
