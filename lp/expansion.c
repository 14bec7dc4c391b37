#include "lp/expansion.h"

#include "base/tuning.h"

#include <stdlib.h>

enum { DEEPEST = MAX_NESTING / 2 }; /* the rest is left for what the proof is set into */

static const double DRIFT = 1e-4; /* the share by which weights may fall short of their bound */

void expansion_init(struct expansion *expansion, struct node *node, const struct model *model,
                    uint64_t root_ticks)
{
    *expansion = (struct expansion){node, .allowance = node->parent ? ANY_TICKS : root_ticks,
                                    .branching = {model, .assumptions = &expansion->assumptions}};
    node_assumptions(node, model, &expansion->assumptions);
}

/* Replaces a basis's bound by what its weights really give, and says whether that is as much. */
static bool confirm_bound(const struct model *model, struct basis *basis,
                          const struct assumptions *assumptions)
{
    const double claimed = basis->bound;
    if (model->bound)
        basis->bound = model->bound(model->context, basis, assumptions);
    return basis->bound >= claimed * (1 - DRIFT);
}

/* False if the solver's numbers have drifted, so that it should start again from further back. */
static bool solve_loaded(struct expansion *expansion, void *solver, const struct effort *effort)
{
    const struct model *model = expansion->branching.model;
    expansion->outcome = model->solver->solve(solver, expansion->cutoff, effort);
    free(expansion->basis);
    expansion->basis = model->solver->basis(solver);
    expansion->was_interrupted = effort_spent(effort);
    return confirm_bound(model, expansion->basis, &expansion->assumptions) ||
           expansion->was_interrupted;
}

static void solve_node(struct expansion *expansion, const struct solvers *solvers,
                       const struct effort *effort)
{
    const struct solver_methods *methods = expansion->branching.model->solver;
    const struct node *node = expansion->node, *parent = node->parent;
    if (parent && parent == solvers->at && parent->split.image_count == 0) {
        methods->branch(solvers->node, solvers->node,
                        split_case(parent->split.jump, parent->split.times, node_side(node)));
        if (solve_loaded(expansion, solvers->node, effort))
            return;
    }
    const struct basis *start = node->basis || !parent ? node->basis : parent->basis;
    methods->load(solvers->node, &expansion->assumptions, start);
    if (solve_loaded(expansion, solvers->node, effort) || !start)
        return;
    methods->load(solvers->node, &expansion->assumptions, NULL);
    solve_loaded(expansion, solvers->node, effort);
}

static struct jump_value heaviest_fraction(const struct solution *solution)
{
    struct jump_value heaviest = {0};
    double best = -INFINITY;
    for (size_t i = 0; i < solution->count; i++) {
        const struct jump_value value = solution->values[i];
        if (!is_whole(value.times) && value.weight * fraction(value.times) > best) {
            best = value.weight * fraction(value.times);
            heaviest = value;
        }
    }
    return heaviest;
}

/* The optimum of a case, or INFINITY. */
static double solve_case(const struct solver_methods *solver, void *child, void *parent,
                         struct assumption assumption, double cutoff, struct solution *best,
                         const struct effort *effort)
{
    solver->branch(child, parent, assumption);
    if (solver->solve(child, cutoff, effort) != SOLVER_OPTIMAL)
        return INFINITY;
    const struct solution optimum = solver->solution(child);
    keep_if_whole(best, optimum);
    return optimum.objective;
}

/* Looks for a solution in whole numbers below a node that is at its optimum. Rounds one jump after
 * another, from the targets outward, always to the cheaper side. */
static void dive(const struct solver_methods *solver, struct solvers solvers, double cutoff,
                 struct solution *best, const struct effort *effort)
{
    for (;;) {
        const struct solution optimum = solver->solution(solvers.node);
        const struct jump_value next = heaviest_fraction(&optimum);
        if (keep_if_whole(best, optimum))
            return;
        const double up = solve_case(solver, solvers.probe, solvers.node,
                                     value_case(next, AT_LEAST), cutoff, best, effort);
        if (up > optimum.objective + SMALL_RISE &&
            solve_case(solver, solvers.node, solvers.node, value_case(next, AT_MOST),
                       fmin(up, cutoff), best, effort) < INFINITY)
            continue;
        if (up == INFINITY)
            return;
        solvers = (struct solvers){.node = solvers.probe, .probe = solvers.node};
    }
}

void expand(struct expansion *expansion, struct solvers *solvers, const struct effort *effort)
{
    struct branching *branching = &expansion->branching;
    const struct solver_methods *methods = branching->model->solver;
    const uint64_t left = effort_ticks_left(effort);
    struct meter meter = {.limit = expansion->allowance < left ? expansion->allowance : left};
    struct effort own = *effort;
    own.meter = &meter;
    solve_node(expansion, solvers, &own);
    meter.limit = left;
    solvers->at = NULL;
    if (expansion->outcome == SOLVER_OPTIMAL &&
        !keep_if_whole(&branching->whole, methods->solution(solvers->node)) &&
        provable(expansion->basis->bound) <= expansion->level) {
        branching_choose(branching, solvers, &own);
        solvers->at = expansion->node;
    }
    if (expansion->dive_below && branching->chosen && !branching->whole.values) {
        const uint64_t before = meter.ticks;
        dive(methods, *solvers, cutoff_for(expansion->dive_below), &branching->whole, &own);
        expansion->dive_ticks = meter.ticks - before;
        solvers->at = NULL;
    }
    expansion->was_interrupted |= effort_spent(&own);
    effort_charge(effort, meter.ticks + 1);
}

static void split(struct expansion *expansion)
{
    const struct model *model = expansion->branching.model;
    struct candidate_split *chosen = expansion->branching.chosen;
    node_split(expansion->node, model, &expansion->assumptions, chosen->value);
    for (enum side side = 0; side < SIDES; side++) {
        struct node *child = expansion->node->cases[side];
        if (chosen->cases[side]) {
            node_assumptions(child, model, &expansion->assumptions);
            confirm_bound(model, chosen->cases[side], &expansion->assumptions);
            node_set_basis(child, chosen->cases[side]);
            chosen->cases[side] = NULL;
        } else if (chosen->bounds[side] == INFINITY) {
            child->level = expansion->level + 1; /* by a cut in the pool */
        }
    }
}

enum fate expansion_end(struct expansion *expansion)
{
    struct node *node = expansion->node;
    const bool is_unfinished =
        expansion->was_interrupted ||
        (expansion->outcome == SOLVER_STOPPED && expansion->basis->bound > node->bound);
    if (!node->basis || provable(expansion->basis->bound) >= provable(node->bound))
        node_set_basis(node, expansion->basis);
    else
        free(expansion->basis);
    enum fate fate = is_unfinished || node->level > expansion->level ? FATE_LEAF : FATE_STUCK;
    if (expansion->branching.chosen && !expansion->was_interrupted && node->depth < DEEPEST) {
        split(expansion);
        fate = FATE_SPLIT;
    }
    branching_clear(&expansion->branching);
    free(expansion->assumptions.list);
    return fate;
}
