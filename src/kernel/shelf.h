/* What a certificate writes once under a label, with `keep`, and has read again, with `reuse`. */
#ifndef PAGODA_KERNEL_SHELF_H
#define PAGODA_KERNEL_SHELF_H

#include "kernel/reader.h"

/* Starts as all zeros. */
struct shelf {
    struct reader *kept; /* where each was written */
    struct reader again;
};

void shelf_clear(struct shelf *shelf);

/* Reads a `keep` or `reuse` line, if there is one. Gives the reader that then stands before the
 * thing itself, or NULL after a fault. */
struct reader *shelf_read(struct shelf *shelf, struct reader *in, const char *what);

#endif
