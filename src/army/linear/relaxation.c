/* The best count bound: the linear programme for the fewest jumps, folded by the army's symmetry.
 * It ignores the task's assumptions.
 *
 * A row for each cell and a column for each jump, each standing for all its images. The rows of the
 * cells just outside the window are free, and once the optimum overdraws none of those it is the
 * optimum of the whole lattice.
 *
 * Fibonacci weights show how wide the window must be, and are often the best there are. So the
 * inward jumps go in first: if they alone can meet that bound, the rest are never needed. */
#include "army/methods.h"

#include "army/linear/rounding.h"
#include "army/linear/window.h"
#include "kernel/memory.h"
#include "lp/program.h"

#include <stdlib.h>

static const double OVERDRAWN = 1e-6;

enum { FIRST_ATTEMPT = 1 << 27 };
enum { MOST_SHELLS = 64 }; /* beyond which the weights pass the precision of a double */

static const struct assumptions no_assumptions;

struct solver {
    struct lp_window window;
    const struct subproblem *subproblem;
    const struct effort *effort;

    struct program *program;
    uint32_t rows;
    uint32_t offered;  /* the jumps below this number are all columns */
    uint32_t *jump_of; /* each column */
    size_t columns;

    struct basis *best; /* so far */
};

/* Takes over the duals, and returns their bound. */
static double consider(struct solver *solver, struct basis *duals)
{
    const double bound = duals->bound = count_bound(&solver->window.ground, duals, &no_assumptions);
    const bool is_better = provable(bound) > provable(solver->best->bound);
    free(is_better ? solver->best : duals);
    if (is_better)
        solver->best = duals;
    return bound;
}

static const char *widen(struct solver *solver)
{
    if (solver->window.shells == MOST_SHELLS)
        return "its numbers grew too large";
    if (window_widen(&solver->window, solver->effort))
        return NULL;
    return effort_spent(solver->effort) ? "time ran out" : "its window grew too large";
}

static bool proves_enough(const struct solver *solver)
{
    return provable(solver->best->bound) >= subproblem_enough(solver->subproblem);
}

/* Widens the window until Fibonacci weights begin to prove less. */
static const char *survey(struct solver *solver)
{
    for (double last = 0; !window_is_whole(&solver->window) && !proves_enough(solver);) {
        const char *shortfall = widen(solver);
        if (shortfall)
            return shortfall;
        const double bound = consider(solver, window_fibonacci(&solver->window));
        if (bound < last || bound == 0)
            break;
        last = bound;
    }
    return NULL;
}

static void add_rows(struct solver *solver)
{
    const struct network *network = &solver->window.ground.network;
    for (; solver->rows < network->cell_count; solver->rows++)
        program_add_row(solver->program, (struct interval){-INFINITY, INFINITY});
    for (uint32_t cell = 0; cell < solver->rows; cell++)
        if (network->cells[cell].is_open)
            program_bound_row(solver->program, cell,
                              (struct interval){-network->cells[cell].supply, INFINITY});
}

/* The jumps not yet offered whose mark is `wanted`, or all of them if there are no marks. */
static void add_columns(struct solver *solver, const bool *marks, bool wanted)
{
    const struct network *network = &solver->window.ground.network;
    for (uint32_t j = solver->offered; j < network->jump_count; j++) {
        if (marks && marks[j] != wanted)
            continue;
        struct jump jump = network->jumps[j];
        const struct entry entries[] = {{jump.to, 1}, {jump.from, -1}, {jump.over, -1}};
        program_add_column(solver->program, (struct interval){0, INFINITY}, 1, entries, 3);
        solver->jump_of = grow(solver->jump_of, solver->columns, sizeof *solver->jump_of);
        solver->jump_of[solver->columns++] = j;
    }
}

