/* Text that is built up in memory with fprintf. It is whole, or out_of_memory is called. */
#ifndef PAGODA_BASE_TEXT_H
#define PAGODA_BASE_TEXT_H

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

/* Must not move while it is open. */
struct text {
    FILE *out;
    char *bytes;
    size_t size, capacity;
};

FILE *text_open(struct text *text);

/* Closes the stream and hands over the string, which the caller frees. `size` stays valid. */
char *text_close(struct text *text);

/* A new string, which the caller frees. */
__attribute__((format(printf, 1, 2))) char *text_format(const char *format, ...);
__attribute__((format(printf, 1, 0))) char *text_vformat(const char *format, va_list arguments);
char *text_copy(const char *string);

/* A copy, with ? for whatever print_harmless would not show. */
char *text_harmless(const char *string);

/* Ends `*rest` at its first separator and returns it. `*rest` moves past that, or becomes NULL. */
char *text_cut(char **rest, const char *separators);

/* The ending of a regular noun that follows this number. */
const char *plural(int64_t count);

#endif
