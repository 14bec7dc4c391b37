#include "tests/support/tap.h"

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
    char *note;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&note, format, arguments);
    va_end(arguments);
    if (length < 0)
        return;
    for (char *rest = note; rest && *rest;)
        printf("# %s\n", strsep(&rest, "\n"));
    free(note);
}

int tap_done(void)
{
    printf("1..%u\n", tests_run);
    return tests_failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
