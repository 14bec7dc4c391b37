#include "army/weights/nullspace.h"

#include "kernel/memory.h"

#include <stdbool.h>
#include <stdlib.h>

void nullspace_init(struct nullspace *space, size_t length)
{
    *space = (struct nullspace){length, 0, allocate(length, sizeof(struct zphi *))};
}

static void drop(struct nullspace *space, size_t number)
{
    for (size_t i = 0; i < space->length; i++)
        zphi_clear(&space->basis[number][i]);
    free(space->basis[number]);
    space->basis[number] = space->basis[--space->count];
}

void nullspace_clear(struct nullspace *space)
{
    while (space->count > 0)
        drop(space, 0);
    free(space->basis);
}

void nullspace_release(struct nullspace *space, size_t unknown)
{
    struct zphi *vector = space->basis[space->count++] = allocate(space->length, sizeof *vector);
    for (size_t i = 0; i < space->length; i++)
        zphi_init(&vector[i]);
    zphi_set_si(&vector[unknown], 1, 0);
}

static bool is_zero(const struct zphi *x)
{
    return mpz_sgn(x->whole) == 0 && mpz_sgn(x->phi) == 0;
}

static void add_product(struct zphi *sum, const struct zphi *x, const struct zphi *y)
{
    if (is_zero(x))
        return;
    struct zphi product;
    zphi_init(&product);
    zphi_mul(&product, x, y);
    zphi_add(sum, sum, &product);
    zphi_clear(&product);
}

/* Multiplies a vector by a positive or negative integer over `divisor`, as small as can be, and
 * leaves in `divisor` what that has become. */
static void divide(struct zphi *vector, size_t length, struct zphi *divisor)
{
    struct zphi conjugate;
    zphi_init(&conjugate);
    mpz_add(conjugate.whole, divisor->whole, divisor->phi);
    mpz_neg(conjugate.phi, divisor->phi);
    zphi_mul(divisor, divisor, &conjugate);
    mpz_ptr common = divisor->phi; /* which is zero now */
    mpz_set(common, divisor->whole);
    for (struct zphi *x = vector; x < vector + length; x++)
        if (!is_zero(x)) {
            zphi_mul(x, x, &conjugate);
            mpz_gcd(common, common, x->whole);
            mpz_gcd(common, common, x->phi);
        }
    mpz_mul_si(common, common, mpz_sgn(divisor->whole));
    for (struct zphi *x = vector; x < vector + length; x++)
        if (!is_zero(x)) {
            mpz_divexact(x->whole, x->whole, common);
            mpz_divexact(x->phi, x->phi, common);
        }
    mpz_divexact(divisor->whole, divisor->whole, common);
    mpz_set_ui(common, 0);
    zphi_clear(&conjugate);
}

/* Each vector that misses the equation is scaled to miss it by an integer. The first is then taken
 * from the others, and dropped. */
void nullspace_cut(struct nullspace *space, const size_t *unknowns, const struct zphi *factors)
{
    struct zphi miss, first_miss;
    zphi_init(&miss);
    zphi_init(&first_miss);
    size_t first = space->count;
    for (size_t number = 0; number < space->count; number++) {
        struct zphi *vector = space->basis[number];
        zphi_set_si(&miss, 0, 0);
        for (size_t i = 0; i < 3; i++)
            add_product(&miss, &vector[unknowns[i]], &factors[i]);
        if (is_zero(&miss))
            continue;
        divide(vector, space->length, &miss);
        if (first == space->count) {
            first = number;
            zphi_sub(&first_miss, &first_miss, &miss);
            continue;
        }
        for (size_t i = 0; i < space->length; i++) {
            if (!is_zero(&vector[i]))
                zphi_mul(&vector[i], &vector[i], &first_miss);
            add_product(&vector[i], &space->basis[first][i], &miss);
        }
    }
    if (first < space->count)
        drop(space, first);
    zphi_clear(&miss);
    zphi_clear(&first_miss);
}

void nullspace_normalise(struct nullspace *space, size_t unknown)
{
    struct zphi divisor;
    zphi_init(&divisor);
    zphi_set(&divisor, &space->basis[0][unknown]);
    if (!is_zero(&divisor))
        divide(space->basis[0], space->length, &divisor);
    zphi_clear(&divisor);
}
