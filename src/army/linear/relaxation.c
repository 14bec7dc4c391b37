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
#include "base/tuning.h"
#include "kernel/memory.h"
#include "lp/program.h"

#include <stdlib.h>

static const double OVERDRAWN = 1e-6;

/* To centre the duals, a sliver of each jump is offered at a discount. That changes no optimal
 * weights but by choosing those under which most jumps waste as much as the discount. */
static const double SLIVER = 1e-5, DISCOUNT = 0.05;

enum { MOST_SHELLS = 64 }; /* beyond which the weights pass the precision of a double */

static const struct assumptions no_assumptions;

enum stage { SURVEY, INWARD, ALL_JUMPS, WIDEN, SOLVED, CENTRE };

struct solver {
    struct lp_window window;
    struct subproblem *subproblem;
    struct effort effort; /* of this turn */
    enum stage stage;
    const char *shortfall; /* why it cannot go on, or NULL */
    double last_fibonacci;

    struct program *program;
    uint32_t rows;
    bool *is_column;            /* for each jump below `offered` */
    uint32_t offered, *jump_of; /* and the jump of each column */
    size_t columns;

    struct basis *best; /* so far */
    int64_t published;
};

/* Takes over the duals, and returns their bound. */
static double consider(struct solver *solver, struct basis *duals)
{
    const double bound = duals->bound = count_bound(&solver->window.ground, duals, &no_assumptions);
    const bool is_better = bound > solver->best->bound + OVERDRAWN;
    free(is_better ? solver->best : duals);
    if (is_better)
        solver->best = duals;
    return bound;
}

static void widen(struct solver *solver)
{
    struct effort whole = solver->effort; /* a shell cannot be left for the next turn */
    whole.meter = NULL;
    if (solver->window.shells == MOST_SHELLS)
        solver->shortfall = "its numbers grew too large";
    else if (!window_widen(&solver->window, &whole))
        solver->shortfall = effort_spent(&whole) ? "time ran out" : "its window grew too large";
    effort_charge(&solver->effort,
                  solver->window.ground.network.jump_count * solver->window.ground.places.width);
}

