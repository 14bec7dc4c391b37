#include "lp/factors.h"

#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double STABLE = 0.1;    /* the least pivot, as a share of the largest in its column */
static const double SINGULAR = 1e-9; /* and the least of all */

enum { FEW_COLUMNS = 32 };
enum { OPERATIONS_PER_LOOK = 8 /* at a column */, OPERATIONS_PER_TERM = 24 /* that is made */ };

/* A row or a column during elimination. A row's terms only say which columns it meets. */
struct sparse_line {
    size_t count, room;
    struct sparse_term *terms;
    bool is_active;  /* it has had no pivot yet, and may have one */
    uint32_t active; /* the number of its terms that are in active lines */
};

struct choice {
    size_t place; /* in the list of columns */
    struct sparse_term pivot;
    uint64_t fill; /* at most */
};

static void *reserve(void *array, size_t *room, size_t count, size_t size)
{
    if (count <= *room)
        return array;
    *room = 2 * count;
    return reallocate(array, *room, size);
}

static void add_term(struct sparse_line *line, uint32_t index, double value)
{
    line->terms = reserve(line->terms, &line->room, line->count + 1, sizeof *line->terms);
    line->terms[line->count++] = (struct sparse_term){index, value};
}

/* Makes room for so many more operations. */
static void extend(struct factors *factors, size_t more)
{
    factors->operations = reserve(factors->operations, &factors->room, factors->count + more,
                                  sizeof *factors->operations);
}

void factors_clear(struct factors *factors)
{
    for (size_t i = 0; i < factors->line_count; i++) {
        free(factors->rows[i].terms);
        free(factors->columns[i].terms);
    }
    free(factors->rows);
    free(factors->columns);
    free(factors->operations);
}

void factors_copy(struct factors *copy, const struct factors *factors)
{
    copy->count = 0;
    extend(copy, factors->count + 1);
    copy->count = factors->count;
    copy->updates = factors->updates;
    copy->fresh_count = factors->fresh_count;
    if (copy->count > 0)
        memcpy(copy->operations, factors->operations, copy->count * sizeof *copy->operations);
}

/* The last operation of a factor divides its own row by the pivot. */
void factors_update(struct factors *factors, uint32_t row, const struct sparse_term *column,
                    size_t count)
{
    const struct sparse_term *pivot = column;
    while (pivot->index != row)
        pivot++;
    const double scale = 1 / pivot->value;
    extend(factors, count);
    struct row_operation *next = factors->operations + factors->count;
    for (const struct sparse_term *t = column; t < column + count; t++) {
        *next = (struct row_operation){t->index, row, -t->value * scale};
        next += t != pivot && fabs(t->value) > NOISE;
    }
    *next = (struct row_operation){row, row, scale - 1};
    factors->count = (size_t)(next - factors->operations) + (scale != 1);
    factors->updates++;
}

static void add_entry(struct factors *factors, uint32_t row, uint32_t column, double value)
{
    add_term(&factors->columns[column], row, value);
    if (!factors->rows[row].is_active)
        return;
    add_term(&factors->rows[row], column, 0);
    factors->rows[row].active++;
    factors->columns[column].active++;
}

static void activate(struct sparse_line *line)
{
    line->is_active = true;
    line->active = 0;
    line->count = 0;
}

static void lay_out(struct factors *factors, const struct basis_matrix *matrix)
{
    for (; factors->line_count < matrix->cell_count; factors->line_count++) {
        factors->rows = grow(factors->rows, factors->line_count, sizeof *factors->rows);
        factors->columns = grow(factors->columns, factors->line_count, sizeof *factors->columns);
        factors->rows[factors->line_count] = (struct sparse_line){0};
        factors->columns[factors->line_count] = (struct sparse_line){0};
    }
    for (size_t i = 0; i < matrix->tight_count; i++)
        activate(&factors->rows[matrix->tight[i]]);
    for (uint32_t k = 0; k < matrix->jump_count; k++) {
        activate(&factors->columns[k]);
        add_entry(factors, matrix->jumps[k].to, k, -1);
        add_entry(factors, matrix->jumps[k].from, k, 1);
        add_entry(factors, matrix->jumps[k].over, k, 1);
    }
}

/* Takes the stable pivot of a column that makes least fill, if that is less than the choice's. */
static void consider(const struct factors *factors, const struct sparse_line *column, size_t place,
                     struct choice *choice)
{
    const struct sparse_term *first = column->terms, *end = first + column->count;
    double least = SINGULAR;
    for (const struct sparse_term *t = first; t < end; t++)
        if (factors->rows[t->index].is_active && STABLE * fabs(t->value) > least)
            least = STABLE * fabs(t->value);
    for (const struct sparse_term *t = first; t < end; t++) {
        const struct sparse_line *row = &factors->rows[t->index];
        const uint64_t fill = (uint64_t)(row->active - 1) * (column->active - 1);
        if (row->is_active && fill < choice->fill && fabs(t->value) >= least)
            *choice = (struct choice){place, *t, fill};
    }
}

