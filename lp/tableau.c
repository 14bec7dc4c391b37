#include "lp/tableau.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { OPERATIONS_PER_ROW = 16 }; /* to deal it out afresh */

static struct basic surplus_of(const struct simplex *s, uint32_t cell)
{
    return (struct basic){{NO_JUMP, cell}, .high = INFINITY, .norm = s->cell_norm[cell]};
}

void tableau_leave_alone(struct simplex *s, uint32_t cell)
{
    s->basics[cell] =
        (struct basic){{NO_JUMP, cell}, s->network->cells[cell].supply, 0, INFINITY, 1};
    s->weight[cell] = 0;
    tableau_review(s, cell);
}

static void add_cells(struct simplex *s, uint32_t count)
{
    double **arrays[] = {&s->fault, &s->weight, &s->cell_norm, &s->direction};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        *arrays[i] = reallocate(*arrays[i], count, sizeof(double));
        memset(*arrays[i] + s->cell_count, 0, (count - s->cell_count) * sizeof(double));
    }
    free(s->columns);
    s->columns = allocate(count, sizeof *s->columns);
    s->moves = reallocate(s->moves, count + 1, sizeof *s->moves);
    s->changes = reallocate(s->changes, count + 1, sizeof *s->changes);
    s->basics = reallocate(s->basics, count, sizeof *s->basics);
    s->tight = reallocate(s->tight, count, sizeof *s->tight);
    for (uint32_t cell = s->cell_count; cell < count; cell++) {
        s->cell_norm[cell] = 1;
        tableau_leave_alone(s, cell);
    }
    s->cell_count = count;
}

static void add_jumps(struct simplex *s, uint32_t count)
{
    s->state = reallocate(s->state, count + 1, sizeof *s->state);
    s->jump_norm = reallocate(s->jump_norm, count + 1, sizeof *s->jump_norm);
    for (; s->jump_count < count; s->jump_count++) {
        s->state[s->jump_count] = AT_LOW;
        s->jump_norm[s->jump_count] = 1;
    }
}

/* The jumps are counted first, because their cells are listed before them. */
void tableau_keep_up(struct simplex *s)
{
    const uint32_t jumps = s->network->jump_count, cells = s->network->cell_count;
    if (cells == s->cell_count && jumps == s->jump_count && s->candidates)
        return;
    add_cells(s, cells);
    add_jumps(s, jumps);
    s->priced = reallocate(s->priced, jumps + 1, sizeof *s->priced);
    s->candidates = reallocate(s->candidates, jumps + cells + 1, sizeof *s->candidates);
}

static void set_bounds(struct basic *basic, struct range times)
{
    basic->low = (double)times.low;
    basic->high = times.high == UNBOUNDED ? INFINITY : (double)times.high;
}

struct basic tableau_basic(const struct simplex *s, struct variable variable)
{
    if (variable.jump == NO_JUMP)
        return surplus_of(s, variable.cell);
    struct basic basic = {.variable = variable, .norm = s->jump_norm[variable.jump]};
    set_bounds(&basic, assumptions_on(&s->assumptions, variable.jump));
    basic.value = s->state[variable.jump] == AT_HIGH ? basic.high : basic.low;
    return basic;
}

struct basis *tableau_basis(const void *solver)
{
    const struct simplex *s = solver;
    struct basis *basis = allocate(1, basis_bytes(s->tight_count));
    *basis = (struct basis){s->bound, s->tight_count};
    for (size_t i = 0; i < basis->size; i++)
        basis->entries[i] = (struct dual){s->tight[i], NO_JUMP, s->weight[s->tight[i]]};
    for (size_t row = 0, i = 0; row < s->cell_count; row++)
        if (s->basics[row].variable.jump != NO_JUMP)
            basis->entries[i++].jump = s->basics[row].variable.jump;
    return basis;
}

/* Keeps the norms, and makes every cell's surplus basic in its own row. */
static void empty_rows(struct simplex *s)
{
    for (const struct basic *basic = s->basics; basic < s->basics + s->cell_count; basic++)
        if (basic->variable.jump == NO_JUMP) {
            s->cell_norm[basic->variable.cell] = basic->norm;
        } else {
            s->jump_norm[basic->variable.jump] = basic->norm;
            s->state[basic->variable.jump] = AT_LOW;
        }
    for (uint32_t cell = 0; cell < s->cell_count; cell++)
        s->basics[cell] = surplus_of(s, cell);
}

