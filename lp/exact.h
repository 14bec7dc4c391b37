/* From floating point to numbers of Z[phi], of any size, by solving exactly the homogeneous
 * equations that a guess nearly satisfies. */
#ifndef PAGODA_LP_EXACT_H
#define PAGODA_LP_EXACT_H

#include "kernel/zphi.h"

#include <stddef.h>

struct equations;

/* The guess must be finite. An unknown is zero where that is. */
struct equations *equations_new(const double *guess, size_t count);
void equations_free(struct equations *system);

/* Three unknowns, times their factors, sum to zero. */
void equations_add(struct equations *system, const size_t *unknowns, const struct zphi *factors);

/* How many unknowns may still be chosen freely. */
size_t equations_freedom(const struct equations *system);

/* Sets the least solution that takes its ratios from the guess where the equations leave a choice,
 * and in which the unknown `unit`, unless that is SIZE_MAX, is a natural number. Call it once. */
void equations_solve(struct equations *system, size_t unit, struct zphi *values);

#endif
