#include "lp/factors.h"

#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double STABLE = 0.1;    /* the least pivot, as a share of the largest in its column */
static const double SINGULAR = 1e-9; /* and the least of all */

enum { OPERATIONS_PER_LOOK = 8 /* at a column */, OPERATIONS_PER_TERM = 24 /* that is made */ };

/* A row or a column during elimination. A row's terms only say which columns it meets. */
struct sparse_line {
    struct sparse terms;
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

void sparse_add(struct sparse *terms, uint32_t index, double value)
{
    terms->list = reserve(terms->list, &terms->room, terms->count + 1, sizeof *terms->list);
    terms->list[terms->count++] = (struct sparse_term){index, value};
}

void factors_clear(struct factors *factors)
{
    for (size_t i = 0; i < factors->line_count; i++) {
        free(factors->rows[i].terms.list);
        free(factors->columns[i].terms.list);
    }
    free(factors->rows);
    free(factors->columns);
    free(factors->etas);
    free(factors->terms.list);
}

void factors_copy(struct factors *copy, const struct factors *factors)
{
    struct sparse *terms = &copy->terms;
    copy->count = factors->count;
    copy->updates = factors->updates;
    copy->fresh_terms = factors->fresh_terms;
    terms->count = factors->terms.count;
    if (terms->count == 0)
        return;
    copy->etas = reserve(copy->etas, &copy->room, copy->count, sizeof *copy->etas);
    terms->list = reserve(terms->list, &terms->room, terms->count, sizeof *terms->list);
    memcpy(copy->etas, factors->etas, copy->count * sizeof *copy->etas);
    memcpy(terms->list, factors->terms.list, terms->count * sizeof *terms->list);
}

/* Makes a factor of the terms that have been added since the last. */
static void end_eta(struct factors *factors, uint32_t row, double pivot)
{
    factors->etas = reserve(factors->etas, &factors->room, factors->count + 1, sizeof(struct eta));
    factors->etas[factors->count++] = (struct eta){row, (uint32_t)factors->terms.count, 1 / pivot};
}

static void add_eta(struct factors *factors, uint32_t row, const struct sparse *column)
{
    double pivot = 0;
    for (const struct sparse_term *t = column->list; t < column->list + column->count; t++)
        if (t->index == row)
            pivot = t->value;
        else if (fabs(t->value) > NOISE)
            sparse_add(&factors->terms, t->index, t->value);
    end_eta(factors, row, pivot);
}

void factors_update(struct factors *factors, uint32_t row, const struct sparse *column)
{
    add_eta(factors, row, column);
    factors->updates++;
}

static void add_entry(struct factors *factors, uint32_t row, uint32_t column, double value)
{
    sparse_add(&factors->columns[column].terms, row, value);
    if (!factors->rows[row].is_active)
        return;
    sparse_add(&factors->rows[row].terms, column, 0);
    factors->rows[row].active++;
    factors->columns[column].active++;
}

static void activate(struct sparse_line *line)
{
    line->is_active = true;
    line->active = 0;
    line->terms.count = 0;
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
    const struct sparse_term *first = column->terms.list, *end = first + column->terms.count;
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

static double *entry_at(const struct sparse *column, uint32_t row)
{
    for (struct sparse_term *t = column->list; t < column->list + column->count; t++)
        if (t->index == row)
            return &t->value;
    return NULL;
}

/* Moves the pivot column's active terms into a factor of L, and clears them from the other columns.
 * What is left of it belongs to U. */
static void eliminate(struct factors *factors, uint32_t column, struct sparse_term pivot)
{
    struct sparse_line *row = &factors->rows[pivot.index];
    struct sparse *own = &factors->columns[column].terms;
    const size_t first = factors->terms.count, count = own->count;
    row->is_active = factors->columns[column].is_active = false;
    own->count = 0;
    for (const struct sparse_term *t = own->list; t < own->list + count; t++) {
        if (!factors->rows[t->index].is_active) {
            own->list[own->count++] = *t;
            continue;
        }
        factors->rows[t->index].active--;
        if (fabs(t->value) > NOISE)
            sparse_add(&factors->terms, t->index, t->value / pivot.value);
    }
    if (factors->terms.count > first)
        end_eta(factors, pivot.index, 1);
    for (const struct sparse_term *met = row->terms.list; met < row->terms.list + row->terms.count;
         met++) {
        struct sparse_line *other = &factors->columns[met->index];
        if (!other->is_active)
            continue;
        other->active--;
        const double above = *entry_at(&other->terms, pivot.index);
        for (size_t i = first; i < factors->terms.count && above != 0; i++) {
            const struct sparse_term lower = factors->terms.list[i];
            double *entry = entry_at(&other->terms, lower.index);
            if (entry)
                *entry -= above * lower.value;
            else
                add_entry(factors, lower.index, met->index, -above * lower.value);
        }
    }
}

/* Goes round the columns, and takes any pivot that makes no more fill than the last. Most of a
 * basis is triangular, and makes none. */
size_t factors_make(struct factors *factors, const struct basis_matrix *matrix, uint32_t *row_of)
{
    factors->count = factors->terms.count = factors->updates = 0;
    lay_out(factors, matrix);
    size_t left = matrix->jump_count, looks = 0;
    uint32_t *order = allocate(left + 1, sizeof *order); /* those with a pivot go to the end */
    for (uint32_t k = 0; k < left; k++) {
        order[k] = k;
        row_of[k] = NO_ROW;
    }
    for (struct choice last = {0}, next; left > 0; last = next) {
        next.fill = UINT64_MAX;
        for (size_t i = 0, place = last.place; i < left && next.fill > last.fill;
             i++, place++, looks++) {
            place = place < left ? place : 0;
            consider(factors, &factors->columns[order[place]], place, &next);
        }
        if (next.fill == UINT64_MAX)
            break;
        const uint32_t column = order[next.place];
        eliminate(factors, column, next.pivot);
        row_of[column] = next.pivot.index;
        order[next.place] = order[--left];
        order[left] = column;
    }
    for (size_t i = left; i < matrix->jump_count; i++)
        add_eta(factors, row_of[order[i]], &factors->columns[order[i]].terms);
    for (size_t i = 0; i < matrix->tight_count; i++)
        factors->rows[matrix->tight[i]].is_active = false;
    factors->fresh_terms = factors->terms.count;
    free(order);
    return OPERATIONS_PER_LOOK * looks + OPERATIONS_PER_TERM * factors->terms.count;
}

void factors_solve(const struct factors *factors, double *column)
{
    const struct sparse_term *terms = factors->terms.list;
    uint32_t first = 0;
    for (const struct eta *eta = factors->etas; eta < factors->etas + factors->count;
         first = eta++->end) {
        if (fabs(column[eta->row]) <= NOISE)
            continue;
        const double value = column[eta->row] *= eta->scale;
        for (uint32_t i = first; i < eta->end; i++)
            column[terms[i].index] -= value * terms[i].value;
    }
}

void factors_solve_row(const struct factors *factors, double *row)
{
    const struct sparse_term *terms = factors->terms.list;
    for (size_t e = factors->count; e-- > 0;) {
        const struct eta *eta = &factors->etas[e];
        double sum = row[eta->row];
        for (uint32_t i = e > 0 ? eta[-1].end : 0; i < eta->end; i++)
            sum -= row[terms[i].index] * terms[i].value;
        row[eta->row] = sum * eta->scale;
    }
}
