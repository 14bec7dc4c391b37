#include "army/linear/face.h"

#include "lp/model.h"

#include <math.h>
#include <string.h>

enum { MOST_PLACES = 1 << 16 }; /* unfolded, as every leaf lists them */

static const double LEAST_WASTE = 1e-2; /* of a jump that is left out */

/* Initialises `places` with the guide's, and their images under the mirrors that make its fold. */
static void unfold(struct set *places, const struct guide *guide)
{
    set_copy(places, &guide->places);
    int64_t image[MAX_DIMENSION];
    for (size_t i = 0; i < places->count && places->count <= MOST_PLACES; i++)
        for (size_t axis = guide->fold; axis < places->width; axis++) {
            const int64_t *place = set_key(places, i);
            memcpy(image, place, places->width * sizeof *image);
            image[axis] = axis == guide->fold ? -place[axis] : place[axis - 1];
            if (axis > guide->fold)
                image[axis - 1] = place[axis];
            set_add(places, image);
        }
}

bool face_fits(const struct guide *guide)
{
    struct set places;
    unfold(&places, guide);
    const bool is_small = places.count <= MOST_PLACES;
    set_clear(&places);
    return is_small;
}

static double waste_of(const struct guide *guide, const int64_t *jump)
{
    const size_t width = guide->places.width;
    return 1 + guide_price(guide, jump) + guide_price(guide, jump + width) -
           guide_price(guide, jump + 2 * width);
}

bool is_on_face(const struct guide *guide, const int64_t *jump)
{
    return waste_of(guide, jump) < LEAST_WASTE;
}

/* How much of the guide's prices would keep every jump off the face from gaining too much. */
static double prices_needed(const struct guide *guide, const struct army *army,
                            const struct weights *weights, int64_t gain)
{
    struct zphi gained;
    zphi_init(&gained);
    double most = 0;
    int64_t jump[3 * MAX_DIMENSION];
    for (size_t i = 0; i < weights->places.count; i++)
        for (size_t step = 0; step < army->steps.count; step++)
            if (army_jump_onto(army, set_key(&weights->places, i), step, jump) &&
                !is_on_face(guide, jump)) {
                weights_gain(&gained, weights, jump);
                most = fmax(most, (mpz_get_d(gained.whole) - (double)gain) / waste_of(guide, jump));
            }
    zphi_clear(&gained);
    return most;
}

/* Rounding the prices down lets each jump gain up to 2 more, and takes up to 1 from each target. So
 * the leaf, whose margin is at least 1, is multiplied by twice all that. */
int64_t lift_from_face(const struct guide *guide, const struct army *army, struct weights *weights,
                       int64_t gain)
{
    const int64_t times = 2 * (2 * guide->lower + (int64_t)army->targets.count);
    const double scale = ceil((double)times * prices_needed(guide, army, weights, gain));
    struct set places;
    unfold(&places, guide);
    for (size_t i = 0; i < places.count; i++)
        weights_add(weights, set_key(&places, i));
    set_clear(&places);
    mpz_t price;
    mpz_init(price);
    for (size_t i = 0; i < weights->places.count; i++) {
        mpz_set_d(price, scale * guide_price(guide, set_key(&weights->places, i)));
        mpz_addmul_ui(price, weights->values[i].whole, (unsigned long)times);
        mpz_swap(price, weights->values[i].whole);
    }
    mpz_clear(price);
    return (int64_t)fmin((double)times * (double)gain + scale + 2, LARGEST_EXACT);
}
