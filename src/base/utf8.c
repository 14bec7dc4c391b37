#include "base/utf8.h"

#include <string.h>
#include <utf8proc.h>

enum { LAST_ASCII = 0x7f, MOST_BYTES = 4, NON_JOINER = 0x200c, JOINER = 0x200d };

/* The joiners are format characters too, but some scripts and emoji are spelt with them. */
static bool is_harmless(int32_t code)
{
    const utf8proc_category_t category = utf8proc_category(code);
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_ZL &&
           category != UTF8PROC_CATEGORY_ZP &&
           (category != UTF8PROC_CATEGORY_CF || code == NON_JOINER || code == JOINER);
}

struct character character_within(const char *text, size_t size)
{
    const uint8_t first = (uint8_t)*text;
    if (first <= LAST_ASCII) /* so most runs never touch the library's tables */
        return (struct character){true, first >= ' ' && first <= '~', first, 1, 1};

    int32_t code;
    const utf8proc_ssize_t bytes = utf8proc_iterate(
        (const uint8_t *)text,
        (utf8proc_ssize_t)strnlen(text, size < MOST_BYTES ? size : MOST_BYTES), &code);
    if (bytes < 0)
        return (struct character){false, false, first, 1, 1};
    const bool is_control = utf8proc_category(code) == UTF8PROC_CATEGORY_CC;
    return (struct character){true, is_harmless(code), (uint32_t)code, (size_t)bytes,
                              is_control ? 1 : (size_t)utf8proc_charwidth(code)};
}

struct character character_at(const char *text)
{
    return character_within(text, MOST_BYTES);
}

size_t prefix_columns(const char *text, size_t length)
{
    size_t columns = 0;
    for (size_t i = 0; i < length;) {
        const struct character next = character_at(text + i);
        columns += next.columns;
        i += next.bytes;
    }
    return columns;
}

size_t text_columns(const char *text)
{
    return prefix_columns(text, strlen(text));
}
