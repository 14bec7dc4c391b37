/* Allocation that never returns NULL. GMP cannot survive a failed allocation, so nothing tries to:
 * the program says so and exits with status 3. Large tables ask their budget first. */
#ifndef PAGODA_KERNEL_MEMORY_H
#define PAGODA_KERNEL_MEMORY_H

#include <stddef.h>

_Noreturn void out_of_memory(void);

/* Has out_of_memory call this first, for the whole process. If it returns, the program exits. */
void on_out_of_memory(void (*last_words)(void));

/* Zeroed. */
__attribute__((returns_nonnull)) void *allocate(size_t count, size_t size);

/* Zeroed by writing, for a hash table. A page that is read first is mapped twice, and the second
 * time stops every thread. */
__attribute__((returns_nonnull)) void *allocate_touched(size_t count, size_t size);

__attribute__((returns_nonnull)) void *reallocate(void *block, size_t count, size_t size);
__attribute__((returns_nonnull)) void *duplicate(const void *block, size_t count, size_t size);

/* Makes room for item number `count` in an array that has only ever been grown by this call. */
__attribute__((returns_nonnull)) void *grow(void *block, size_t count, size_t size);

#endif
