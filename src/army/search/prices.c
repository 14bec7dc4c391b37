#include "army/search/prices.h"

#include "army/search/survey.h"
#include "kernel/memory.h"

#include <stdlib.h>

#define ROUNDING 0.001 /* in jumps */

enum { COORDINATES_PER_TICK = 2 }; /* that are looked up in a guide */

static void terms_init(struct terms *terms, const struct field *field)
{
    terms->prices = allocate(field->cells.count, sizeof *terms->prices);
    terms->ticks = 0;
    terms->times = allocate(field->jump_count, sizeof *terms->times);
}

void terms_clear(struct terms *terms)
{
    free(terms->prices);
    free(terms->times);
    *terms = (struct terms){0};
}

void terms_by_distance(struct terms *terms, const struct field *field, int32_t depth,
                       int32_t progress)
{
    const struct site *sites = field->sites;
    double price_at[MAX_FIELD_RADIUS + 1];
    for (int32_t d = 0; d <= field->radius; d++)
        price_at[d] = fibonacci_weight(depth, d);
    terms_init(terms, field);
    for (size_t c = 0; c < field->cells.count; c++)
        terms->prices[c] = price_at[sites[c].distance];
    for (size_t j = 0; j < field->jump_count; j++) {
        struct jump jump = field->jumps[j];
        int32_t behind = sites[jump.from].distance + sites[jump.over].distance;
        terms->times[j].high = behind - 2 * sites[jump.to].distance >= progress ? ANY_TIMES : 0;
    }
}

/* Sets the prices, and returns the targets' price less the soldiers'. */
static double price_cells(struct terms *terms, const struct field *field, const struct guide *guide)
{
    double bound = 0;
    int64_t cell[MAX_DIMENSION];
    for (size_t c = 0; c < field->cells.count; c++) {
        field_lift(field, c, cell);
        terms->prices[c] = guide_price(guide, cell);
        bound += terms->prices[c] * ((field->sites[c].distance == 0) - field->sites[c].soldier);
    }
    return bound;
}

static uint16_t clamp_times(int64_t times)
{
    return times < ANY_TIMES ? (uint16_t)times : ANY_TIMES;
}

static struct times assumed_times(const struct field *field, const struct guide *guide,
                                  struct jump jump)
{
    if (guide->assumed.count > 0) {
        int64_t cells[3 * MAX_DIMENSION];
        field_lift_jump(field, jump, cells);
        size_t found = set_find(&guide->assumed, cells);
        if (found != SET_ABSENT)
            return (struct times){clamp_times(guide->ranges[found].low),
                                  clamp_times(guide->ranges[found].high)};
    }
    return (struct times){0, ANY_TIMES};
}

/* What the jump gains less than a whole one. */
static double waste_of(const struct terms *terms, struct jump jump)
{
    return 1 + terms->prices[jump.from] + terms->prices[jump.over] - terms->prices[jump.to];
}

bool terms_by_guide(struct terms *terms, const struct field *field, const struct guide *guide,
                    int64_t most)
{
    terms_init(terms, field);
    size_t lookups = field->cells.count + (guide->assumed.count > 0 ? field->jump_count : 0);
    terms->ticks = lookups * guide->places.width / COORDINATES_PER_TICK;
    double slack = (double)most - price_cells(terms, field, guide);
    for (size_t j = 0; j < field->jump_count; j++) {
        struct times times = terms->times[j] = assumed_times(field, guide, field->jumps[j]);
        double waste = waste_of(terms, field->jumps[j]);
        slack -= waste * (waste < -ROUNDING ? times.high : times.low);
    }
    for (size_t j = 0; j < field->jump_count; j++) {
        double waste = waste_of(terms, field->jumps[j]);
        if (waste > slack + ROUNDING)
            terms->times[j].high = terms->times[j].low;
        else if (-waste > slack + ROUNDING)
            terms->times[j].low = terms->times[j].high;
    }
    return slack > -ROUNDING;
}
