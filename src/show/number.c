#include "show/number.h"

#include "base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SPARE_BITS = 256,
    LONGEST_EXACT = 28,
    LONGEST_LABEL = 7,
    LONGEST_WHOLE_LABEL = 16,
    SHOWN_DIGITS = 5
};

static const double LOG2_OF_R = -0.6942419136306174;

void number_approximate(mpfr_t value, const struct zphi *x)
{
    /* The norm of x is a whole number, so x is at least about the reciprocal of its parts. */
    const size_t bits = mpz_sizeinbase(x->whole, 2) + mpz_sizeinbase(x->phi, 2);
    mpfr_init2(value, (mpfr_prec_t)(bits + SPARE_BITS));
    mpfr_set_ui(value, 0, MPFR_RNDN);
    if (mpz_sgn(x->phi) != 0) {
        mpfr_sqrt_ui(value, 5, MPFR_RNDN);
        mpfr_add_ui(value, value, 1, MPFR_RNDN);
        mpfr_div_2ui(value, value, 1, MPFR_RNDN);
        mpfr_mul_z(value, value, x->phi, MPFR_RNDN);
    }
    mpfr_add_z(value, value, x->whole, MPFR_RNDN);
}

double number_value(const struct zphi *x)
{
    mpfr_t value;
    number_approximate(value, x);
    const double nearest = mpfr_get_d(value, MPFR_RNDN);
    mpfr_clear(value);
    return nearest;
}

/* Whether x is r^exponent or its negative. */
static bool is_r_power(const struct zphi *x, int64_t *exponent)
{
    if (zphi_sign(x) == 0)
        return false;
    mpfr_t value;
    number_approximate(value, x);
    long twos;
    const double fraction = mpfr_get_d_2exp(&twos, value, MPFR_RNDN);
    mpfr_clear(value);
    *exponent = llround((log2(fabs(fraction)) + (double)twos) / LOG2_OF_R);

    struct zphi power;
    zphi_init(&power);
    zphi_set_r_power(&power, *exponent);
    (fraction < 0 ? zphi_add : zphi_sub)(&power, &power, x);
    const bool is_power = zphi_sign(&power) == 0;
    zphi_clear(&power);
    return is_power;
}

static void put_r_power(FILE *out, int64_t exponent)
{
    fputs(exponent < 0 ? "1/r" : "r", out);
    if (imaxabs(exponent) != 1)
        fprintf(out, "^%jd", imaxabs(exponent));
}

static void put_parts(FILE *out, const struct zphi *x, const char *space)
{
    const bool negative = mpz_sgn(x->phi) < 0;
    if (mpz_sgn(x->whole) != 0)
        gmp_fprintf(out, "%Zd%s%c%s", x->whole, space, negative ? '-' : '+', space);
    else if (negative)
        fputc('-', out);
    mpz_t size;
    mpz_init(size);
    mpz_abs(size, x->phi);
    if (mpz_cmp_ui(size, 1) != 0)
        gmp_fprintf(out, "%Zd%s", size, space);
    fputs("phi", out);
    mpz_clear(size);
}

/* NULL if it would be longer than `longest`. A power of r is never too long. */
static char *exact_text(const struct zphi *x, const char *space, size_t longest)
{
    struct text text;
    FILE *out = text_open(&text);
    int64_t exponent;
    if (mpz_sgn(x->phi) == 0) {
        gmp_fprintf(out, "%Zd", x->whole);
    } else if (is_r_power(x, &exponent)) {
        fputs(zphi_sign(x) < 0 ? "-" : "", out);
        put_r_power(out, exponent);
        return text_close(&text);
    } else {
        put_parts(out, x, space);
    }
    char *exact = text_close(&text);
    if (text.size <= longest)
        return exact;
    free(exact);
    return NULL;
}

/* `dots` follow the digits. */
static char *decimal_text(const mpfr_t value, int digits, mpfr_rnd_t rounding, const char *dots)
{
    struct text text;
    mpfr_fprintf(text_open(&text), "%.*R*g", digits, rounding, value);
    char *plain = text_close(&text);
    const int length = (int)strcspn(plain, "e");
    const long tens = plain[length] ? strtol(plain + length + 1, NULL, 10) : 0;
    char *decimal = tens == 0 ? text_format("%s%s", plain, dots)
                              : text_format(tens > 0 ? "%.*s%s * 10^%ld" : "%.*s%s * 10^(%ld)",
                                            length, plain, dots, tens);
    free(plain);
    return decimal;
}

