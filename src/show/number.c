#include "show/number.h"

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

    mpfr_sqrt_ui(value, 5, MPFR_RNDN);
    mpfr_add_ui(value, value, 1, MPFR_RNDN);
    mpfr_div_2ui(value, value, 1, MPFR_RNDN);
    mpfr_mul_z(value, value, x->phi, MPFR_RNDN);
    mpfr_add_z(value, value, x->whole, MPFR_RNDN);
}

double number_value(const struct zphi *x)
{
    if (mpz_sgn(x->phi) == 0 && mpz_fits_slong_p(x->whole))
        return (double)mpz_get_si(x->whole);
    mpfr_t value;
    number_approximate(value, x);
    const double nearest = mpfr_get_d(value, MPFR_RNDN);
    mpfr_clear(value);
    return nearest;
}

/* Whether x, which is not 0, is r^exponent or its negative. */
static bool is_r_power(const struct zphi *x, int64_t *exponent)
{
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

/* The digits of a long one are cut short, but then it is too long to be shown anyway. */
static struct label integer_text(const mpz_t x)
{
    struct label label;
    if (mpz_fits_slong_p(x))
        return label_of("%ld", mpz_get_si(x));
    gmp_snprintf(label.text, sizeof label.text, "%Zd", x);
    return label;
}

static struct label parts_text(const struct zphi *x, const char *space)
{
    const bool negative = mpz_sgn(x->phi) < 0;
    const struct label lead = mpz_sgn(x->whole) ? label_of("%s%s%c%s", integer_text(x->whole).text,
                                                           space, "+-"[negative], space)
                                                : label_of("%s", negative ? "-" : "");
    if (mpz_cmpabs_ui(x->phi, 1) == 0)
        return label_of("%sphi", lead.text);
    return label_of("%s%s%sphi", lead.text, integer_text(x->phi).text + negative, space);
}

/* Empty if it would be longer than `longest`. A power of r is never too long. */
static struct label exact_text(const struct zphi *x, const char *space, size_t longest)
{
    int64_t exponent;
    if (mpz_sgn(x->phi) != 0 && is_r_power(x, &exponent))
        return label_of(imaxabs(exponent) == 1 ? "%s%s" : "%s%s^%jd", zphi_sign(x) < 0 ? "-" : "",
                        exponent < 0 ? "1/r" : "r", imaxabs(exponent));
    const struct label exact = mpz_sgn(x->phi) ? parts_text(x, space) : integer_text(x->whole);
    return strlen(exact.text) <= longest ? exact : (struct label){""};
}

/* `dots` follow the digits. */
static struct label decimal_text(const mpfr_t value, int digits, mpfr_rnd_t rounding,
                                 const char *dots)
{
    struct label plain;
    mpfr_snprintf(plain.text, sizeof plain.text, "%.*R*g", digits, rounding, value);
    const int length = (int)strcspn(plain.text, "e");
    if (!plain.text[length])
        return label_of("%s%s", plain.text, dots);
    const long tens = strtol(plain.text + length + 1, NULL, 10);
    return label_of(tens > 0 ? "%.*s%s * 10^%ld" : "%.*s%s * 10^(%ld)", length, plain.text, dots,
                    tens);
}

struct label number_decimal(const mpfr_t value, int digits, mpfr_rnd_t rounding)
{
    return decimal_text(value, digits, rounding, "");
}

static struct label first_digits(const struct zphi *x)
{
    mpfr_t value;
    number_approximate(value, x);
    const struct label digits = decimal_text(value, SHOWN_DIGITS, MPFR_RNDZ, "...");
    mpfr_clear(value);
    return digits;
}

struct label number_text(const struct zphi *x)
{
    const struct label exact = exact_text(x, " ", LONGEST_EXACT);
    return *exact.text ? exact : first_digits(x);
}

struct label number_factor(const struct zphi *x)
{
    const struct label plain = number_text(x);
    return strpbrk(plain.text, " -") ? label_of("(%s)", plain.text) : plain;
}

struct label number_total(const struct zphi *x)
{
    const struct label exact = exact_text(x, " ", LONGEST_EXACT);
    if (!*exact.text)
        return first_digits(x);
    return mpz_sgn(x->phi) == 0 ? exact : label_of("%s = %s", exact.text, first_digits(x).text);
}

struct label number_label(const struct zphi *x)
{
    struct label label =
        exact_text(x, "", mpz_sgn(x->phi) == 0 ? LONGEST_WHOLE_LABEL : LONGEST_LABEL);
    if (*label.text)
        return label;
    mpfr_t value;
    number_approximate(value, x);
    mpfr_snprintf(label.text, sizeof label.text, "~%.3Rg", value);
    mpfr_clear(value);
    return label;
}

bool weights_use_phi(const struct weights *weights)
{
    for (size_t i = 0; i < weights->places.count; i++)
        if (mpz_sgn(weights->values[i].phi) != 0)
            return true;
    return false;
}
