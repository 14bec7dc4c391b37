/* The kernel's arithmetic against slower and simpler ways to the same numbers. */
#include "base/random.h"
#include "kernel/golden.h"
#include "kernel/weights.h"
#include "tests/support/judge.h"
#include "tests/support/tap.h"

enum { BITS = 2000, SLACK_BITS = 1000, ROUNDS = 2000, BOXES = 300, MOST_AXES = 3 };

static void to_real(mpfr_t real, const struct zphi *x)
{
    mpfr_sqrt_ui(real, 5, MPFR_RNDN);
    mpfr_add_ui(real, real, 1, MPFR_RNDN);
    mpfr_div_ui(real, real, 2, MPFR_RNDN);
    mpfr_mul_z(real, real, x->phi, MPFR_RNDN);
    mpfr_add_z(real, real, x->whole, MPFR_RNDN);
}

static bool equals(const struct zphi *x, const mpfr_t real)
{
    MPFR_DECL_INIT(error, BITS);
    to_real(error, x);
    mpfr_sub(error, error, real, MPFR_RNDN);
    return mpfr_zero_p(error) || (mpfr_number_p(error) && mpfr_get_exp(error) < -SLACK_BITS);
}

static int64_t between(struct random *random, int64_t low, int64_t high)
{
    return low + random_below(random, (uint32_t)(high - low + 1));
}

/* High powers of r are tiny beside their coefficients, so their signs are the hard ones. */
static void random_number(struct zphi *x, struct random *random)
{
    struct zphi power;
    zphi_init(&power);
    zphi_set_si(x, 0, 0);
    for (int64_t i = between(random, 0, 3), base = between(random, -50, 200); i > 0; i--) {
        zphi_set_r_power(&power, base + between(random, 0, 3));
        zphi_addmul_si(x, &power, between(random, -3, 3));
    }
    zphi_clear(&power);
}

static int sign_of(const mpfr_t real)
{
    return mpfr_cmp_si(real, 0) > 0 ? 1 : mpfr_zero_p(real) ? 0 : -1;
}

static void test_zphi(struct random *random)
{
    MPFR_DECL_INIT(a, BITS);
    MPFR_DECL_INIT(b, BITS);
    MPFR_DECL_INIT(c, BITS);
    struct zphi x, y, z;
    zphi_init(&x);
    zphi_init(&y);
    zphi_init(&z);
    int signs = 0, sums = 0, products = 0, powers = 0;
    for (int round = 0; round < ROUNDS; round++) {
        random_number(&x, random);
        random_number(&y, random);
        to_real(a, &x);
        to_real(b, &y);
        mpfr_sub(c, a, b, MPFR_RNDN);
        signs += zphi_sign(&x) == sign_of(a) && zphi_compare(&x, &y) == sign_of(c);
        zphi_add(&z, &x, &y);
        mpfr_add(c, a, b, MPFR_RNDN);
        sums += equals(&z, c);
        zphi_mul(&x, &x, &y);
        mpfr_mul(c, a, b, MPFR_RNDN);
        products += equals(&x, c);

        const int64_t exponent = round % 400 - 200;
        zphi_set_si(&x, -1, 1);
        to_real(a, &x);
        mpfr_pow_si(c, a, exponent, MPFR_RNDN);
        zphi_set_r_power(&x, exponent);
        powers += equals(&x, c);
    }
    tap_ok(signs == ROUNDS, "signs in Z[phi] agree with MPFR");
    tap_ok(sums == ROUNDS, "and so do sums");
    tap_ok(products == ROUNDS, "products");
    tap_ok(powers == ROUNDS, "and powers of r");
    zphi_clear(&x);
    zphi_clear(&y);
    zphi_clear(&z);
}

static void add_side(struct set *piece, size_t axis, int64_t sign, int64_t bound)
{
    int64_t inequality[MOST_AXES + 1] = {0};
    inequality[axis] = sign;
    inequality[piece->width - 1] = bound;
    set_add(piece, inequality);
}

static void random_box(struct army *army, struct golden *golden, struct random *random)
{
    army_init(army, (size_t)between(random, 1, MOST_AXES));
    struct set *pieces[] = {region_add_piece(&army->ground, army->dimension),
                            region_add_piece(&army->soldiers, army->dimension)};
    for (int64_t sides = between(random, 0, 6); sides > 0; sides--) {
        struct set *piece = pieces[random_below(random, 2)];
        const size_t axis = random_below(random, (uint32_t)army->dimension);
        const int64_t sign = random_below(random, 2) ? 1 : -1;
        add_side(piece, axis, sign, between(random, -3, 5));
    }
    *golden = (struct golden){.radius = between(random, 0, 12)};
    for (size_t axis = 0; axis < army->dimension; axis++)
        golden->centre[axis] = between(random, -4, 4);
}

/* Whether the interval at this precision holds the number. */
static bool encloses(const struct shells *shells, size_t dimension, mpfr_prec_t precision,
                     const struct zphi *exact)
{
    MPFR_DECL_INIT(real, BITS);
    to_real(real, exact);
    mpfr_t low, high;
    mpfr_inits2(precision, low, high, (mpfr_ptr)NULL);
    shells_total(low, shells, dimension, MPFR_RNDD);
    shells_total(high, shells, dimension, MPFR_RNDU);
    const bool inside = mpfr_lessequal_p(low, real) && mpfr_lessequal_p(real, high);
    mpfr_clears(low, high, (mpfr_ptr)NULL);
    return inside;
}

