/* UTF-8, by way of utf8proc, so that no locale matters. */
#ifndef PAGODA_BASE_UTF8_H
#define PAGODA_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct character {
    bool is_valid;    /* if not, it is one byte, and that is its code */
    bool is_harmless; /* no terminal obeys it, and it cannot hide, reorder or break a line */
    uint32_t code;
    size_t bytes;
    size_t columns; /* on a terminal; 1 for a control character or a stray byte */
};

/* The character that begins a string, or these `size` bytes, of which there is at least one. */
struct character character_at(const char *text);
struct character character_within(const char *text, size_t size);

/* The columns of a string, or of the characters that begin in its first `length` bytes. */
size_t text_columns(const char *text);
size_t prefix_columns(const char *text, size_t length);

#endif
