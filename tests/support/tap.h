/* The Test Anything Protocol. */
#ifndef PAGODA_TESTS_SUPPORT_TAP_H
#define PAGODA_TESTS_SUPPORT_TAP_H

#include <stdbool.h>

/* Reports one test, and returns `passed`. */
__attribute__((format(printf, 2, 3))) bool tap_ok(bool passed, const char *format, ...);

/* A diagnostic, which may have several lines. */
__attribute__((format(printf, 1, 2))) void tap_note(const char *format, ...);

/* Prints the plan last, so that an early exit fails, and returns the exit status. */
int tap_done(void);

#endif
