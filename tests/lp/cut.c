/* The pool of cuts, against the rule that the kernel applies to weights. */
#include "lp/cut.h"
#include "base/random.h"
#include "tests/support/solo.h"
#include "tests/support/tap.h"

#include <stdlib.h>

enum { CUTS = 2000, CELLS = 8, JUMPS = 6, TRIES = 20 };

static bool refutes(const struct cut *cut, const struct jump *jumps,
                    const struct assumptions *assumptions)
{
    double most = 0;
    for (uint32_t j = 0; j < JUMPS; j++) {
        const double excess = jump_gain_real(cut->weights, jumps[j]) - cut->gain;
        const struct range times = assumptions_on(assumptions, j);
        if (excess > 0 && times.high == UNBOUNDED)
            return false;
        most += excess * (double)(excess > 0 ? times.high : times.low);
    }
    return most < cut->shortfall;
}

static struct assumption random_case(struct random *random)
{
    const uint32_t jump = random_below(random, JUMPS);
    return random_below(random, 2) ? split_case(jump, 2 + random_below(random, 2), AT_MOST)
                                   : split_case(jump, random_below(random, 2), AT_LEAST);
}

static void randomise(struct assumptions *assumptions, struct random *random)
{
    assumptions->count = 0;
    for (uint32_t i = random_below(random, 2 * JUMPS); i > 0; i--)
        assumptions_add(assumptions, random_case(random));
}

static bool finds(struct pool *pool, const struct assumptions *assumptions,
                  const struct assumption *cases, size_t count)
{
    size_t which;
    struct cut *cut = pool_find(pool, assumptions, cases, count, &which, &ample);
    const bool found = cut;
    cut_release(cut);
    return found;
}

int main(void)
{
    struct random random = {1};
    struct jump jumps[JUMPS];
    for (uint32_t j = 0; j < JUMPS; j++)
        jumps[j] = (struct jump){.from = j + 2, .over = j + 1, .to = j};
    struct assumptions assumptions = {0};
    size_t trimmed = 0, bad_trims = 0, hits = 0, bad_finds = 0;
    for (int i = 0; i < CUTS; i++) {
        struct cut *cut = cut_new(CELLS);
        for (size_t cell = 0; cell < CELLS; cell++)
            cut->weights[cell] = random_below(&random, 6);
        cut->gain = random_below(&random, 2);
        cut->shortfall = (int)random_below(&random, 16) - 12;
        randomise(&assumptions, &random);
        if (!refutes(cut, jumps, &assumptions)) {
            cut_release(cut);
            continue;
        }
        struct pool pool;
        pool_init(&pool, jumps);
        pool_add(&pool, cut, &assumptions);
        const size_t before = assumptions.count;
        cut_trim(cut, jumps, &assumptions, 0, 0);
        trimmed += assumptions.count < before;
        bad_trims += !refutes(cut, jumps, &assumptions);
        for (int k = 0; k < TRIES; k++) {
            randomise(&assumptions, &random);
            const struct assumption added = random_case(&random);
            const bool found_as_is = finds(&pool, &assumptions, NULL, 0);
            const bool found_with = finds(&pool, &assumptions, &added, 1);
            bad_finds += found_as_is != refutes(cut, jumps, &assumptions);
            assumptions_add(&assumptions, added);
            bad_finds += found_with != refutes(cut, jumps, &assumptions);
            hits += found_with && !found_as_is;
        }
        pool_clear(&pool);
        cut_release(cut);
    }
    free(assumptions.list);
    tap_ok(trimmed > CUTS / 20 && bad_trims == 0, "a cut refutes the assumptions that it keeps");
    tap_ok(hits > CUTS / 20 && bad_finds == 0, "the pool finds a cut just where it refutes");
    return tap_done();
}
