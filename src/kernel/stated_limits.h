/* The stated limits. They keep every index and every sum of machine integers far from overflow. */
#ifndef PAGODA_KERNEL_STATED_LIMITS_H
#define PAGODA_KERNEL_STATED_LIMITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MAX_CERTIFICATE_BYTES ((size_t)1 << 31)

enum {
    NEWEST_FORMAT = 2,
    MAX_LINE_BYTES = 1 << 23,
    MAX_NAME_BYTES = 63,
    MAX_DIGITS = 10000,
    MAX_NESTING = 1000,
    MAX_LABEL = 65535, /* of a lemma or a kept weighting */

    MAX_HOLES = 65536,
    MAX_GRID_CELLS = 1 << 22,
    MAX_JUMPS = 1 << 22,

    MAX_DIMENSION = 256,
    MAX_DIAGONAL_DIMENSION = 8, /* for the jumps `diagonal` and `both` */
    MAX_COORDINATE = 1000000,
    MAX_STEPS = 8192,
    MAX_PIECES = 1024,       /* of a region */
    MAX_INEQUALITIES = 1024, /* of a piece */
    MAX_TARGETS = 1024,
    MAX_LAST_JUMPS = 65536, /* targets times steps, where a split lists them */

    MAX_CLASSES = 65536, /* the product of a colouring's moduli */
    MAX_RADIUS = 10000,
    MAX_SHELL_CELLS = 1 << 30, /* cells that a golden sum may visit one by one */
    MAX_EXPONENT = 1 << 22,    /* the distances to a box's sides, added up */
    MAX_PRECISION = 16384,
    MAX_BOX_JUMPS = 1 << 22, /* over the cells in and next to the box of weights with tails */
    MAX_FALL = 64,
    MAX_TERM_HOLES = 10,
    MAX_SMALL_WEIGHT = 1000000000, /* in a pattern or an enumeration */
    MAX_GROUP = 1024,
    MAX_PAIRS = 1 << 22,             /* of nodes on one level of a diagram */
    MAX_PRUNERS = 4096,              /* weightings and databases, and regions, in one enumeration */
    MAX_DATABASE_WEIGHT = 500000000, /* the sizes of its weights, added up */
    MAX_WINDOWS = 16,
    MAX_WINDOW_HOLES = 16,
    MAX_WINDOW_VALUE = 30000000, /* in a pattern that prunes */
    MAX_PEG_CLASSES = 8,
    MAX_THREADS = 1024,
};

#define MAX_COUNT INT64_C(999999999999999999) /* in a claim or an assumption */

/* What one check may spend. Beyond it the answer is neither valid nor invalid. */
struct limits {
    size_t memory;                        /* bytes for an enumeration's positions */
    bool (*expired)(const void *context); /* polled often, by one thread at a time */
    const void *context;
    unsigned threads; /* for an enumeration; 0 is as good as 1 */
};

#endif
