/* Exact solutions from guesses in floating point. */
#include "lp/exact.h"
#include "tests/support/tap.h"

#include <math.h>

enum { COUNT = 300 };

/* Solves x[i] + x[i + 1] = x[i + 2] or, if `is_golden`, phi x[i] = x[i + 1]. Says whether that left
 * one unknown free. */
static bool solve_chain(const double *guess, bool is_golden, size_t unit, struct zphi *values)
{
    struct zphi factors[3];
    for (size_t i = 0; i < 3; i++)
        zphi_init(&factors[i]);
    zphi_set_si(&factors[0], !is_golden, is_golden);
    zphi_set_si(&factors[1], is_golden ? -1 : 1, 0);
    zphi_set_si(&factors[2], is_golden ? 0 : -1, 0);
    struct equations *system = equations_new(guess, COUNT);
    for (size_t i = 0; i + 2 - is_golden < COUNT; i++)
        equations_add(system, (size_t[]){i, i + 1, (i + 2) % COUNT}, factors);
    const bool is_fixed = equations_freedom(system) == 1;
    equations_solve(system, unit, values);
    equations_free(system);
    for (size_t i = 0; i < 3; i++)
        zphi_clear(&factors[i]);
    return is_fixed;
}

int main(void)
{
    double guess[COUNT] = {0, 0.1};
    struct zphi values[COUNT], expected;
    zphi_init(&expected);
    for (size_t i = 0; i < COUNT; i++) {
        guess[i] = i < 2 ? guess[i] : guess[i - 1] + guess[i - 2];
        zphi_init(&values[i]);
    }
    bool same = solve_chain(guess, false, SIZE_MAX, values);
    for (size_t i = 0; i < COUNT; i++) {
        mpz_fib_ui(expected.whole, i);
        same = same && zphi_compare(&values[i], &expected) == 0;
        guess[i] = 0.3 * pow(1.618, (double)i);
    }
    tap_ok(same, "Fibonacci numbers of 60 digits are recovered from doubles");

    same = solve_chain(guess, true, COUNT - 1, values);
    for (size_t i = 0; i < COUNT; i++) {
        zphi_set_r_power(&expected, (int64_t)(COUNT - 1 - i));
        same = same && zphi_compare(&values[i], &expected) == 0;
        zphi_clear(&values[i]);
    }
    zphi_clear(&expected);
    tap_ok(same, "and so are powers of r, with a chosen one as 1");
    return tap_done();
}
