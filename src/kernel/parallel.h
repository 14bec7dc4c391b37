/* Fork and join. */
#ifndef PAGODA_KERNEL_PARALLEL_H
#define PAGODA_KERNEL_PARALLEL_H

#include <stddef.h>

/* Calls job(context, index, worker) once for each index below `count`, handing them out in order
 * to at most `threads` workers, numbered from 0. Worker 0 is the calling thread. A job must not
 * wait for a later one, because fewer threads may start than were asked for. */
void parallel_for(unsigned threads, size_t count,
                  void (*job)(void *context, size_t index, unsigned worker), void *context);

#endif
