/* A person's weights for an army, where they go on beyond a table. */
#include "base/jumps.h"
#include "import/weighting.h"
#include "problem/expression.h"

#include <string.h>

/* The fall of a ratio 1 - r^fall, or LEVEL for the ratio 1. */
static bool read_ratio(const char *text, int64_t *fall, struct fault *fault)
{
    struct fraction ratio;
    struct zphi sum;
    fraction_init(&ratio);
    zphi_init(&sum);
    const bool parsed = expression_parse(&ratio, text, fault);
    bool is_known = false;
    for (int64_t tried = LEVEL; parsed && !is_known && tried <= MAX_FALL;
         tried += tried ? 1 : GOLDEN_FALL) {
        if (tried != LEVEL)
            zphi_set_r_power(&sum, tried);
        zphi_add(&sum, &sum, &ratio.top);
        is_known = !mpz_cmp_ui(ratio.bottom, 1) && !mpz_cmp_ui(sum.whole, 1) && !mpz_sgn(sum.phi);
        *fall = tried;
    }
    zphi_clear(&sum);
    fraction_clear(&ratio);
    return parsed &&
           (is_known || reject(fault, "a tail's ratio is 1, r or 1-r^K for K up to %d, not %s",
                               MAX_FALL, quote_word(text).text));
}

bool ratios_parse(struct tails *tails, char *text, struct fault *fault)
{
    static const char GAPS[] = " \t,;:=";
    size_t count = 0;
    for (char *rest, *word = strtok_r(text, GAPS, &rest); word;
         word = strtok_r(NULL, GAPS, &rest), count++)
        if (count < tails->dimension && !read_ratio(word, &tails->falls[count], fault))
            return false;
    for (size_t axis = 1; count == 1 && axis < tails->dimension; axis++)
        tails->falls[axis] = tails->falls[0];
    return count == 1 || count == tails->dimension ||
           reject(fault,
                  "\"tails\" takes one ratio, or one for each axis, with no blank inside it");
}

/* The least box that holds the cells that were given. */
static bool find_box(struct tails *tails, const struct set *cells, const struct problem *problem,
                     struct fault *fault)
{
    const struct set *targets = &problem->army.targets;
    int64_t jumps = (int64_t)problem->army.steps.count;
    for (size_t axis = 0; axis < tails->dimension; axis++) {
        const struct range side = tails->sides[axis] = cells_extent(cells, axis);
        const struct range aimed = cells_extent(targets, axis);
        if (aimed.low < side.low || aimed.high > side.high)
            return reject(fault, "weights with tails need a table that reaches every target");
        jumps *= side.high - side.low + 5;
        if (jumps > MAX_BOX_JUMPS || side.low <= -MAX_COORDINATE || side.high >= MAX_COORDINATE)
            return reject(fault,
                          "weights with tails have a limit of %d jumps about their table, and of "
                          "coordinates below %d",
                          MAX_BOX_JUMPS, MAX_COORDINATE);
    }
    return true;
}

/* The first cell of each tail is written out, so that the rule can see where the ground or the
 * soldiers end with the table. */
bool tails_enclose(struct tails *tails, const struct weights *given, const struct problem *problem,
                   struct fault *fault)
{
    fault->line = 0;
    if (!find_box(tails, &given->places, problem, fault))
        return false;
    int64_t cell[MAX_DIMENSION], nearest[MAX_DIMENSION];
    struct zphi factor;
    zphi_init(&factor);
    tails_first(tails, 1, cell);
    do {
        tails_nearest(tails, cell, nearest, &factor);
        if (set_has(&given->places, nearest))
            zphi_mul(weights_add(&tails->table, cell), &factor, weights_at(given, nearest));
    } while (tails_next(tails, 1, cell));
    zphi_clear(&factor);
    for (struct range *side = tails->sides; side < tails->sides + tails->dimension; side++)
        *side = (struct range){side->low - 1, side->high + 1};
    return true;
}
