/* The solutions of homogeneous linear equations over Z[phi], with three terms each. */
#ifndef PAGODA_ARMY_WEIGHTS_NULLSPACE_H
#define PAGODA_ARMY_WEIGHTS_NULLSPACE_H

#include "kernel/zphi.h"

#include <stddef.h>

struct nullspace {
    size_t length, count;
    struct zphi **basis; /* `count` vectors of that length */
};

/* With only the zero vector. */
void nullspace_init(struct nullspace *space, size_t length);
void nullspace_clear(struct nullspace *space);

/* Lets an unknown be other than zero. */
void nullspace_release(struct nullspace *space, size_t unknown);

/* Keeps the vectors in which three unknowns, times their factors, sum to zero. */
void nullspace_cut(struct nullspace *space, const size_t *unknowns, const struct zphi *factors);

/* Scales the first vector to the smallest in which this unknown is a natural number. */
void nullspace_normalise(struct nullspace *space, size_t unknown);

#endif
