#include "proof/title.h"

#include "base/text.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_TITLE = 100 }; /* in characters */

static const char TITLE_LEAD[] = "# title: ";

/* For what a certificate may not hold: dashes and quotation marks have their plain kin. */
static char substitute(uint32_t code)
{
    if (code >= 0x2010 && code <= 0x201f)
        return "------|_''''\"\"\"\""[code - 0x2010];
    return code <= ' ' || code == 0xa0 ? ' ' : '?';
}

char *title_from(const char *text, size_t size)
{
    struct text title;
    FILE *out = text_open(&title);
    const char *end = text + size;
    for (size_t count = 0; text < end && count < LONGEST_TITLE; count++) {
        const struct character next = character_within(text, (size_t)(end - text));
        if (next.is_harmless && printable_bytes(text, end) > 0)
            fwrite(text, 1, next.bytes, out);
        else
            fputc(substitute(next.code), out);
        text += next.bytes;
    }
    fputs(text < end ? "..." : "", out);
    return text_close(&title);
}

/* An accepted certificate has many lines. */
static size_t line_length(const struct answer *answer, size_t offset)
{
    const char *line = answer->text + offset;
    return (size_t)((const char *)memchr(line, '\n', answer->size - offset) - line) + 1;
}

char *answer_title(const struct answer *answer)
{
    const size_t first = line_length(answer, 0), lead = strlen(TITLE_LEAD);
    const char *line = answer->text + first;
    size_t length = line_length(answer, first);
    while (length > 0 && strchr(" \r\n", line[length - 1]))
        length--;
    return length > lead && memcmp(line, TITLE_LEAD, lead) == 0
               ? title_from(line + lead, length - lead)
               : NULL;
}

char *answer_with_title(const struct answer *answer, const char *title, size_t *size)
{
    char *old = answer_title(answer), *fit = title_from(title, strlen(title));
    const size_t first = line_length(answer, 0);
    struct text text;
    fwrite(answer->text, 1, first, text_open(&text));
    if (!old)
        fprintf(text.out, "%s%s\n", TITLE_LEAD, fit);
    fwrite(answer->text + first, 1, answer->size - first, text.out);
    free(old);
    free(fit);
    text_close(&text);
    *size = text.size;
    return text.bytes;
}