static double *entry_at(const struct sparse_line *column, uint32_t row)
{
    for (struct sparse_term *t = column->terms; t < column->terms + column->count; t++)
        if (t->index == row)
            return &t->value;
    return NULL;
}

/* Moves the pivot column's active terms into a factor of L, and clears them from the other columns.
 * What is left of it belongs to U. */
static void eliminate(struct factors *factors, uint32_t column, struct sparse_term pivot)
{
    struct sparse_line *row = &factors->rows[pivot.index], *own = &factors->columns[column];
    const size_t first = factors->count, count = own->count;
    extend(factors, count);
    row->is_active = own->is_active = false;
    own->count = 0;
    for (const struct sparse_term *t = own->terms; t < own->terms + count; t++) {
        if (!factors->rows[t->index].is_active) {
            own->terms[own->count++] = *t;
            continue;
        }
        factors->rows[t->index].active--;
        if (fabs(t->value) > NOISE)
            factors->operations[factors->count++] =
                (struct row_operation){t->index, pivot.index, -t->value / pivot.value};
    }
    for (const struct sparse_term *met = row->terms; met < row->terms + row->count; met++) {
        struct sparse_line *other = &factors->columns[met->index];
        if (!other->is_active)
            continue;
        other->active--;
        const double above = *entry_at(other, pivot.index);
        for (size_t i = first; i < factors->count && above != 0; i++) {
            const struct row_operation lower = factors->operations[i];
            double *entry = entry_at(other, lower.to);
            if (entry)
                *entry += above * lower.times;
            else
                add_entry(factors, lower.to, met->index, above * lower.times);
        }
    }
}

/* Goes round the columns, and takes any pivot that makes no more fill than the last or, after a few
 * columns, than any so far. Most of a basis is triangular, and makes none. */
size_t factors_make(struct factors *factors, const struct basis_matrix *matrix, uint32_t *row_of)
{
    factors->count = 0;
    lay_out(factors, matrix);
    size_t left = matrix->jump_count, looks = 0;
    uint32_t *order = allocate(left + 1, sizeof *order); /* those with a pivot go to the end */
    for (uint32_t k = 0; k < left; k++) {
        order[k] = k;
        row_of[k] = NO_ROW;
    }
    uint64_t most = 0;
    for (struct choice last = {0}, next; left > 0; last = next) {
        next.fill = UINT64_MAX;
        for (size_t i = 0, place = last.place;
             i < left && next.fill > (i < FEW_COLUMNS ? last.fill : most); i++, place++, looks++) {
            place = place < left ? place : 0;
            consider(factors, &factors->columns[order[place]], place, &next);
        }
        if (next.fill == UINT64_MAX)
            break;
        most = next.fill > most ? next.fill : most;
        const uint32_t column = order[next.place];
        eliminate(factors, column, next.pivot);
        row_of[column] = next.pivot.index;
        order[next.place] = order[--left];
        order[left] = column;
    }
    for (size_t i = left; i < matrix->jump_count; i++)
        factors_update(factors, row_of[order[i]], factors->columns[order[i]].terms,
                       factors->columns[order[i]].count);
    for (size_t i = 0; i < matrix->tight_count; i++)
        factors->rows[matrix->tight[i]].is_active = false;
    factors->fresh_count = factors->count;
    factors->updates = 0;
    free(order);
    return OPERATIONS_PER_LOOK * looks + OPERATIONS_PER_TERM * factors->count;
}

void factors_solve(const struct factors *factors, column_pair *columns)
{
    const struct row_operation *o = factors->operations;
    for (size_t left = factors->count; left > 0; left--, o++)
        columns[o->to] += o->times * columns[o->from];
}

/* The factors of later pivots are long, so each is summed before it is stored. */
void factors_solve_row(const struct factors *factors, double *row)
{
    const struct row_operation *list = factors->operations;
    const size_t fresh = factors->fresh_count;
    size_t i = factors->count;
    while (i > fresh) {
        const uint32_t from = list[--i].from;
        double sum = row[from] + list[i].times * row[list[i].to];
        for (; i > fresh && list[i - 1].from == from && list[i - 1].to != from; i--)
            sum += list[i - 1].times * row[list[i - 1].to];
        row[from] = sum;
    }
    while (i-- > 0)
        row[list[i].from] += list[i].times * row[list[i].to];
}