/* A second piece with no cells makes the kernel count cell by cell. */
static bool formula_matches_count(struct army *army, const struct golden *golden)
{
    struct shells by_formula, by_cell;
    struct fault fault;
    bool same = shells_count(&by_formula, army, golden, &generous, &fault);
    add_side(region_add_piece(&army->soldiers, army->dimension), 0, 0, -1);
    same &= shells_count(&by_cell, army, golden, &generous, &fault);
    for (int64_t d = 0; d <= golden->radius; d++)
        same &= mpz_cmp(by_formula.count[d], by_cell.count[d]) == 0;
    shells_clear(&by_formula);
    shells_clear(&by_cell);
    return same;
}

static void test_boxes(struct random *random)
{
    int enclosed = 0, counted = 0;
    struct zphi exact;
    zphi_init(&exact);
    for (int round = 0; round < BOXES; round++) {
        struct army army;
        struct golden golden;
        struct range sides[MOST_AXES];
        struct shells shells;
        struct fault fault;
        random_box(&army, &golden, random);
        struct golden wide = golden;
        wide.radius += round % 2 * 200;
        enclosed += shells_count(&shells, &army, &wide, &generous, &fault) &&
                    golden_box(&army, golden.centre, sides) &&
                    golden_box_total(&exact, sides, army.dimension, &generous, &fault) &&
                    encloses(&shells, army.dimension, between(random, 2, 100), &exact);
        shells_clear(&shells);
        golden.metric = (enum lattice)(round % LATTICE_TRIANGULAR);
        counted += formula_matches_count(&army, &golden);
        army_clear(&army);
    }
    zphi_clear(&exact);
    tap_ok(enclosed == BOXES, "intervals hold the closed forms of random boxes");
    tap_ok(counted == BOXES, "shells by formula are those counted cell by cell");
}

static void test_half_plane(enum lattice metric, int64_t row, int64_t whole, int64_t phi)
{
    struct army army;
    army_init(&army, 2);
    region_add_piece(&army.ground, 2);
    add_side(region_add_piece(&army.soldiers, 2), 0, 1, 0);
    const struct golden golden = {.metric = metric, .centre = {row}, .radius = 150};
    struct shells shells;
    struct zphi exact;
    zphi_init(&exact);
    zphi_set_si(&exact, whole, phi);
    tap_ok(shells_count(&shells, &army, &golden, &generous, &(struct fault){0}) &&
               encloses(&shells, 2, 100, &exact),
           "%s row %d weighs %d%+dphi", lattice_names[metric], (int)row, (int)whole, (int)phi);
    zphi_clear(&exact);
    shells_clear(&shells);
    army_clear(&army);
}

static void test_targets_below(void)
{
    MPFR_DECL_INIT(real, BITS);
    MPFR_DECL_INIT(below, 8);
    struct set targets;
    struct zphi exact;
    set_init(&targets, 1);
    zphi_init(&exact);
    bool holds = true;
    for (int64_t cell = 40; cell > 0; cell -= 3) {
        set_add(&targets, &cell);
        golden_targets(&exact, &(struct golden){0}, &targets);
        golden_targets_below(below, &(struct golden){0}, &targets);
        to_real(real, &exact);
        holds &= mpfr_lessequal_p(below, real) && sign_of(below) > 0;
    }
    tap_ok(holds, "the targets' weight is rounded down");
    zphi_clear(&exact);
    set_clear(&targets);
}

static void test_folds(void)
{
    enum { AXES = 4, RADIUS = 2 };
    mpz_t images;
    mpz_init(images);
    bool holds = true;
    for (size_t fold = 0; fold <= AXES; fold++) {
        int64_t cell[AXES] = {-RADIUS, -RADIUS, -RADIUS, -RADIUS}, folded[AXES];
        unsigned long cells_folding_to[5 * 5 * 5 * 5] = {0};
        struct set listed;
        set_init(&listed, AXES);
        do {
            fold_cell(cell, AXES, fold, folded);
            cells_folding_to[set_add(&listed, folded)]++;
        } while (lattice_next(cell, AXES, RADIUS));
        for (size_t i = 0; i < listed.count; i++) {
            fold_images(images, set_key(&listed, i), AXES, fold);
            holds &= mpz_cmp_ui(images, cells_folding_to[i]) == 0;
        }
        set_clear(&listed);
    }
    mpz_clear(images);
    tap_ok(holds, "a folded cell has as many images as there are cells that fold to it");
}

int main(void)
{
    struct random random = {3};
    test_zphi(&random);
    test_boxes(&random);
    test_half_plane(LATTICE_ORTHOGONAL, 5, 1, 0);
    test_half_plane(LATTICE_DIAGONAL, 7, -33, 21);
    test_half_plane(LATTICE_BOTH, 9, -347, 215);
    test_half_plane(LATTICE_TRIANGULAR, 8, 93, -57);
    test_targets_below();
    test_folds();
    mpfr_free_cache();
    return tap_done();
}
