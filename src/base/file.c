#include "base/file.h"

#include "base/text.h"
#include "base/utf8.h"
#include "kernel/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool read_stream(FILE *in, size_t limit, struct bytes *bytes, struct fault *fault)
{
    for (size_t capacity = BUFSIZ;; capacity = capacity > limit / 2 ? limit + 1 : 2 * capacity) {
        bytes->data = reallocate(bytes->data, capacity + 1, 1);
        bytes->size += fread(bytes->data + bytes->size, 1, capacity - bytes->size, in);
        bytes->data[bytes->size] = '\0';
        if (ferror(in))
            return fail(fault, FAULT_MALFORMED, "cannot be read: %s", strerror(errno));
        if (bytes->size > limit)
            return fail(fault, FAULT_MALFORMED, "is larger than the limit of %zu bytes", limit);
        if (bytes->size < capacity)
            return true;
    }
}

bool is_standard(const char *path)
{
    return strcmp(path, "-") == 0;
}

bool file_read(const char *path, size_t limit, struct bytes *bytes, struct fault *fault)
{
    *bytes = (struct bytes){0};
    FILE *in = is_standard(path) ? stdin : fopen(path, "rb");
    if (!in)
        return fail(fault, FAULT_MALFORMED, "cannot be read: %s", strerror(errno));
    const bool read = read_stream(in, limit, bytes, fault);
    if (in != stdin)
        fclose(in);
    if (!read) {
        free(bytes->data);
        *bytes = (struct bytes){0};
    }
    return read;
}

void print_harmless(FILE *out, const char *text)
{
    for (struct character next; *text; text += next.bytes) {
        next = character_at(text);
        if (next.is_harmless)
            fwrite(text, 1, next.bytes, out);
        else
            fputc('?', out);
    }
}

char *fault_text(const struct fault *fault)
{
    struct text text;
    FILE *out = text_open(&text);
    if (fault->line)
        fprintf(out, "line %zu: ", fault->line);
    print_harmless(out, fault->reason);
    return text_close(&text);
}
