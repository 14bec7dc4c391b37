/* An army's ground as the network of a linear programme. */
#ifndef PAGODA_ARMY_LINEAR_GROUND_H
#define PAGODA_ARMY_LINEAR_GROUND_H

#include "army/linear/face.h"
#include "lp/assumptions.h"
#include "lp/network.h"

#include <pthread.h>

/* Any thread may use the network and ground_image. The rest needs them to be at rest. */
struct ground {
    struct network network; /* first, so that it leads back here */
    const struct task *task;
    size_t fold; /* as for weights: one cell stands for all its images, and has their supply */
    struct set places;        /* each cell's coordinates; the targets come first */
    size_t memory;            /* for those */
    const struct guide *face; /* NULL, or a guide to whose face it keeps */
    pthread_mutex_t lock;
};

/* The task's targets must be zero from the axis `fold` on. */
void ground_init(struct ground *ground, const struct task *task, size_t fold, size_t memory);
void ground_clear(struct ground *ground);

/* The rest are for a ground with no fold. These are the task's, for the caller to free. */
struct assumptions ground_assumptions(struct ground *ground);

/* The coordinates of a jump's three cells. */
void ground_jump_places(const struct ground *ground, uint32_t jump, int64_t *places);

/* Where a mirror takes a jump, or NO_JUMP. */
uint32_t ground_image(struct ground *ground, const int64_t *mirror, uint32_t jump);

#endif
