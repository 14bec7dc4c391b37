/* Starting the simplex method, and reading its results. */
#include "lp/tableau.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { STALE_UPDATES = 4 }; /* of the factors, which are made afresh before they are copied */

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
    factors_clear(&s->factors);
    void *arrays[] = {s->assumptions.list, s->tight,   s->basics,    s->fault,
                      s->weight,           s->state,   s->cell_norm, s->jump_norm,
                      s->direction,        s->columns, s->changes,   s->moves,
                      s->candidates,       s->priced};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    free(s);
}

static void load(void *solver, const struct assumptions *assumptions, const struct basis *basis)
{
    struct simplex *s = solver;
    tableau_keep_up(s);
    memset(s->state, AT_LOW, s->jump_count);
    assumptions_copy(&s->assumptions, assumptions);
    tableau_start(s, basis);
}

/* The copy may know of more cells and jumps than the original, but not of fewer. */
static void copy_tableau(struct simplex *copy, struct simplex *s)
{
    if (s->factors.updates >= STALE_UPDATES)
        tableau_refresh(s);
    tableau_price(s);
    tableau_keep_up(copy);
    copy->bound = s->bound;
    copy->tight_count = s->tight_count;
    copy->priced_count = s->priced_count;
    copy->leeway = s->leeway;
    memcpy(copy->priced, s->priced, copy->priced_count * sizeof *s->priced);
    assumptions_copy(&copy->assumptions, &s->assumptions);
    factors_copy(&copy->factors, &s->factors);
    memcpy(copy->tight, s->tight, s->tight_count * sizeof *s->tight);
    memcpy(copy->basics, s->basics, s->cell_count * sizeof *s->basics);
    memcpy(copy->fault, s->fault, s->cell_count * sizeof *s->fault);
    memcpy(copy->weight, s->weight, s->cell_count * sizeof *s->weight);
    memcpy(copy->state, s->state, s->jump_count);
    memset(copy->state + s->jump_count, AT_LOW, copy->jump_count - s->jump_count);
    for (uint32_t cell = s->cell_count; cell < copy->cell_count; cell++)
        tableau_leave_alone(copy, cell);
    copy->operations += s->operations + 4 * s->cell_count + s->factors.count;
    s->operations = 0;
}

static void branch(void *solver, void *parent, struct assumption assumption)
{
    struct simplex *s = solver;
    if (s != parent)
        copy_tableau(s, parent);
    assumptions_add(&s->assumptions, assumption);
    if (s->state[assumption.jump] != BASIC)
        tableau_refresh(s);
    const struct basic narrowed = tableau_basic(s, (struct variable){.jump = assumption.jump});
    for (uint32_t row = 0; row < s->cell_count; row++)
        if (s->basics[row].variable.jump == assumption.jump) {
            s->basics[row].low = narrowed.low;
            s->basics[row].high = narrowed.high;
            tableau_review(s, row);
        }
}

static void add_value(struct solution *solution, const struct simplex *s, uint32_t jump,
                      double times)
{
    if (times > FEASIBLE)
        solution->values[solution->count++] =
            (struct jump_value){jump, times, s->weight[s->network->jumps[jump].to]};
}

static struct solution current_solution(const void *solver)
{
    const struct simplex *s = solver;
    struct solution solution = {.objective = s->bound};
    solution.values = allocate(s->tight_count + s->assumptions.count + 1, sizeof *solution.values);
    for (const struct basic *basic = s->basics; basic < s->basics + s->cell_count; basic++)
        if (basic->variable.jump != NO_JUMP)
            add_value(&solution, s, basic->variable.jump, basic->value);
    for (size_t i = 0; i < s->assumptions.count; i++) {
        const struct assumption assumed = s->assumptions.list[i];
        const enum jump_state state = s->state[assumed.jump];
        if (state != BASIC)
            add_value(&solution, s, assumed.jump,
                      (double)(state == AT_HIGH ? assumed.times.high : assumed.times.low));
    }
    return solution;
}

const struct solver_methods simplex_solver = {
    create, destroy, load, branch, tableau_solve, tableau_basis, current_solution};
