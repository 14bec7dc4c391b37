/* Numbers of Z[phi] for people. Every string is new, and the caller frees it. */
#ifndef PAGODA_SHOW_NUMBER_H
#define PAGODA_SHOW_NUMBER_H

#include "kernel/zphi.h"

#include <stdbool.h>

#include <mpfr.h>

/* Initialises `value` to x, with some tens of right digits however much its two parts cancel. */
void number_approximate(mpfr_t value, const struct zphi *x);
double number_value(const struct zphi *x);

/* 12, r^3, 1/r^5 or 16 - 4 phi; or the first digits, if the exact form is too long to read. */
char *number_text(const struct zphi *x);

/* The same, and the first digits of what is not whole: 16 - 4 phi = 9.5278... */
char *number_total(const struct zphi *x);

/* A few characters, for a cell of a picture. Rounded if need be, but not a whole number that can be
 * read. */
char *number_label(const struct zphi *x);

/* To this many significant digits. */
char *number_decimal(const mpfr_t value, int digits, mpfr_rnd_t rounding);

enum { TALLY_TERMS = 32 };

/* A sum in which equal values are gathered, so that it can be worked out on one line. */
struct tally {
    size_t term_count, room;
    bool has_more; /* other values came, once there was no room */
    struct zphi values[TALLY_TERMS], times[TALLY_TERMS];
};

/* With room for so many terms, up to TALLY_TERMS. */
void tally_init(struct tally *tally, size_t room);
void tally_clear(struct tally *tally);
void tally_add(struct tally *tally, const struct zphi *value, const mpz_t times);

/* r^4 + 3 r^5 + ..., or 4 * 2 - 3 * 1 */
char *tally_text(const struct tally *tally);

#endif
