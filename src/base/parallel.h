/* Fork and join. */
#ifndef PAGODA_BASE_PARALLEL_H
#define PAGODA_BASE_PARALLEL_H

#include "kernel/parallel.h"

#include <stdbool.h>

/* Runs a job that recurs deeply, on a thread of its own if need be. False if there is no room. */
bool run_with_stack(size_t bytes, void (*job)(void *context), void *context);

#endif