static bool proves_enough(const struct solver *solver)
{
    return provable(solver->best->bound) >= subproblem_enough(solver->subproblem);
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

static void add_column(struct solver *solver, uint32_t j, double most, double cost)
{
    const struct jump jump = solver->window.ground.network.jumps[j];
    const struct entry entries[] = {{jump.to, 1}, {jump.from, -1}, {jump.over, -1}};
    program_add_column(solver->program, (struct interval){0, most}, cost, entries, 3);
    solver->jump_of = grow(solver->jump_of, solver->columns, sizeof *solver->jump_of);
    solver->jump_of[solver->columns++] = j;
}

/* Adds the cells and the jumps that the programme lacks: those that are marked, or else all. */
static void extend(struct solver *solver, const bool *marks)
{
    add_rows(solver);
    for (; solver->offered < solver->window.ground.network.jump_count; solver->offered++) {
        solver->is_column = grow(solver->is_column, solver->offered, sizeof *solver->is_column);
        solver->is_column[solver->offered] = false;
    }
    for (uint32_t j = 0; j < solver->offered; j++)
        if (!solver->is_column[j] && (!marks || marks[j])) {
            solver->is_column[j] = true;
            add_column(solver, j, INFINITY, 1);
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

/* Widens the window until Fibonacci weights begin to prove less. */
static void survey(struct solver *solver)
{
    widen(solver);
    const double bound =
        solver->shortfall ? 0 : consider(solver, window_fibonacci(&solver->window));
    const bool has_peaked = bound < solver->last_fibonacci || bound == 0;
    solver->last_fibonacci = bound;
    if (solver->shortfall || !(has_peaked || window_is_whole(&solver->window)))
        return;
    bool *inward = window_inward_jumps(&solver->window);
    extend(solver, inward);
    free(inward);
    solver->stage = INWARD;
}

static void optimise(struct solver *solver)
{
    struct program *program = solver->program;
    const enum program_outcome outcome = program_solve(
        program, solver->stage == WIDEN ? PROGRAM_DUAL : PROGRAM_PRIMAL, &solver->effort);
    const double *weights = outcome == PROGRAM_INFEASIBLE ? program_ray(program)
                            : outcome == PROGRAM_FAILED   ? NULL
                                                          : program_duals(program);
    if (weights)
        consider(solver, window_duals(&solver->window, weights));
    if (outcome == PROGRAM_STOPPED || proves_enough(solver))
        return;
    const bool is_contained = outcome == PROGRAM_OPTIMAL && !overdraws(solver);
    if (is_contained && provable(program_objective(program)) <= provable(solver->best->bound)) {
        solver->stage = SOLVED;
    } else if (solver->stage == INWARD) {
        extend(solver, NULL);
        solver->stage = ALL_JUMPS;
    } else if (outcome == PROGRAM_INFEASIBLE && solver->stage == ALL_JUMPS) {
        solver->stage = WIDEN; /* for the dual method's ray */
    } else if (outcome != PROGRAM_OPTIMAL || is_contained) {
        solver->shortfall = is_contained ? "its duals were not accurate enough" : "GLPK failed";
    } else {
        widen(solver);
        extend(solver, NULL);
        solver->stage = WIDEN;
    }
}

static void publish(struct solver *solver)
{
    const struct ground *ground = &solver->window.ground;
    const int64_t lower = provable(solver->best->bound);
    if (lower > 0 && lower != UNBOUNDED && (lower > solver->published || solver->stage == SOLVED))
        offer_guide(solver->subproblem, count_guide(ground, solver->best, &no_assumptions));
    if (lower <= solver->published)
        return;
    solver->published = lower;
    struct cut *cut = count_round(ground, solver->best, &no_assumptions, lower);
    if (cut)
        offer_bound(solver->subproblem, lower, count_proof(ground, cut));
    else
        solver->shortfall = "its duals could not be rounded";
    cut_release(cut);
}

static bool is_tie(const struct basis *duals, int64_t lower)
{
    return fabs(duals->bound - (double)lower) < OVERDRAWN;
}

/* While a bound stands that is a whole number, looks for its optimal face. */
static enum progress centre(struct solver *solver)
{
    if (solver->subproblem->lower > solver->published)
        return FINISHED;
    if (solver->stage == SOLVED) {
        extend(solver, NULL);
        for (uint32_t j = 0; j < solver->offered; j++)
            add_column(solver, j, SLIVER, 1 - DISCOUNT);
        solver->stage = CENTRE;
    }
    const enum program_outcome outcome =
        program_solve(solver->program, PROGRAM_PRIMAL, &solver->effort);
    if (outcome != PROGRAM_OPTIMAL)
        return outcome == PROGRAM_STOPPED ? GOING : FINISHED;
    const struct ground *ground = &solver->window.ground;
    struct basis *duals = window_duals(&solver->window, program_duals(solver->program));
    duals->bound = count_bound(ground, duals, &no_assumptions);
    if (is_tie(duals, solver->published)) {
        struct guide *guide = count_guide(ground, duals, &no_assumptions);
        guide->has_face = face_fits(guide);
        offer_guide(solver->subproblem, guide);
    }
    free(duals);
    return FINISHED;
}

static enum progress raise_bound(struct solver *solver, struct turn *turn)
{
    while (solver->stage < SOLVED && !solver->shortfall && !proves_enough(solver) &&
           !effort_spent(&solver->effort))
        (solver->stage == SURVEY ? survey : optimise)(solver);
    publish(solver);
    const bool is_done = solver->stage == SOLVED || proves_enough(solver);
    turn->report[0] = '\0';
    if (solver->shortfall || !is_done)
        turn_report(turn, "the linear programme was not solved to the end, because %s",
                    solver->shortfall ? solver->shortfall : "time ran out");
    if (solver->shortfall || !is_done)
        return solver->shortfall ? FINISHED : GOING;
    turn->rest = STALLED_TICKS;
    const bool is_alone = solver->subproblem->request.question.argument != BY_ANY;
    return !is_alone && solver->stage == SOLVED && is_tie(solver->best, solver->published)
               ? GOING
               : FINISHED;
}

static enum progress step(struct turn *turn)
{
    struct solver *solver = turn->state;
    if (turn->is_first) {
        solver->subproblem = turn->subproblem;
        solver->program = program_new();
        solver->best = allocate(1, basis_bytes(0));
        window_init(&solver->window, &turn->subproblem->task, turn->effort->memory / 4);
    }
    /* GLPK sets up again at each turn, so a short one would be wasted. */
    struct meter meter = {.limit = turn->ticks + RELAXATION_TICKS};
    solver->effort = *turn->effort;
    solver->effort.memory /= 2;
    solver->effort.meter = &meter;
    const enum progress progress =
        solver->stage < SOLVED ? raise_bound(solver, turn) : centre(solver);
    program_park(solver->program);
    effort_charge(turn->effort, meter.ticks);
    return progress;
}

static void clear(void *state)
{
    struct solver *solver = state;
    free(solver->best);
    free(solver->is_column);
    free(solver->jump_of);
    program_free(solver->program);
    window_clear(&solver->window);
}

const struct method relaxation_method = {step, sizeof(struct solver), .clear = clear};
