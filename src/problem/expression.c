#include "problem/expression.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BRACKETS = 32, MAX_POWER = 10000, MAX_OPERATIONS = 256, THOUSANDS = 3 };

static const char digits[] = "0123456789";

/* Each comes before any other that it begins with. */
static const struct {
    const char *name;
    int64_t whole, phi;
} constants[] = {
    {"phi", 0, 1},      {"\u03c6", 0, 1}, {"\u03d5", 0, 1},   {"r", -1, 1},
    {"sqrt(5)", -1, 2}, {"sqrt5", -1, 2}, {"\u221a5", -1, 2},
};

struct parser {
    const char *at;
    size_t depth, operations;
    struct fault *fault;
};

void fraction_init(struct fraction *x)
{
    zphi_init(&x->top);
    mpz_init_set_ui(x->bottom, 1);
}

void fraction_clear(struct fraction *x)
{
    zphi_clear(&x->top);
    mpz_clear(x->bottom);
}

void fraction_reduce(struct fraction *x)
{
    mpz_t factor;
    mpz_init(factor);
    mpz_gcd(factor, x->top.whole, x->top.phi);
    mpz_gcd(factor, factor, x->bottom);
    if (mpz_sgn(x->bottom) < 0)
        mpz_neg(factor, factor);
    mpz_divexact(x->top.whole, x->top.whole, factor);
    mpz_divexact(x->top.phi, x->top.phi, factor);
    mpz_divexact(x->bottom, x->bottom, factor);
    mpz_clear(factor);
}

static bool too_many_digits(struct fault *fault)
{
    return reject(fault, "a number has more digits than the limit of %d", MAX_NUMBER_DIGITS);
}

bool within_digits(const mpz_t x, struct fault *fault)
{
    return mpz_sizeinbase(x, 10) <= MAX_NUMBER_DIGITS + 1 || too_many_digits(fault);
}

static bool settle(struct parser *in, struct fraction *x)
{
    fraction_reduce(x);
    if (++in->operations > MAX_OPERATIONS)
        return reject(in->fault, "an expression has more operations than the limit of %d",
                      MAX_OPERATIONS);
    return within_digits(x->top.whole, in->fault) && within_digits(x->top.phi, in->fault) &&
           within_digits(x->bottom, in->fault);
}

static bool add(struct parser *in, struct fraction *x, const struct fraction *y, bool subtracts)
{
    mpz_mul(x->top.whole, x->top.whole, y->bottom);
    mpz_mul(x->top.phi, x->top.phi, y->bottom);
    (subtracts ? mpz_submul : mpz_addmul)(x->top.whole, y->top.whole, x->bottom);
    (subtracts ? mpz_submul : mpz_addmul)(x->top.phi, y->top.phi, x->bottom);
    mpz_mul(x->bottom, x->bottom, y->bottom);
    return settle(in, x);
}

static bool multiply(struct parser *in, struct fraction *x, const struct fraction *y)
{
    zphi_mul(&x->top, &x->top, &y->top);
    mpz_mul(x->bottom, x->bottom, y->bottom);
    return settle(in, x);
}

/* (a + b phi)(a + b - b phi) is a whole number. */
static bool invert(struct parser *in, struct fraction *x)
{
    if (zphi_sign(&x->top) == 0)
        return reject(in->fault, "this divides by zero");
    struct zphi conjugate;
    zphi_init(&conjugate);
    mpz_add(conjugate.whole, x->top.whole, x->top.phi);
    mpz_neg(conjugate.phi, x->top.phi);
    zphi_mul(&x->top, &x->top, &conjugate);
    mpz_swap(x->top.whole, x->bottom);
    zphi_mul(&x->top, &x->top, &conjugate);
    zphi_clear(&conjugate);
    return settle(in, x);
}

static bool raise_to(struct parser *in, struct fraction *x, int64_t exponent)
{
    if (llabs(exponent) > MAX_POWER)
        return reject(in->fault, "an exponent is beyond the limit of %d", MAX_POWER);
    struct fraction base = *x;
    fraction_init(x);
    zphi_set_si(&x->top, 1, 0);
    bool raised = exponent >= 0 || invert(in, &base);
    for (int64_t rest = llabs(exponent); raised && rest; rest /= 2)
        raised =
            (rest % 2 == 0 || multiply(in, x, &base)) && (rest == 1 || multiply(in, &base, &base));
    fraction_clear(&base);
    return raised;
}