static void fill_rows(struct simplex *s, const struct basis *basis)
{
    const size_t size = basis ? basis->size : 0;
    struct jump *jumps = allocate(size + 1, sizeof *jumps);
    uint32_t *row_of = allocate(size + 1, sizeof *row_of);
    struct basis_matrix matrix = {s->cell_count, size, s->tight, .jumps = jumps};
    for (size_t i = 0; i < size; i++) {
        s->tight[i] = basis->entries[i].cell;
        if (basis->entries[i].jump != NO_JUMP) /* those that are come first */
            jumps[matrix.jump_count++] = s->network->jumps[basis->entries[i].jump];
    }
    s->operations += factors_make(&s->factors, &matrix, row_of);
    s->tight_count = 0;
    for (size_t i = 0; i < matrix.jump_count; i++) {
        const uint32_t jump = basis->entries[i].jump;
        if (row_of[i] == NO_ROW)
            continue;
        s->tight[s->tight_count++] = row_of[i];
        s->basics[row_of[i]] =
            (struct basic){{jump, 0}, .high = INFINITY, .norm = s->jump_norm[jump]};
        s->state[jump] = BASIC;
    }
    free(row_of);
    free(jumps);
}

/* Each basic jump gains just 1. */
static void find_weights(struct simplex *s)
{
    memset(s->weight, 0, s->cell_count * sizeof *s->weight);
    for (size_t i = 0; i < s->tight_count; i++)
        s->weight[s->tight[i]] = -1;
    factors_solve_row(&s->factors, s->weight);
}

/* Gives a basic jump its bounds, and makes any other as often as its reduced cost asks for. */
static void apply_assumption(struct simplex *s, struct assumption assumed, double *surplus)
{
    unsigned char *state = &s->state[assumed.jump];
    if (*state == BASIC) {
        const uint32_t *row = s->tight;
        while (s->basics[*row].variable.jump != assumed.jump)
            row++;
        set_bounds(&s->basics[*row], assumed.times);
        return;
    }
    const struct jump jump = s->network->jumps[assumed.jump];
    const double excess = jump_gain_real(s->weight, jump) - 1;
    if (assumed.times.low == assumed.times.high)
        *state = FIXED;
    else if (assumed.times.high != UNBOUNDED && fabs(excess) > DUAL_SLACK)
        *state = excess > 0 ? AT_HIGH : AT_LOW;
    const double times = (double)(*state == AT_HIGH ? assumed.times.high : assumed.times.low);
    jump_apply(surplus, jump, times);
    s->bound += times;
}

static void find_values(struct simplex *s)
{
    s->bound = 0;
    for (uint32_t cell = 0; cell < s->cell_count; cell++)
        s->direction[cell] = s->network->cells[cell].supply;
    for (size_t i = 0; i < s->assumptions.count; i++)
        apply_assumption(s, s->assumptions.list[i], s->direction);
    for (uint32_t cell = 0; cell < s->cell_count; cell++)
        s->columns[cell][0] = s->direction[cell];
    factors_solve(&s->factors, s->columns);
    for (uint32_t row = 0; row < s->cell_count; row++) {
        struct basic *basic = &s->basics[row];
        basic->value = s->columns[row][0];
        s->direction[row] = s->columns[row][0] = 0;
        tableau_review(s, row);
        if (basic->variable.jump != NO_JUMP)
            s->bound += basic->value;
    }
}

static void factorise(struct simplex *s, const struct basis *basis)
{
    empty_rows(s);
    fill_rows(s, basis);
    find_weights(s);
    find_values(s);
    s->leeway = 0;
    s->operations += OPERATIONS_PER_ROW * s->cell_count;
}

void tableau_refresh(struct simplex *s)
{
    struct basis *basis = tableau_basis(s);
    factorise(s, basis);
    free(basis);
}

/* From the columns of the inverse. It takes as long as a hundred pivots, but with guesses for norms
 * a solve may take thousands more. */
static void find_norms(struct simplex *s)
{
    double *norms = s->direction;
    column_pair *columns = s->columns;
    for (size_t i = 0; i < s->tight_count; i += 2) {
        columns[s->tight[i]][0] = 1;
        if (i + 1 < s->tight_count)
            columns[s->tight[i + 1]][1] = 1;
        factors_solve(&s->factors, columns);
        for (size_t row = 0, end = s->cell_count; row < end; row++) {
            const column_pair squares = columns[row] * columns[row];
            norms[row] += squares[0] + squares[1];
            columns[row] = (column_pair){0};
        }
    }
    for (uint32_t row = 0; row < s->cell_count; row++) {
        s->basics[row].norm = norms[row] + (s->basics[row].variable.jump == NO_JUMP);
        norms[row] = 0;
        tableau_review(s, row);
    }
    s->operations += s->tight_count * (s->factors.count + s->cell_count) / 2;
}

void tableau_start(struct simplex *s, const struct basis *basis)
{
    factorise(s, basis);
    find_norms(s);
}
