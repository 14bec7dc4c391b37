/* Gaussian elimination in Q(phi). Large unknowns are expressed by small ones, so that an error in
 * the guess stays small beside each number that it affects. */
#include "lp/exact.h"

#include "kernel/memory.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* whole + phi * 1.618..., like a struct zphi. */
struct number {
    mpq_t whole, phi;
};

struct unknown {
    size_t index; /* in the guess */
    double guess;

    /* If it is bound, it is a sum of multiples of smaller unknowns. */
    bool bound;
    size_t term_count, *ranks;
    struct number *factors;
};

struct equations {
    size_t count, freedom;
    struct unknown *unknowns; /* by rank, which is by size, smallest first */
    size_t *rank_of;
    struct number *row; /* a coefficient for each rank */
    struct number scratch;
    mpq_t product;
};

static bool is_zero(const struct number *x)
{
    return mpq_sgn(x->whole) == 0 && mpq_sgn(x->phi) == 0;
}

static void set_zero(struct number *x)
{
    mpq_set_ui(x->whole, 0, 1);
    mpq_set_ui(x->phi, 0, 1);
}

static void add_rational(struct equations *system, mpq_t sum, const mpq_t x, const mpq_t y)
{
    if (mpq_sgn(x) == 0 || mpq_sgn(y) == 0)
        return;
    mpq_mul(system->product, x, y);
    mpq_add(sum, sum, system->product);
}

static void add_product(struct equations *system, struct number *sum, const struct number *x,
                        const struct number *y)
{
    add_rational(system, sum->whole, x->whole, y->whole);
    add_rational(system, sum->whole, x->phi, y->phi);
    add_rational(system, sum->phi, x->whole, y->phi);
    add_rational(system, sum->phi, x->phi, y->whole);
    add_rational(system, sum->phi, x->phi, y->phi);
}

/* The conjugate over the norm. */
static void invert(struct equations *system, struct number *inverse, const struct number *x)
{
    struct number norm;
    mpq_inits(norm.whole, norm.phi, NULL);
    mpq_add(inverse->whole, x->whole, x->phi);
    mpq_neg(inverse->phi, x->phi);
    add_product(system, &norm, x, inverse);
    mpq_div(inverse->whole, inverse->whole, norm.whole);
    mpq_div(inverse->phi, inverse->phi, norm.whole);
    mpq_clears(norm.whole, norm.phi, NULL);
}

static int by_size(const void *left, const void *right)
{
    const struct unknown *x = left, *y = right;
    if (fabs(x->guess) != fabs(y->guess))
        return fabs(x->guess) < fabs(y->guess) ? -1 : 1;
    return x->index < y->index ? -1 : 1;
}

struct equations *equations_new(const double *guess, size_t count)
{
    struct equations *system = allocate(1, sizeof *system);
    *system = (struct equations){.count = count,
                                 .unknowns = allocate(count, sizeof *system->unknowns),
                                 .rank_of = allocate(count, sizeof *system->rank_of),
                                 .row = allocate(count, sizeof *system->row)};
    mpq_inits(system->scratch.whole, system->scratch.phi, system->product, NULL);
    for (size_t i = 0; i < count; i++) {
        system->unknowns[i] = (struct unknown){i, guess[i], .bound = guess[i] == 0};
        system->freedom += guess[i] != 0;
        mpq_inits(system->row[i].whole, system->row[i].phi, NULL);
    }
    qsort(system->unknowns, count, sizeof *system->unknowns, by_size);
    for (size_t rank = 0; rank < count; rank++)
        system->rank_of[system->unknowns[rank].index] = rank;
    return system;
}

void equations_free(struct equations *system)
{
    for (size_t rank = 0; rank < system->count; rank++) {
        struct unknown *unknown = &system->unknowns[rank];
        for (size_t i = 0; i < unknown->term_count; i++)
            mpq_clears(unknown->factors[i].whole, unknown->factors[i].phi, NULL);
        free(unknown->ranks);
        free(unknown->factors);
        mpq_clears(system->row[rank].whole, system->row[rank].phi, NULL);
    }
    mpq_clears(system->scratch.whole, system->scratch.phi, system->product, NULL);
    free(system->unknowns);
    free(system->rank_of);
    free(system->row);
    free(system);
}

