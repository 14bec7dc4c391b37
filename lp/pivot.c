/* The steps of the dual simplex method. */
#include "lp/tableau.h"

#include <math.h>
#include <string.h>

static const double PIVOT = 1e-8;      /* the least, as a share of the length of its row */
static const double DUAL_SLACK = 1e-9; /* how far a reduced cost may pass zero */

/* A fault this small may be rounding error, which is better removed than chased to the horizon. */
static const double SUSPECT = 1e-3;

/* A solve looks at the effort after so many pivots, and stops after so many looks: its caller can
 * then start again from a fresh inverse. */
enum { PIVOTS_PER_POLL = 20, POLLS_PER_SOLVE = 200 };

/* The variable that is furthest out of bounds, for the length of its row. */
static bool choose_leaving(struct simplex *s, struct variable *leaving)
{
    double best = 0;
    for (size_t p = 0; p < s->inverse.height; p++) {
        const struct basic *basic = &s->basics[p];
        double shift = basic->value < basic->low    ? basic->low - basic->value
                       : basic->value > basic->high ? basic->high - basic->value
                                                    : 0;
        if (fabs(shift) <= FEASIBLE)
            continue;
        const double *row = inverse_row(&s->inverse, p);
        double score = shift * shift / vector_dot(row, row, s->inverse.width);
        s->operations += s->inverse.width;
        if (score > best) {
            best = score;
            *leaving = (struct variable){.jump = basic->jump, .slot = p, .shift = shift};
        }
    }
    for (uint32_t cell = 0; cell < s->cell_count; cell++) {
        double shift = -s->surplus[cell];
        if (shift <= FEASIBLE || shift * shift <= best || s->slot_of[cell])
            continue;
        tableau_cell_row(s, cell);
        double score = shift * shift / (1 + vector_dot(s->row, s->row, s->inverse.width));
        s->operations += 2 * s->inverse.width * OPERATIONS_PER_VISIT;
        if (score > best) {
            best = score;
            *leaving = (struct variable){.jump = NO_JUMP, .cell = cell, .shift = shift};
        }
    }
    return best > 0;
}

/* Half of the jumps qualify, at random, so they are gathered without a branch. */
static size_t list_candidates(struct simplex *s)
{
    static const double way[] = {[AT_LOW] = 1, [AT_HIGH] = -1, [BASIC] = 0, [FIXED] = 0};
    const struct jump *jumps = s->network->jumps;
    double least = PIVOT * sqrt(vector_dot(s->row, s->row, s->inverse.width));
    size_t count = 0, visits = 0;
    for (size_t i = 0; i < s->inverse.width; i++) {
        const uint32_t cell = s->tight[i], first = s->network->cells[cell].first,
                       end = s->network->cells[cell].end;
        s->candidates[count] = (struct candidate){NO_JUMP, cell, -s->row[i], s->weight[cell]};
        count += s->row[i] < -least;
        for (uint32_t j = first; j < end; j++) {
            double rate = s->row[i] - s->direction[jumps[j].from] - s->direction[jumps[j].over];
            s->candidates[count].jump = j;
            s->candidates[count].rate = rate;
            count += rate * way[s->state[j]] > least;
        }
        visits += end - first + 4;
    }
    s->operations += visits * OPERATIONS_PER_VISIT;
    return count;
}

/* Harris's test: the largest pivot among those that nearly tie for the shortest step. */
static const struct candidate *choose_entering(struct simplex *s)
{
    size_t count = list_candidates(s), near = 0;
    double longest = INFINITY;
    for (size_t i = 0; i < count; i++) {
        struct candidate c = s->candidates[i];
        if (c.jump != NO_JUMP)
            c.cost = s->cost[c.jump] - jump_gain_real(s->weight, s->network->jumps[c.jump]);
        if (c.cost / c.rate > longest)
            continue;
        longest = fmin(longest, (c.cost + copysign(DUAL_SLACK, c.rate)) / c.rate);
        s->candidates[near++] = c;
    }
    const struct candidate *best = NULL;
    for (const struct candidate *c = s->candidates; c < s->candidates + near; c++)
        if (c->cost / c->rate <= longest && (!best || fabs(c->rate) > fabs(best->rate)))
            best = c;
    return best;
}

