/* The steps of the dual simplex method, with steepest-edge pricing. */
#include "lp/tableau.h"

#include <string.h>

static const double PIVOT = 1e-8;      /* the least, as a share of the length of its row */
static const double NEAR_TIE = 0.02;   /* a reduced cost that is small enough to be watched */
static const double LEAST_NORM = 0.33; /* no column has more than three entries */

/* A fault this small may be rounding error, which is better removed than chased to the horizon. */
static const double SUSPECT = 1e-4;

enum {
    /* A solve looks at the effort after so many pivots. In case it is cycling, it stops after so
     * many looks, and one more for each tight cell. */
    PIVOTS_PER_POLL = 20,
    POLLS_PER_SOLVE = 200,

    MOST_GROWTH = 4, /* of the factors, before they are made afresh */

    OPERATIONS_PER_TICK = 16, /* an operation is on one term, one cell or one jump */
};

/* The row that is furthest out of bounds, for its length. NO_ROW at the optimum. */
static uint32_t choose_leaving(const struct simplex *s)
{
    uint32_t leaving = NO_ROW;
    double worst = 0;
    for (uint32_t row = 0; row < s->cell_count; row++)
        if (s->fault[row] > 0 && s->fault[row] > worst) { /* the first test is predictable */
            worst = s->fault[row];
            leaving = row;
        }
    return leaving;
}

/* Sets the direction in which the weights move, and returns its squared length. */
static double find_direction(struct simplex *s, uint32_t row, double shift)
{
    if (s->basics[row].variable.jump == NO_JUMP)
        s->tight[s->tight_count++] = s->basics[row].variable.cell;
    s->direction[row] = shift > 0 ? 1 : -1;
    factors_solve_row(&s->factors, s->direction);
    struct sparse_term *next = s->moves;
    for (const uint32_t *cell = s->tight, *end = cell + s->tight_count; cell < end; cell++) {
        const double move = s->direction[*cell];
        *next = (struct sparse_term){*cell, move};
        next += fabs(move) > NOISE;
    }
    s->move_count = (size_t)(next - s->moves);
    double norm = 0;
    for (const struct sparse_term *move = s->moves; move < next; move++)
        norm += move->value * move->value;
    return norm;
}

/* Lists the jumps whose reduced costs are within `gap` of zero. No weight is negative, so a jump
 * onto a cell that is not tight costs at least 1. */
static void list_priced(struct simplex *s, double gap)
{
    const struct network *network = s->network;
    struct priced *next = s->priced;
    for (size_t i = 0; i < s->tight_count; i++) {
        const uint32_t first = network->cells[s->tight[i]].first,
                       end = network->cells[s->tight[i]].end;
        for (uint32_t j = first; j < end; j++) {
            *next = (struct priced){j, network->jumps[j]};
            next +=
                (fabs(1 - jump_gain_real(s->weight, next->cells)) < gap) & (s->state[j] < BASIC);
        }
        s->operations += 2 * (end - first);
    }
    s->priced_count = (size_t)(next - s->priced);
}

void tableau_price(struct simplex *s)
{
    if (s->leeway > 0)
        return;
    list_priced(s, NEAR_TIE);
    s->leeway = NEAR_TIE / 2;
}

/* Half of the priced jumps qualify, at random, so they are gathered without a branch. */
static size_t list_candidates(struct simplex *s, double least)
{
    static const double way[] = {[AT_LOW] = 1, [AT_HIGH] = -1, [BASIC] = 0, [FIXED] = 0};
    const double *direction = s->direction;
    const unsigned char *state = s->state;
    struct candidate *next = s->candidates;
    for (const struct priced *p = s->priced, *end = p + s->priced_count; p < end; p++) {
        const double rate = jump_gain_real(direction, p->cells) * way[state[p->jump]];
        next->variable.jump = p->jump;
        next->rate = rate;
        next += rate > least;
    }
    for (struct candidate *c = s->candidates; c < next; c++) {
        const uint32_t jump = c->variable.jump;
        c->cost = (1 - jump_gain_real(s->weight, s->network->jumps[jump])) * way[state[jump]];
    }
    for (const struct sparse_term *move = s->moves, *end = move + s->move_count; move < end;
         move++) {
        *next = (struct candidate){{NO_JUMP, move->index}, -move->value, s->weight[move->index]};
        next += -move->value > least;
    }
    s->operations += 3 * s->priced_count + s->tight_count;
    return (size_t)(next - s->candidates);
}