static bool overdraws(const struct solver *solver)
{
    const struct network *network = &solver->window.ground.network;
    double *surplus = allocate(solver->rows, sizeof *surplus);
    for (size_t i = 0; i < solver->columns; i++)
        jump_apply(surplus, network->jumps[solver->jump_of[i]], program_values(solver->program)[i]);
    bool found = false;
    for (uint32_t cell = 0; cell < solver->rows; cell++)
        found |= !network->cells[cell].is_open &&
                 network->cells[cell].supply + surplus[cell] < -OVERDRAWN;
    free(surplus);
    return found;
}

static enum program_outcome solve(struct solver *solver, enum program_method method)
{
    enum program_outcome outcome = program_solve(solver->program, method, solver->effort);
    const double *weights = outcome == PROGRAM_INFEASIBLE ? program_ray(solver->program)
                            : outcome == PROGRAM_FAILED   ? NULL
                                                          : program_duals(solver->program);
    if (weights)
        consider(solver, window_duals(&solver->window, weights));
    return outcome;
}

/* Whether there is no more to be had than the best so far. */
static bool is_best(const struct solver *solver, enum program_outcome outcome)
{
    return proves_enough(solver) ||
           (outcome == PROGRAM_OPTIMAL &&
            provable(program_objective(solver->program)) <= provable(solver->best->bound) &&
            !overdraws(solver));
}

static enum program_outcome solve_first_window(struct solver *solver)
{
    bool *inward = window_inward_jumps(&solver->window);
    add_rows(solver);
    add_columns(solver, inward, true);
    enum program_outcome outcome = solve(solver, PROGRAM_PRIMAL);
    if (!is_best(solver, outcome) && !effort_spent(solver->effort)) {
        add_columns(solver, inward, false);
        outcome = solve(solver, PROGRAM_PRIMAL);
    }
    free(inward);
    return outcome == PROGRAM_INFEASIBLE ? solve(solver, PROGRAM_DUAL) : outcome;
}

/* Says why it stopped short, if it did. */
static const char *optimise(struct solver *solver)
{
    const char *shortfall = survey(solver);
    if (shortfall || proves_enough(solver))
        return shortfall;
    for (enum program_outcome outcome = solve_first_window(solver); !is_best(solver, outcome);
         outcome = solve(solver, PROGRAM_DUAL)) {
        if (effort_spent(solver->effort))
            return "time ran out";
        if (outcome != PROGRAM_OPTIMAL)
            return "GLPK failed";
        if (!overdraws(solver))
            return "its duals were not accurate enough";
        solver->offered = solver->window.ground.network.jump_count;
        shortfall = widen(solver);
        if (shortfall)
            return shortfall;
        add_rows(solver);
        add_columns(solver, NULL, true);
    }
    return NULL;
}

/* False if the duals cannot be rounded. */
static bool publish(const struct solver *solver, struct subproblem *subproblem)
{
    const struct ground *ground = &solver->window.ground;
    const int64_t lower = provable(solver->best->bound);
    struct cut *cut = lower > 0 ? count_round(ground, solver->best, &no_assumptions, lower) : NULL;
    if (!cut)
        return lower <= 0;
    offer_bound(subproblem, lower, count_proof(ground, cut));
    if (cut->gain > 0)
        offer_guide(subproblem, count_guide(ground, cut, &no_assumptions, lower));
    cut_release(cut);
    return true;
}

static enum progress step(struct turn *turn)
{
    struct effort half = *turn->effort;
    half.memory /= 2;
    struct solver solver = {.subproblem = turn->subproblem,
                            .effort = &half,
                            .program = program_new(),
                            .best = allocate(1, basis_bytes(0))};
    window_init(&solver.window, &turn->subproblem->task, half.memory / 2);
    const char *shortfall = optimise(&solver);
    if (!publish(&solver, turn->subproblem))
        shortfall = "its duals could not be rounded";
    turn->report[0] = '\0';
    if (shortfall)
        turn_report(turn, "the linear programme was not solved to the end, because %s", shortfall);
    free(solver.best);
    free(solver.jump_of);
    program_free(solver.program);
    window_clear(&solver.window);
    return FINISHED;
}

const struct method relaxation_method = {step, .first_attempt = FIRST_ATTEMPT};