static void find_direction(struct simplex *s, struct variable leaving)
{
    if (leaving.jump == NO_JUMP) {
        tableau_cell_row(s, leaving.cell);
        tableau_tighten(s, leaving.cell);
    } else {
        memset(s->row, 0, inverse_padded(s->inverse.width) * sizeof *s->row);
        vector_add(s->row, leaving.shift > 0 ? -1 : 1, inverse_row(&s->inverse, leaving.slot),
                   s->inverse.width);
    }
    for (size_t i = 0; i < s->inverse.width; i++)
        s->direction[s->tight[i]] = s->row[i];
}

static void move_weights(struct simplex *s, double keep, double step)
{
    for (size_t i = 0; i < s->inverse.width; i++) {
        s->weight[s->tight[i]] = keep * s->weight[s->tight[i]] + step * s->row[i];
        s->direction[s->tight[i]] = 0;
    }
}

static void move_values(struct simplex *s, double amount)
{
    for (size_t p = 0; p < s->inverse.height; p++)
        if (s->basics[p].change != 0) {
            s->basics[p].value += amount * s->basics[p].change;
            tableau_jump(s, s->basics[p].jump, amount * s->basics[p].change);
        }
}

static void pivot(struct simplex *s, struct variable leaving)
{
    find_direction(s, leaving);
    const struct candidate *best = choose_entering(s);
    if (!best) {
        move_weights(s, 0, 1);
        s->bound = INFINITY;
        return;
    }
    struct variable entering = {.jump = best->jump, .cell = best->cell};
    double amount = fabs(leaving.shift) / best->rate;
    move_weights(s, 1, fmax(0, best->cost / best->rate));
    tableau_changes(s, entering);
    move_values(s, amount);
    if (leaving.jump != NO_JUMP) {
        const struct basic *basic = &s->basics[leaving.slot];
        tableau_jump(s, leaving.jump,
                     (leaving.shift > 0 ? basic->low : basic->high) - basic->value);
        s->state[leaving.jump] = basic->low == basic->high ? FIXED
                                 : leaving.shift > 0       ? AT_LOW
                                                           : AT_HIGH;
        inverse_remove_row(&s->inverse, leaving.slot);
        s->basics[leaving.slot] = s->basics[s->inverse.height];
    }
    tableau_eliminate(s, entering, best->rate);
    if (entering.jump != NO_JUMP) {
        s->basics[s->inverse.height - 1].value += amount;
        tableau_jump(s, entering.jump, amount);
    }
}

static bool make_room(struct simplex *s, uint32_t cell)
{
    /* The inverse is held twice while it grows, with room to spare. */
    if (3 * s->inverse.width * s->inverse.width * sizeof(double) > s->memory ||
        !s->network->open(s->network, cell))
        return false;
    tableau_keep_up(s);
    return true;
}

static enum solver_outcome take_steps(struct simplex *s, double cutoff, size_t pivots)
{
    for (bool is_balanced = false; s->bound <= cutoff;) {
        struct variable leaving = {0};
        s->operations += s->cell_count;
        if (!choose_leaving(s, &leaving))
            return SOLVER_OPTIMAL;
        if (!is_balanced && fabs(leaving.shift) < SUSPECT) {
            tableau_balance(s);
            is_balanced = true;
            continue;
        }
        if (pivots-- == 0)
            return SOLVER_STOPPED;
        if (leaving.jump == NO_JUMP && !make_room(s, leaving.cell))
            return SOLVER_FAILED;
        pivot(s, leaving);
    }
    return SOLVER_CUT_OFF;
}

enum solver_outcome tableau_solve(void *solver, double cutoff, const struct effort *effort)
{
    struct simplex *s = solver;
    enum solver_outcome outcome = SOLVER_STOPPED;
    for (int i = 0; i < POLLS_PER_SOLVE && outcome == SOLVER_STOPPED && !effort_spent(effort);
         i++) {
        outcome = take_steps(s, cutoff, PIVOTS_PER_POLL);
        effort_charge(effort, s->operations / OPERATIONS_PER_TICK);
        s->operations %= OPERATIONS_PER_TICK;
    }
    return outcome;
}