/* Harris's test: the largest pivot among those that nearly tie for the shortest step. */
static const struct candidate *ratio_test(struct simplex *s, double length)
{
    const size_t count = list_candidates(s, PIVOT * length);
    const struct candidate *end = s->candidates + count, *best = NULL;
    struct candidate *near = s->candidates;
    double longest = INFINITY;
    for (const struct candidate *c = s->candidates; c < end; c++)
        if (c->cost <= longest * c->rate) {
            const double step = (c->cost + DUAL_SLACK) / c->rate;
            longest = step < longest ? step : longest;
            *near++ = *c;
        }
    for (const struct candidate *c = s->candidates; c < near; c++)
        if (c->cost <= longest * c->rate && (!best || c->rate > best->rate))
            best = c;
    return best;
}

/* Nearly every step has no length, and only settles a tie between jumps. So those that are far from
 * a tie are not priced until the weights might have moved that far. */
static const struct candidate *choose_entering(struct simplex *s, double norm)
{
    const double length = sqrt(norm);
    tableau_price(s);
    const struct candidate *best = ratio_test(s, length);
    s->leeway -= best ? 2 * length * fabs(best->cost) / best->rate : INFINITY;
    if (s->leeway > 0)
        return best;
    list_priced(s, INFINITY);
    return ratio_test(s, length);
}

static void move_weights(struct simplex *s, double step)
{
    for (const struct sparse_term *move = s->moves; move < s->moves + s->move_count; move++)
        s->weight[move->index] += step * move->value;
}

/* Lists how far each basic variable falls as the entering one rises by 1, and returns that of
 * `row`. The second of the columns becomes the product of each row of the inverse with that row. */
static double find_changes(struct simplex *s, struct variable entering, uint32_t row)
{
    column_pair *columns = s->columns;
    for (const struct sparse_term *move = s->moves; move < s->moves + s->move_count; move++)
        columns[move->index][1] = move->value;
    if (entering.jump == NO_JUMP) {
        columns[entering.cell][0] = 1;
    } else {
        const struct jump jump = s->network->jumps[entering.jump];
        columns[jump.to][0]--;
        columns[jump.from][0]++;
        columns[jump.over][0]++;
    }
    factors_solve(&s->factors, columns);
    struct sparse_term *next = s->changes;
    for (uint32_t i = 0, end = s->cell_count; i < end; i++) {
        const double change = columns[i][0];
        *next = (struct sparse_term){i, change};
        next += fabs(change) > NOISE;
    }
    s->change_count = (size_t)(next - s->changes);
    return columns[row][0];
}

/* Forrest and Goldfarb's update of the norms goes with that of the values. */
static void move_basics(struct simplex *s, double shift, double pivot, double norm)
{
    const double sign = shift > 0 ? 1 : -1, scale = 1 / pivot;
    for (const struct sparse_term *t = s->changes; t < s->changes + s->change_count; t++) {
        struct basic *basic = &s->basics[t->index];
        const double ratio = t->value * scale;
        basic->value += ratio * shift;
        basic->norm = larger(
            LEAST_NORM, basic->norm + ratio * (ratio * norm - 2 * sign * s->columns[t->index][1]));
        tableau_review(s, t->index);
    }
    memset(s->columns, 0, s->cell_count * sizeof *s->columns);
}

