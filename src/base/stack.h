/* Room for deep recursion. */
#ifndef PAGODA_BASE_STACK_H
#define PAGODA_BASE_STACK_H

#include <stdbool.h>
#include <stddef.h>

/* Runs a job that recurs deeply, on a thread of its own if need be. False if there is no room. */
bool run_with_stack(size_t bytes, void (*job)(void *context), void *context);

#endif
