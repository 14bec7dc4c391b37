/* Starting the simplex method, and reading its results. */
#include "lp/tableau.h"

#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void *create(void *network, size_t memory)
{
    struct simplex *s = allocate(1, sizeof *s);
    s->network = network;
    s->memory = memory;
    return s;
}

static void destroy(void *solver)
{
    struct simplex *s = solver;
    inverse_clear(&s->inverse);
    void *arrays[] = {s->assumptions.list, s->basics,  s->tight, s->row,  s->weight,    s->surplus,
                      s->direction,        s->slot_of, s->state, s->cost, s->candidates};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    free(s);
}

/* Forgets the basis and the assumptions on the cells and jumps from these numbers on. */
static void reset_from(struct simplex *s, uint32_t cell, uint32_t jump)
{
    for (; cell < s->cell_count; cell++) {
        s->weight[cell] = 0;
        s->surplus[cell] = s->network->cells[cell].supply;
        s->slot_of[cell] = 0;
    }
    memset(s->state + jump, AT_LOW, s->jump_count - jump);
}

static void copy_tableau(struct simplex *copy, const struct simplex *s)
{
    tableau_keep_up(copy);
    reset_from(copy, s->cell_count, s->jump_count);
    copy->bound = s->bound;
    assumptions_copy(&copy->assumptions, &s->assumptions);
    inverse_copy(&copy->inverse, &s->inverse);
    memcpy(copy->basics, s->basics, s->inverse.height * sizeof *s->basics);
    memcpy(copy->tight, s->tight, s->inverse.width * sizeof *s->tight);
    memcpy(copy->weight, s->weight, s->cell_count * sizeof *s->weight);
    memcpy(copy->surplus, s->surplus, s->cell_count * sizeof *s->surplus);
    memcpy(copy->slot_of, s->slot_of, s->cell_count * sizeof *s->slot_of);
    memcpy(copy->state, s->state, s->jump_count);
    copy->operations += s->inverse.height * s->inverse.width / 2;
}

/* Builds the inverse one jump at a time, each paired with the waiting cell that suits it best. */
static void invert(struct simplex *s, const struct basis *basis)
{
    size_t waiting = basis->size;
    uint32_t *cells = allocate(waiting + 1, sizeof *cells);
    for (size_t i = 0; i < waiting; i++)
        cells[i] = basis->entries[i].cell;
    for (size_t i = 0; i < basis->size && basis->entries[i].jump != NO_JUMP; i++) {
        struct variable entering = {.jump = basis->entries[i].jump};
        tableau_changes(s, entering);
        jump_apply(s->direction, s->network->jumps[entering.jump], 1);
        for (size_t p = 0; p < s->inverse.height; p++)
            if (s->basics[p].change != 0)
                jump_apply(s->direction, s->network->jumps[s->basics[p].jump], s->basics[p].change);
        size_t best = 0;
        for (size_t k = 1; k < waiting; k++)
            if (fabs(s->direction[cells[k]]) > fabs(s->direction[cells[best]]))
                best = k;
        double rate = s->direction[cells[best]];
        memset(s->direction, 0, s->cell_count * sizeof *s->direction);
        if (fabs(rate) < NOISE)
            break;
        tableau_cell_row(s, cells[best]);
        tableau_tighten(s, cells[best]);
        tableau_eliminate(s, entering, rate);
        cells[best] = cells[--waiting];
    }
    s->operations += basis->size * basis->size * OPERATIONS_PER_VISIT;
    free(cells);
}

static void find_weights(struct simplex *s)
{
    memset(s->row, 0, inverse_padded(s->inverse.width) * sizeof *s->row);
    for (size_t p = 0; p < s->inverse.height; p++)
        vector_add(s->row, s->cost[s->basics[p].jump], inverse_row(&s->inverse, p),
                   s->inverse.width);
    for (size_t i = 0; i < s->inverse.width; i++)
        s->weight[s->tight[i]] = s->row[i];
}

static void find_values(struct simplex *s)
{
    s->bound = 0;
    for (size_t p = 0; p < s->inverse.height; p++)
        s->basics[p].value = 0;
    for (size_t i = 0; i < s->assumptions.count; i++) {
        uint32_t jump = s->assumptions.list[i].jump;
        struct range times = s->assumptions.list[i].times;
        if (s->state[jump] == BASIC)
            continue;
        if (times.low == times.high)
            s->state[jump] = FIXED;
        else if (times.high != UNBOUNDED &&
                 jump_gain_real(s->weight, s->network->jumps[jump]) > s->cost[jump])
            s->state[jump] = AT_HIGH;
        tableau_jump(s, jump, (double)(s->state[jump] == AT_HIGH ? times.high : times.low));
    }
    tableau_balance(s);
}

static void load(void *solver, const struct assumptions *assumptions, const struct basis *basis)
{
    struct simplex *s = solver;
    tableau_keep_up(s);
    reset_from(s, 0, 0);
    s->inverse.height = s->inverse.width = 0;
    assumptions_copy(&s->assumptions, assumptions);
    if (basis)
        invert(s, basis);
    find_weights(s);
    find_values(s);
}

static void branch(void *solver, const void *parent, struct assumption assumption)
{
    struct simplex *s = solver;
    if (solver != parent)
        copy_tableau(s, parent);
    assumptions_add(&s->assumptions, assumption);
    struct basic narrowed = tableau_basic(s, assumption.jump);
    for (size_t p = 0; p < s->inverse.height; p++)
        if (s->basics[p].jump == assumption.jump) {
            s->basics[p].low = narrowed.low;
            s->basics[p].high = narrowed.high;
        }
}

static struct basis *current_basis(const void *solver)
{
    const struct simplex *s = solver;
    struct basis *basis = allocate(1, basis_bytes(s->inverse.width));
    *basis = (struct basis){.bound = s->bound, .size = s->inverse.width};
    for (size_t i = 0; i < basis->size; i++)
        basis->entries[i] =
            (struct dual){.cell = s->tight[i],
                          .jump = i < s->inverse.height ? s->basics[i].jump : NO_JUMP,
                          .weight = s->weight[s->tight[i]]};
    return basis;
}

static void add_value(struct solution *solution, const struct simplex *s, struct basic made)
{
    if (made.value > FEASIBLE)
        solution->values[solution->count++] =
            (struct jump_value){made.jump, made.value, s->weight[s->network->jumps[made.jump].to]};
}

static struct solution current_solution(const void *solver)
{
    const struct simplex *s = solver;
    struct solution solution = {.objective = s->bound};
    solution.values =
        allocate(s->inverse.height + s->assumptions.count + 1, sizeof *solution.values);
    for (size_t p = 0; p < s->inverse.height; p++)
        add_value(&solution, s, s->basics[p]);
    for (size_t i = 0; i < s->assumptions.count; i++)
        if (s->state[s->assumptions.list[i].jump] != BASIC)
            add_value(&solution, s, tableau_basic(s, s->assumptions.list[i].jump));
    return solution;
}

const struct solver_methods simplex_solver = {
    create, destroy, load, branch, tableau_solve, current_basis, current_solution};