char *number_decimal(const mpfr_t value, int digits, mpfr_rnd_t rounding)
{
    return decimal_text(value, digits, rounding, "");
}

static char *first_digits(const struct zphi *x)
{
    mpfr_t value;
    number_approximate(value, x);
    char *digits = decimal_text(value, SHOWN_DIGITS, MPFR_RNDZ, "...");
    mpfr_clear(value);
    return digits;
}

char *number_text(const struct zphi *x)
{
    char *exact = exact_text(x, " ", LONGEST_EXACT);
    return exact ? exact : first_digits(x);
}

char *number_total(const struct zphi *x)
{
    char *exact = exact_text(x, " ", LONGEST_EXACT);
    if (exact && mpz_sgn(x->phi) == 0)
        return exact;
    char *digits = first_digits(x);
    char *total = text_format("%s%s%s", exact ? exact : "", exact ? " = " : "", digits);
    free(exact);
    free(digits);
    return total;
}

char *number_label(const struct zphi *x)
{
    char *exact = exact_text(x, "", mpz_sgn(x->phi) == 0 ? LONGEST_WHOLE_LABEL : LONGEST_LABEL);
    if (exact)
        return exact;
    mpfr_t value;
    number_approximate(value, x);
    struct text text;
    mpfr_fprintf(text_open(&text), "~%.3Rg", value);
    mpfr_clear(value);
    return text_close(&text);
}

void tally_init(struct tally *tally, size_t room)
{
    tally->room = room;
    tally->term_count = 0;
    tally->has_more = false;
    for (size_t i = 0; i < TALLY_TERMS; i++) {
        zphi_init(&tally->values[i]);
        zphi_init(&tally->times[i]);
    }
}

void tally_clear(struct tally *tally)
{
    for (size_t i = 0; i < TALLY_TERMS; i++) {
        zphi_clear(&tally->values[i]);
        zphi_clear(&tally->times[i]);
    }
}

/* Keeps the terms from the heaviest down, and lets the lightest go when there are too many. */
void tally_add(struct tally *tally, const struct zphi *value, const mpz_t times)
{
    if (zphi_sign(value) == 0 || mpz_sgn(times) == 0)
        return;
    size_t at = 0;
    while (at < tally->term_count && zphi_compare(&tally->values[at], value) > 0)
        at++;
    if (at == tally->term_count || zphi_compare(&tally->values[at], value) != 0) {
        tally->has_more |= tally->term_count == tally->room;
        if (at == tally->room)
            return;
        tally->term_count += tally->term_count < tally->room;
        for (size_t i = tally->term_count - 1; i > at; i--) {
            zphi_set(&tally->values[i], &tally->values[i - 1]);
            zphi_set(&tally->times[i], &tally->times[i - 1]);
        }
        zphi_set(&tally->values[at], value);
        zphi_set_si(&tally->times[at], 0, 0);
    }
    mpz_add(tally->times[at].whole, tally->times[at].whole, times);
}

static void put_term(FILE *out, const struct zphi *size, const struct zphi *times)
{
    char *value = number_text(size), *factor = number_text(times);
    if (strcmp(factor, "1") != 0)
        fprintf(out, value[0] == 'r' ? "%s " : "%s * ", factor);
    fprintf(out, strchr(value, ' ') ? "(%s)" : "%s", value);
    free(value);
    free(factor);
}

char *tally_text(const struct tally *tally)
{
    struct text text;
    FILE *out = text_open(&text);
    struct zphi size;
    zphi_init(&size);
    for (size_t i = 0; i < tally->term_count; i++) {
        const int sign = zphi_sign(&tally->values[i]);
        zphi_set_si(&size, 0, 0);
        zphi_addmul_si(&size, &tally->values[i], sign);
        if (i > 0)
            fputs(sign < 0 ? " - " : " + ", out);
        else if (sign < 0)
            fputc('-', out);
        put_term(out, &size, &tally->times[i]);
    }
    zphi_clear(&size);
    fputs(tally->has_more ? " + ..." : tally->term_count == 0 ? "0" : "", out);
    return text_close(&text);
}