/* Solves the row for the unknown of this rank, its highest, and leaves the lower ranks zero. */
static void bind(struct equations *system, size_t pivot)
{
    struct unknown *unknown = &system->unknowns[pivot];
    struct number *scale = &system->scratch;
    unknown->bound = true;
    system->freedom--;
    invert(system, scale, &system->row[pivot]);
    mpq_neg(scale->whole, scale->whole);
    mpq_neg(scale->phi, scale->phi);
    for (size_t rank = 0; rank < pivot; rank++) {
        if (is_zero(&system->row[rank]))
            continue;
        const size_t i = unknown->term_count++;
        unknown->ranks = grow(unknown->ranks, i, sizeof *unknown->ranks);
        unknown->factors = grow(unknown->factors, i, sizeof *unknown->factors);
        unknown->ranks[i] = rank;
        mpq_inits(unknown->factors[i].whole, unknown->factors[i].phi, NULL);
        add_product(system, &unknown->factors[i], &system->row[rank], scale);
        set_zero(&system->row[rank]);
    }
}

void equations_add(struct equations *system, const size_t *unknowns, const struct zphi *factors)
{
    for (size_t i = 0; i < 3; i++) { /* the row holds integers as yet */
        struct number *sum = &system->row[system->rank_of[unknowns[i]]];
        mpz_add(mpq_numref(sum->whole), mpq_numref(sum->whole), factors[i].whole);
        mpz_add(mpq_numref(sum->phi), mpq_numref(sum->phi), factors[i].phi);
    }
    for (size_t rank = system->count; rank-- > 0;) {
        const struct unknown *unknown = &system->unknowns[rank];
        if (is_zero(&system->row[rank]))
            continue;
        if (unknown->bound)
            for (size_t i = 0; i < unknown->term_count; i++)
                add_product(system, &system->row[unknown->ranks[i]], &system->row[rank],
                            &unknown->factors[i]);
        else
            bind(system, rank);
        set_zero(&system->row[rank]);
    }
}

size_t equations_freedom(const struct equations *system)
{
    return system->freedom;
}

/* Leaves in the row the value of each unknown, with the free ones at `scale` times their guess. */
static void substitute(struct equations *system, const struct number *scale)
{
    for (size_t rank = 0; rank < system->count; rank++) {
        const struct unknown *unknown = &system->unknowns[rank];
        struct number *value = &system->row[rank];
        mpq_set_d(value->whole, unknown->bound ? 0 : unknown->guess);
        mpq_mul(value->phi, value->whole, scale->phi);
        mpq_mul(value->whole, value->whole, scale->whole);
        for (size_t i = 0; i < unknown->term_count; i++)
            add_product(system, value, &system->row[unknown->ranks[i]], &unknown->factors[i]);
    }
}

/* Makes `measure` the greatest of which both it and `x` are multiples. */
static void measure_too(mpq_t measure, const mpq_t x)
{
    mpz_gcd(mpq_numref(measure), mpq_numref(measure), mpq_numref(x));
    mpz_lcm(mpq_denref(measure), mpq_denref(measure), mpq_denref(x));
}

static void set_multiple(mpz_t multiple, mpq_t x, const mpq_t measure)
{
    if (mpq_sgn(x) != 0)
        mpq_div(x, x, measure);
    mpz_set(multiple, mpq_numref(x));
}

void equations_solve(struct equations *system, size_t unit, struct zphi *values)
{
    struct number *scale = &system->scratch;
    set_zero(scale);
    mpq_set_ui(scale->whole, 1, 1);
    substitute(system, scale);
    if (unit != SIZE_MAX && !is_zero(&system->row[system->rank_of[unit]])) {
        invert(system, scale, &system->row[system->rank_of[unit]]);
        substitute(system, scale);
    }
    mpq_set_ui(system->product, 0, 1);
    for (size_t rank = 0; rank < system->count; rank++) {
        measure_too(system->product, system->row[rank].whole);
        measure_too(system->product, system->row[rank].phi);
    }
    for (size_t i = 0; i < system->count; i++) {
        set_multiple(values[i].whole, system->row[system->rank_of[i]].whole, system->product);
        set_multiple(values[i].phi, system->row[system->rank_of[i]].phi, system->product);
    }
}
