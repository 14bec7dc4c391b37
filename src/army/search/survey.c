#include "army/search/survey.h"

#include "base/tuning.h"

#include <float.h>
#include <math.h>

#define GOLDEN_R 0.6180339887498949

/* Golden weights of soldiers, as shares of the targets' weight. */
#define ENOUGH 0.999999
#define AMPLE 2.0

#define TIGHT 0.9
#define MUCH_SHORTER 0.7

enum {
    LONG_PLAY = 10000,
    SMALL_FIELD = 6000,    /* cells times steps that are too few to be worth saving on */
    LARGE_FIELD = 1 << 17, /* and so many that a weight which levels off is given up */
    MARGIN_PER_DOUBLING = 2,
};

double fibonacci_weight(int32_t depth, int32_t distance)
{
    double previous = 1, current = 1;
    for (int32_t k = 2; k < depth - distance; k++) {
        current += previous;
        previous = current - previous;
    }
    return current - 1;
}

struct estimate survey_estimate(const struct field *field)
{
    struct estimate best = {.depth = 2};
    for (int32_t depth = 3; depth <= field->radius + 3; depth++) {
        double jumps = (double)field->slice.army.targets.count * fibonacci_weight(depth, 0);
        for (int32_t d = 0; d <= field->radius; d++)
            jumps -= (double)field->soldiers[d] * fibonacci_weight(depth, d);
        if (jumps > best.jumps)
            best = (struct estimate){jumps, depth};
    }
    return best;
}

/* The weight of the soldiers within a radius. */
static double weight_within(const struct field *field, int32_t radius)
{
    double total = 0;
    for (int32_t d = radius; d >= 0; d--)
        total = total * GOLDEN_R + (double)field->soldiers[d];
    return total / (double)field->slice.army.targets.count;
}

/* Whether the weight would stay below `wanted` if it went on levelling off as it has been. */
static bool levels_off(const struct field *field, double wanted)
{
    double now = weight_within(field, field->radius);
    double before = weight_within(field, field->radius - 1);
    double earlier = weight_within(field, field->radius - 2);
    double rise = now - before, last_rise = before - earlier;
    return rise < last_rise && now + rise * rise / (last_rise - rise) < wanted;
}

/* The most that the soldiers of a play could weigh, if all came from beyond the field. */
static double weight_beyond(const struct field *field, int64_t most)
{
    return (1 + (double)most / (double)field->slice.army.targets.count) *
           pow(GOLDEN_R, field->radius + 1);
}

/* Widens the field until its soldiers weigh `wanted`. A slice is soon given up for the next. */
static bool widen_to_weight(struct field *field, double wanted, int64_t most,
                            const struct effort *effort)
{
    while (weight_within(field, field->radius) < wanted) {
        if (field->radius == MAX_FIELD_RADIUS ||
            weight_within(field, field->radius) + weight_beyond(field, most) < wanted ||
            (!field_is_whole(field) && levels_off(field, AMPLE)) ||
            (field_size(field) > LARGE_FIELD && levels_off(field, wanted)) ||
            !field_spread(field, field->radius + 1, effort))
            return false;
    }
    return true;
}

/* Whether the slice has soldiers enough; if so, the field just holds them. */
static bool slice_serves(struct field *field, int64_t most, const struct effort *effort)
{
    return field_spread(field, 0, effort) && widen_to_weight(field, ENOUGH, most, effort) &&
           (field_is_whole(field) || !levels_off(field, AMPLE));
}

/* Whether to try a further dimension, given the estimate with one fewer: because `most` is out of
 * reach or nearly so, or because the plays are long and still getting much shorter. */
static bool wants_more(double estimate, double previous, int64_t most)
{
    return estimate > (double)most || (estimate > TIGHT * (double)most && estimate < previous) ||
           (estimate > LONG_PLAY && estimate < MUCH_SHORTER * previous);
}

static bool add_margin(struct field *field, unsigned doublings, const struct effort *effort)
{
    int32_t last = field->radius + FIRST_MARGIN + MARGIN_PER_DOUBLING * (int32_t)doublings;
    size_t room = ROOM_TO_SPARE * field_size(field);
    room = (room > SMALL_FIELD ? room : SMALL_FIELD) << doublings;
    while (field->radius < last && field->radius < MAX_FIELD_RADIUS && field_size(field) < room)
        if (!field_spread(field, field->radius + 1, effort))
            return field_spread(field, field->radius - 1, effort);
    return true;
}

/* Replaces the field by one that just holds soldiers enough, and returns its estimate of the
 * jumps, or DBL_MAX if the slice does not serve. */
static double try_slice(struct field *field, const struct army *army, size_t dimension,
                        int64_t most, const struct effort *effort)
{
    const uint64_t ticks = field->ticks;
    field_clear(field);
    bool serves = field_init(field, army, dimension) && slice_serves(field, most, effort);
    field->ticks += ticks;
    return serves ? survey_estimate(field).jumps : DBL_MAX;
}

/* Leaves the field on the first good slice, or on the last that fits the memory. */
static bool choose_slice(struct field *field, const struct army *army, int64_t most,
                         size_t dimension, const struct effort *effort)
{
    double previous = DBL_MAX, estimate = try_slice(field, army, dimension, most, effort);
    while (!field_is_whole(field) && !field->cut_short && wants_more(estimate, previous, most)) {
        previous = estimate;
        estimate = try_slice(field, army, ++dimension, most, effort);
    }
    if (field->cut_short && previous <= (double)most)
        estimate = try_slice(field, army, dimension - 1, most, effort);
    return estimate <= (double)most;
}

bool survey_field(struct field *field, const struct army *army, int64_t most,
                  struct field_extent extent, const struct effort *effort)
{
    *field = (struct field){0};
    return choose_slice(field, army, most, extent.dimension, effort) &&
           add_margin(field, extent.doublings, effort) && field_link(field, effort);
}
