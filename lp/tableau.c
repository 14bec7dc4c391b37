#include "lp/tableau.h"

#include "base/random.h"
#include "kernel/memory.h"

#include <math.h>
#include <string.h>

/* A great many jumps tie, which would stall the method. So each costs up to this much less than 1,
 * and the bounds are that much too low. */
static const double DISCOUNT = 1e-6;

static void *extend(void *array, size_t old_count, size_t count, size_t size)
{
    char *bytes = reallocate(array, count, size);
    memset(bytes + old_count * size, 0, (count - old_count) * size);
    return bytes;
}

void tableau_keep_up(struct simplex *s)
{
    uint32_t jumps = s->network->jump_count, cells = s->network->cell_count;
    if (cells == s->cell_count && jumps == s->jump_count)
        return;
    s->weight = extend(s->weight, s->cell_count, cells, sizeof *s->weight);
    s->surplus = extend(s->surplus, s->cell_count, cells, sizeof *s->surplus);
    s->direction = extend(s->direction, s->cell_count, cells, sizeof *s->direction);
    s->slot_of = extend(s->slot_of, s->cell_count, cells, sizeof *s->slot_of);
    s->basics = reallocate(s->basics, cells + 1, sizeof *s->basics);
    s->tight = reallocate(s->tight, cells, sizeof *s->tight);
    s->row = reallocate(s->row, inverse_padded(cells + 1), sizeof *s->row);
    s->state = extend(s->state, s->jump_count, jumps + 1, sizeof *s->state);
    s->cost = reallocate(s->cost, jumps + 1, sizeof *s->cost);
    s->candidates = reallocate(s->candidates, jumps + cells + 1, sizeof *s->candidates);
    for (; s->cell_count < cells; s->cell_count++)
        s->surplus[s->cell_count] = s->network->cells[s->cell_count].supply;
    for (; s->jump_count < jumps; s->jump_count++) {
        struct random random = {s->jump_count};
        s->cost[s->jump_count] = 1 - DISCOUNT * random_below(&random, UINT32_MAX) / UINT32_MAX;
    }
}

struct basic tableau_basic(const struct simplex *s, uint32_t jump)
{
    struct range times = assumptions_on(&s->assumptions, jump);
    struct basic basic = {.jump = jump,
                          .low = (double)times.low,
                          .high = times.high == UNBOUNDED ? INFINITY : (double)times.high};
    basic.value = s->state[jump] == AT_HIGH ? basic.high : basic.low;
    return basic;
}

static void add_column(struct simplex *s, uint32_t cell, double sign)
{
    for (size_t p = 0; s->slot_of[cell] && p < s->inverse.height; p++)
        s->basics[p].change += sign * inverse_row(&s->inverse, p)[s->slot_of[cell] - 1];
}

void tableau_changes(struct simplex *s, struct variable entering)
{
    for (size_t p = 0; p < s->inverse.height; p++)
        s->basics[p].change = 0;
    if (entering.jump == NO_JUMP) {
        add_column(s, entering.cell, 1);
        return;
    }
    struct jump jump = s->network->jumps[entering.jump];
    add_column(s, jump.to, -1);
    add_column(s, jump.from, 1);
    add_column(s, jump.over, 1);
}

void tableau_cell_row(struct simplex *s, uint32_t cell)
{
    memset(s->row, 0, inverse_padded(s->inverse.width + 1) * sizeof *s->row);
    for (size_t p = 0; p < s->inverse.height; p++) {
        struct jump jump = s->network->jumps[s->basics[p].jump];
        if (jump.from == cell || jump.over == cell || jump.to == cell)
            vector_add(s->row, jump.to == cell ? -1 : 1, inverse_row(&s->inverse, p),
                       s->inverse.width);
    }
}

void tableau_tighten(struct simplex *s, uint32_t cell)
{
    s->row[s->inverse.width] = 1;
    s->tight[s->inverse.width] = cell;
    inverse_add_column(&s->inverse);
    s->slot_of[cell] = (uint32_t)s->inverse.width;
}

static void make_slack(struct simplex *s, uint32_t cell)
{
    uint32_t slot = s->slot_of[cell];
    inverse_remove_column(&s->inverse, slot - 1);
    s->tight[slot - 1] = s->tight[s->inverse.width];
    s->slot_of[s->tight[slot - 1]] = slot;
    s->slot_of[cell] = 0;
    s->weight[cell] = 0;
}

void tableau_eliminate(struct simplex *s, struct variable entering, double rate)
{
    size_t width = s->inverse.width;
    double scale = 1 / rate;
    for (size_t i = 0; i < width; i++)
        s->row[i] *= scale * (fabs(s->row[i]) >= NOISE);
    for (size_t p = 0; p < s->inverse.height; p++)
        if (fabs(s->basics[p].change) > NOISE) {
            vector_add(inverse_row(&s->inverse, p), s->basics[p].change, s->row, width);
            s->operations += width;
        }
    if (entering.jump == NO_JUMP) {
        make_slack(s, entering.cell);
        return;
    }
    s->basics[s->inverse.height] = tableau_basic(s, entering.jump);
    s->state[entering.jump] = BASIC;
    inverse_add_row(&s->inverse, s->row);
}

void tableau_balance(struct simplex *s)
{
    memset(s->row, 0, inverse_padded(s->inverse.width) * sizeof *s->row);
    for (size_t i = 0; i < s->inverse.width; i++)
        s->row[i] = -s->surplus[s->tight[i]];
    for (size_t p = 0; p < s->inverse.height; p++) {
        double change = vector_dot(inverse_row(&s->inverse, p), s->row, s->inverse.width);
        s->basics[p].value += change;
        tableau_jump(s, s->basics[p].jump, change);
    }
    s->operations += s->inverse.height * s->inverse.width;
}
