#include "base/text.h"

#include "base/file.h"
#include "base/system.h"
#include "kernel/memory.h"

#include <string.h>

FILE *text_open(struct text *text)
{
    text->out = open_text_stream(text);
    if (!text->out)
        out_of_memory();
    return text->out;
}

char *text_close(struct text *text)
{
    if (ferror(text->out) || fclose(text->out) != 0 || !text->bytes)
        out_of_memory();
    text->out = NULL;
    return text->bytes;
}

char *text_vformat(const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, arguments);
    if (length < 0)
        out_of_memory();
    char *string = reallocate(NULL, (size_t)length + 1, 1);
    if (vsnprintf(string, (size_t)length + 1, format, again) != length)
        out_of_memory();
    va_end(again);
    return string;
}

char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = text_vformat(format, arguments);
    va_end(arguments);
    return string;
}

char *text_copy(const char *string)
{
    return duplicate(string, strlen(string) + 1, 1);
}

char *text_harmless(const char *string)
{
    struct text text;
    print_harmless(text_open(&text), string);
    return text_close(&text);
}

char *text_cut(char **rest, const char *separators)
{
    char *field = *rest, *end = field ? strpbrk(field, separators) : NULL;
    *rest = end ? end + 1 : NULL;
    if (end)
        *end = '\0';
    return field;
}

const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}
