/* Numbers of Z[phi] for people. */
#ifndef PAGODA_SHOW_NUMBER_H
#define PAGODA_SHOW_NUMBER_H

#include "kernel/weights.h"
#include "problem/words.h"

#include <mpfr.h>

/* Initialises `value` to x, with some tens of right digits however much its two parts cancel. */
void number_approximate(mpfr_t value, const struct zphi *x);
double number_value(const struct zphi *x);

/* 12, r^3, 1/r^5 or 16 - 4 phi; or the first digits, if the exact form is too long to read. */
struct label number_text(const struct zphi *x);

/* The same in brackets, if it needs them to be a factor. */
struct label number_factor(const struct zphi *x);

/* The same, and the first digits of what is not whole: 16 - 4 phi = 9.5278... */
struct label number_total(const struct zphi *x);

/* A few characters, for a cell of a picture. Rounded if need be, but not a whole number that can be
 * read. */
struct label number_label(const struct zphi *x);

/* To this many significant digits. */
struct label number_decimal(const mpfr_t value, int digits, mpfr_rnd_t rounding);

bool weights_use_phi(const struct weights *weights);

#endif
