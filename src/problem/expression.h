/* Exact numbers as people write them: 3, -1/2, 0.25, 1e-3, 2phi - 3, r^4, (sqrt5 - 1)/2. */
#ifndef PAGODA_PROBLEM_EXPRESSION_H
#define PAGODA_PROBLEM_EXPRESSION_H

#include "problem/words.h"

enum { MAX_NUMBER_DIGITS = 1000 };

/* top / bottom, in lowest terms and with a positive bottom. */
struct fraction {
    struct zphi top;
    mpz_t bottom;
};

void fraction_init(struct fraction *x); /* to zero */
void fraction_clear(struct fraction *x);

/* Puts top / bottom in lowest terms. */
void fraction_reduce(struct fraction *x);

/* Whether an integer is within MAX_NUMBER_DIGITS; sets the fault if not. */
bool within_digits(const mpz_t x, struct fault *fault);

/* The whole of `text`, into an initialised fraction. A comma may be the decimal point. */
bool expression_parse(struct fraction *value, const char *text, struct fault *fault);

/* The bytes of the digit, sign or name that is at `at`, or 0 if no expression could hold it. */
size_t expression_piece(const char *at);

#endif
