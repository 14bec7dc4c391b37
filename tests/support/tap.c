#include "tests/support/tap.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned tests_run, tests_failed;

bool tap_ok(bool passed, const char *format, ...)
{
    tests_failed += !passed;
    printf("%sok %u - ", passed ? "" : "not ", ++tests_run);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
    return passed;
}

void tap_note(const char *format, ...)
{
    struct text text;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(text_open(&text), format, arguments);
    va_end(arguments);
    char *note = text_close(&text);
    for (char *rest = note; rest && *rest;)
        printf("# %s\n", text_cut(&rest, "\n"));
    free(note);
}

int tap_done(void)
{
    printf("1..%u\n", tests_run);
    return tests_failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
