#include "kernel/memory.h"

#include "kernel/fault.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void say_unknown(void)
{
    fflush(stdout);
    fputs("pagoda: unknown: out of memory\n", stderr);
}

static void (*hook)(void) = say_unknown;

void on_out_of_memory(void (*last_words)(void))
{
    hook = last_words;
}

_Noreturn void out_of_memory(void)
{
    hook();
    _Exit(FAULT_RESOURCES);
}

static void *granted(void *block)
{
    if (!block)
        out_of_memory();
    return block;
}

void *allocate(size_t count, size_t size)
{
    return granted(calloc(count ? count : 1, size));
}

void *reallocate(void *block, size_t count, size_t size)
{
    count += count == 0;
    return granted(size <= SIZE_MAX / count ? realloc(block, count * size) : NULL);
}

void *allocate_touched(size_t count, size_t size)
{
    void *volatile block = reallocate(NULL, count, size); /* or the compiler would call calloc */
    return memset(block, 0, count * size);
}

void *duplicate(const void *block, size_t count, size_t size)
{
    void *copy = reallocate(NULL, count, size);
    return count ? memcpy(copy, block, count * size) : copy;
}

void *grow(void *block, size_t count, size_t size)
{
    const bool full = (count & (count - 1)) == 0; /* room doubles at each power of two */
    return full ? reallocate(block, 2 * count, size) : block;
}