static bool parse_decimal(struct parser *in, struct fraction *x)
{
    const char *first = in->at, *point = first + strspn(first, digits);
    const bool has_point = *point == '.' || (*point == ',' && is_digit(point[1]));
    const size_t whole = (size_t)(point - first),
                 decimals = has_point ? strspn(point + 1, digits) : 0;
    if (whole + decimals > MAX_NUMBER_DIGITS)
        return too_many_digits(in->fault);
    if (*point == ',' && decimals == THOUSANDS && whole && whole <= THOUSANDS && *first != '0')
        return reject(in->fault,
                      "the comma in %s may part thousands or begin decimals; drop it, or write a "
                      "point",
                      quote_word(first).text);
    char figures[MAX_NUMBER_DIGITS + 1];
    memcpy(figures, first, whole);
    memcpy(figures + whole, point + has_point, decimals);
    figures[whole + decimals] = '\0';
    mpz_set_str(x->top.whole, figures, 10);
    in->at = point + has_point + decimals;

    int64_t tens = 0;
    const char *exponent = in->at + 1;
    if ((*in->at == 'e' || *in->at == 'E') && take_integer(&exponent, &tens))
        in->at = exponent;
    tens -= (int64_t)decimals;
    if (llabs(tens) > MAX_NUMBER_DIGITS)
        return too_many_digits(in->fault);
    mpz_ui_pow_ui(x->bottom, 10, (unsigned long)llabs(tens));
    if (tens > 0) {
        mpz_mul(x->top.whole, x->top.whole, x->bottom);
        mpz_set_ui(x->bottom, 1);
    }
    return settle(in, x);
}

static size_t constant_at(const char *at)
{
    for (size_t i = 0; i < COUNT_OF(constants); i++) {
        const char *rest = at;
        if (take(&rest, constants[i].name))
            return i;
    }
    return COUNT_OF(constants);
}

static bool parse_sum(struct parser *in, struct fraction *x);

static bool parse_atom(struct parser *in, struct fraction *x)
{
    in->at = skip_blanks(in->at);
    if (is_digit(*in->at) || (*in->at == '.' && is_digit(in->at[1])))
        return parse_decimal(in, x);
    const size_t constant = constant_at(in->at);
    if (constant < COUNT_OF(constants)) {
        zphi_set_si(&x->top, constants[constant].whole, constants[constant].phi);
        return take(&in->at, constants[constant].name);
    }
    if (!take(&in->at, "("))
        return expected(in->at, "a number, phi or r", in->fault);
    if (in->depth++ == MAX_BRACKETS)
        return reject(in->fault, "brackets nest deeper than the limit of %d", MAX_BRACKETS);
    const bool parsed =
        parse_sum(in, x) && (take(&in->at, ")") || expected(in->at, "\")\"", in->fault));
    in->depth--;
    return parsed;
}

static bool parse_power(struct parser *in, struct fraction *x)
{
    if (!parse_atom(in, x))
        return false;
    if (!take(&in->at, "^") && !take(&in->at, "**"))
        return true;
    const char *close = take(&in->at, "(") ? ")" : take(&in->at, "{") ? "}" : NULL;
    int64_t exponent;
    if (!take_integer(&in->at, &exponent) || (close && !take(&in->at, close)))
        return expected(in->at, "a whole number as the exponent", in->fault);
    return raise_to(in, x, exponent);
}

static bool parse_product(struct parser *in, struct fraction *x)
{
    bool parsed = parse_power(in, x), divided = false;
    while (parsed) {
        const bool implied =
            *skip_blanks(in->at) == '(' || constant_at(in->at) < COUNT_OF(constants);
        if (implied && divided)
            return reject(in->fault, "a product after / needs brackets: 1/(2phi) or (1/2)phi");
        divided = take(&in->at, "/");
        if (!implied && !divided && !take(&in->at, "*"))
            break;
        struct fraction y;
        fraction_init(&y);
        parsed = parse_power(in, &y) && (!divided || invert(in, &y)) && multiply(in, x, &y);
        fraction_clear(&y);
    }
    return parsed;
}

static bool parse_sum(struct parser *in, struct fraction *x)
{
    bool parsed = true;
    for (bool first = true; parsed; first = false) {
        const bool minus = take(&in->at, "-");
        if (!minus && !take(&in->at, "+") && !first)
            break;
        struct fraction y;
        fraction_init(&y);
        parsed = parse_product(in, &y) && add(in, x, &y, minus);
        fraction_clear(&y);
    }
    return parsed;
}

bool expression_parse(struct fraction *value, const char *text, struct fault *fault)
{
    struct parser in = {.at = text, .fault = fault};
    zphi_set_si(&value->top, 0, 0);
    mpz_set_ui(value->bottom, 1);
    return parse_sum(&in, value) &&
           (!*skip_blanks(in.at) || expected(in.at, "the end of the number", fault));
}

size_t expression_piece(const char *at)
{
    if (*at == ' ' || *at == '\t')
        return 0;
    const size_t constant = constant_at(at);
    if (constant < COUNT_OF(constants))
        return strlen(constants[constant].name);
    if (is_digit(at[0]) && (at[1] == 'e' || at[1] == 'E'))
        return 2;
    return is_digit(*at) || (*at && strchr("-*/^.", *at));
}
