#include "army/search/prices.h"

#include "army/search/survey.h"
#include "kernel/memory.h"

#include <stdlib.h>

#define ROUNDING 0.001 /* in jumps */

enum { COORDINATES_PER_TICK = 2 }; /* that are looked up in a guide */

void terms_clear(struct terms *terms)
{
    free(terms->prices);
    free(terms->times);
    *terms = (struct terms){0};
}

/* Sets the prices, and returns the targets' price less the soldiers'. */
static double price_cells(struct terms *terms, const struct field *field, const struct guide *guide,
                          int32_t depth)
{
    double bound = 0;
    int64_t cell[MAX_DIMENSION];
    for (size_t c = 0; c < field->cells.count; c++) {
        field_lift(field, c, cell);
        terms->prices[c] =
            guide ? guide_price(guide, cell) : fibonacci_weight(depth, field->sites[c].distance);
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
    if (guide && guide->assumed.count > 0) {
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

bool terms_init(struct terms *terms, const struct field *field, const struct guide *guide,
                int32_t depth, int64_t most)
{
    const size_t lookups =
        field->cells.count + (guide && guide->assumed.count > 0 ? field->jump_count : 0);
    *terms = (struct terms){allocate(field->cells.count, sizeof *terms->prices),
                            allocate(field->jump_count, sizeof *terms->times),
                            lookups * field->slice.whole_dimension / COORDINATES_PER_TICK};
    double slack = (double)most - price_cells(terms, field, guide, depth);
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
