/* One side's databases and patterns, laid out so that a position is tested against eight at a time.
 */
#ifndef PAGODA_KERNEL_LOOKUP_H
#define PAGODA_KERNEL_LOOKUP_H

#include "kernel/enumeration.h"

struct lookup {
    const struct cover *cover;
    size_t bytes; /* of a position */
    size_t block_count;
    struct fillings *fillings; /* for each value of each byte: its pegs in the windows */
    struct block *blocks;
};

/* What lookup_init will take. */
size_t lookup_bytes(const struct devices *devices, bool backward);

/* False if the time is up. Clear it either way. */
bool lookup_init(struct lookup *lookup, const struct task *task, const struct devices *devices,
                 bool backward, const struct limits *limits, struct fault *fault);
void lookup_clear(struct lookup *lookup);

/* Sets the moves that are left, for lookup_drops. */
void lookup_allow(struct lookup *lookup, int64_t moves);

/* Whether one of them shows that they are too few. */
bool lookup_drops(const struct lookup *lookup, const uint64_t *position);

#endif