static void exchange(struct simplex *s, uint32_t row, struct basic entering, double shift)
{
    const struct basic *leaving = &s->basics[row];
    const uint32_t jump = leaving->variable.jump;
    if (jump != NO_JUMP) {
        s->state[jump] = leaving->low == leaving->high ? FIXED : shift > 0 ? AT_LOW : AT_HIGH;
        s->priced[s->priced_count++] = (struct priced){jump, s->network->jumps[jump]};
    }
    if (entering.variable.jump != NO_JUMP) {
        s->state[entering.variable.jump] = BASIC;
        struct priced *place = s->priced;
        while (place->jump != entering.variable.jump)
            place++;
        *place = s->priced[--s->priced_count];
    } else {
        uint32_t *place = s->tight;
        while (*place != entering.variable.cell)
            place++;
        *place = s->tight[--s->tight_count];
        s->weight[entering.variable.cell] = 0;
    }
    s->basics[row] = entering;
    tableau_review(s, row);
    factors_update(&s->factors, row, s->changes, s->change_count);
}

static void pivot_on(struct simplex *s, uint32_t row)
{
    const double shift = basic_shift(&s->basics[row]), norm = find_direction(s, row, shift);
    const struct candidate *best = choose_entering(s, norm);
    if (best) {
        const double step = fmax(0, best->cost / best->rate);
        move_weights(s, step);
        s->bound += step * fabs(shift);
        const double pivot = find_changes(s, best->variable, row);
        move_basics(s, shift, pivot, norm);
        struct basic entering = tableau_basic(s, best->variable);
        entering.value -= shift / pivot;
        entering.norm = fmax(norm / (pivot * pivot), LEAST_NORM);
        exchange(s, row, entering, shift);
    } else {
        memcpy(s->weight, s->direction, s->cell_count * sizeof *s->weight);
        s->bound = INFINITY;
    }
    memset(s->direction, 0, s->cell_count * sizeof *s->direction);
    s->operations += 2 * s->factors.count + s->cell_count;
}

/* A cell that is about to become tight brings in the jumps that land on it. */
static bool make_room(struct simplex *s, struct variable leaving)
{
    if (s->factors.room * sizeof *s->factors.operations > s->memory ||
        (leaving.jump == NO_JUMP && !s->network->open(s->network, leaving.cell)))
        return false;
    tableau_keep_up(s);
    return true;
}

static enum solver_outcome take_steps(struct simplex *s, double cutoff, size_t pivots)
{
    const struct factors *factors = &s->factors;
    for (bool is_checked = false; s->bound <= cutoff;) {
        const uint32_t row = choose_leaving(s);
        const bool is_suspect = row != NO_ROW && !is_checked && factors->updates > 0 &&
                                fabs(basic_shift(&s->basics[row])) < SUSPECT;
        if (is_suspect || factors->count > MOST_GROWTH * factors->fresh_count + s->cell_count) {
            is_checked |= is_suspect;
            tableau_refresh(s);
        } else if (row == NO_ROW) {
            return SOLVER_OPTIMAL;
        } else if (pivots-- == 0) {
            return SOLVER_STOPPED;
        } else if (make_room(s, s->basics[row].variable)) {
            pivot_on(s, row);
        } else {
            return SOLVER_FAILED;
        }
    }
    return SOLVER_CUT_OFF;
}

enum solver_outcome tableau_solve(void *solver, double cutoff, const struct effort *effort)
{
    struct simplex *s = solver;
    enum solver_outcome outcome = SOLVER_STOPPED;
    for (size_t i = 0;
         i < POLLS_PER_SOLVE + s->tight_count && outcome == SOLVER_STOPPED && !effort_spent(effort);
         i++) {
        outcome = take_steps(s, cutoff, PIVOTS_PER_POLL);
        effort_charge(effort, s->operations / OPERATIONS_PER_TICK);
        s->operations %= OPERATIONS_PER_TICK;
    }
    return outcome;
}
