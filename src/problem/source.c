#include "problem/source.h"

#include "base/text.h"
#include "base/utf8.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

/* No plain text is longer than the characters that it replaces. */
static const struct {
    uint32_t first, last;
    const char *plain;
} stand_ins[] = {
    {0x000c, 0x000c, ""},    /* form feed */
    {0x00a0, 0x00a0, " "},   /* no-break space */
    {0x2000, 0x200a, " "},   /* spaces of other widths */
    {0x200b, 0x200f, ""},    /* spaces of no width */
    {0x2010, 0x2015, "-"},   /* hyphens and dashes */
    {0x2018, 0x2019, "'"},   /* curly quotes */
    {0x201c, 0x201d, "\""},  /* curly double quotes */
    {0x2026, 0x2026, "..."}, /* ellipsis */
    {0x2028, 0x2029, "\n"},  /* line and paragraph separators */
    {0x202f, 0x202f, " "},   /* narrow no-break space */
    {0x2192, 0x2192, "->"},  /* arrow */
    {0x2212, 0x2212, "-"},   /* minus sign */
    {0x2264, 0x2264, "<="},  /* less or equal */
    {0x2265, 0x2265, ">="},  /* greater or equal */
    {0x2500, 0x2501, "="},   /* box drawing: across, */
    {0x2502, 0x2503, "|"},   /* down, */
    {0x2504, 0x254f, "+"},   /* and joints */
    {0x2550, 0x2550, "="},   /* the same, doubled: across, */
    {0x2551, 0x2551, "|"},   /* down, */
    {0x2552, 0x2570, "+"},   /* and joints */
    {0x3000, 0x3000, " "},   /* ideographic space */
    {0xfe0e, 0xfe0f, ""},    /* text or emoji style */
    {0xfeff, 0xfeff, ""},    /* byte-order mark */
};

static const char *stand_in_for(uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(stand_ins) && code >= stand_ins[i].first; i++)
        if (code <= stand_ins[i].last)
            return stand_ins[i].plain;
    return NULL;
}

static bool is_control(uint32_t code)
{
    return code != '\n' && code != '\t' && (code < ' ' || (code >= 0x7f && code < 0xa0));
}

/* A carriage return ends a line, unless a line feed is about to. Some programs write two. */
static const char *stand_in_for_return(const char *rest, const char *end)
{
    rest += rest < end && *rest == '\r';
    return rest < end && *rest == '\n' ? "" : "\n";
}

/* Copies the text with \n for each line end. */
static bool copy_plain(char *out, const char *in, const char *end, struct fault *fault)
{
    size_t line = 1;
    while (in < end) {
        const struct character next = character_within(in, (size_t)(end - in));
        if (!next.is_valid || next.code == 0)
            return reject_at(fault, line,
                             "this is not UTF-8 text: it has another encoding, such as UTF-16 or "
                             "Windows-1252, or is no text file; save it as plain text in UTF-8");
        const char *plain =
            *in == '\r' ? stand_in_for_return(in + 1, end) : stand_in_for(next.code);
        if (!plain && is_control(next.code))
            return reject_at(fault, line, "holds the control character U+%04X; remove it",
                             next.code);
        line += *(plain ? plain : in) == '\n';
        out = plain ? stpcpy(out, plain) : (char *)memcpy(out, in, next.bytes) + next.bytes;
        in += next.bytes;
    }
    return line <= MAX_SOURCE_LINES ||
           reject(fault, "has more lines than the limit of %d", MAX_SOURCE_LINES);
}

static void lines_push(struct lines *lines, struct source_line line)
{
    lines->at = grow(lines->at, lines->count, sizeof line);
    lines->at[lines->count++] = line;
}

bool lines_read(struct lines *lines, const char *bytes, size_t size, struct fault *fault)
{
    *lines = (struct lines){0};
    if (size > MAX_SOURCE_BYTES)
        return reject(fault, "is larger than the limit of %d bytes", MAX_SOURCE_BYTES);
    char *text = allocate(size + 1, 1);
    const bool is_plain = copy_plain(text, bytes, bytes + size, fault);
    for (char *rest = text; is_plain && rest;) {
        char *line = text_cut(&rest, "\n");
        trim_end(line);
        lines_push(lines, (struct source_line){text_copy(line), lines->count + 1});
    }
    free(text);
    return is_plain;
}

void lines_add(struct lines *lines, size_t number, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    lines_push(lines, (struct source_line){text_vformat(format, arguments), number});
    va_end(arguments);
}

void lines_append(struct lines *lines, struct lines more)
{
    for (size_t i = 0; i < more.count; i++)
        lines_push(lines, (struct source_line){text_copy(more.at[i].text), more.at[i].number});
}

void lines_clear(struct lines *lines)
{
    for (size_t i = 0; i < lines->count; i++)
        free(lines->at[i].text);
    free(lines->at);
    *lines = (struct lines){0};
}

void replace_each(char *text, const char *characters, char by)
{
    while ((text = strpbrk(text, characters)))
        *text++ = by;
}

void trim_off(char *text, const char *characters)
{
    for (char *end = text + strlen(text); end > text && strchr(characters, end[-1]);)
        *--end = '\0';
}

void trim_end(char *text)
{
    trim_off(text, " \t");
}

const char *find_comment(const char *text)
{
    bool may_close = true;
    for (const char *at = text; *at; at++) {
        if (at != text && at[-1] != ' ' && at[-1] != '\t')
            continue;
        if (may_close && at[0] == '/' && at[1] == '*') {
            const char *close = strstr(at + 2, "*/");
            if (close && !close[2])
                return at;
            may_close = false;
        }
        if (*at == '#' || (at[0] == '/' && at[1] == '/'))
            return at;
    }
    return NULL;
}

void cut_comment(char *text)
{
    const char *comment = find_comment(text);
    if (comment) {
        text[comment - text] = '\0';
        trim_end(text);
    }
}

bool is_comment(const char *text)
{
    return find_comment(text) == skip_blanks(text);
}

const char *skip_mark(const char *bytes, size_t size)
{
    return size >= 3 && memcmp(bytes, "\ufeff", 3) == 0 ? bytes + 3 : bytes;
}
