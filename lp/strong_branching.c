#include "lp/strong_branching.h"

#include "base/tuning.h"
#include "kernel/memory.h"

#include <stdlib.h>

static const double WHOLE = 1e-5;     /* the distance from a whole number that counts as none */
static const double TOLERANCE = 1e-4; /* by which a witness may miss an assumption */

/* Added to each rise, so that a case that does not rise hides no other. */
static const double LEAST_RISE = 1e-3, LEAST_PROBED_RISE = 1e-2;

static const double UNTRIED = 1e6;          /* puts jumps with no pseudocosts first */
static const double WEIGHT_ACTIVITY = 1e-4; /* puts heavy jumps first among the inactive */
static const double FAILURE_RISE = 0.5; /* what a probe that fails counts for, past the cut-off */

enum { REMEMBERED_TRIALS = 8 }; /* a pseudocost is the mean of about so many */
enum { VALUES_PER_TICK = 8 };

/* The trials at one node. */
struct trials {
    struct branching *branching;
    const struct solvers *solvers;
    const struct effort *effort;
    double best; /* the merit of the chosen split */
    size_t done, misses;
};

bool is_whole(double value)
{
    return fabs(value - round(value)) < WHOLE;
}

bool keep_if_whole(struct solution *best, struct solution solution)
{
    size_t i = 0;
    while (i < solution.count && is_whole(solution.values[i].times))
        i++;
    const bool is_better =
        i == solution.count && (!best->values || solution.objective < best->objective);
    free(is_better ? best->values : solution.values);
    if (is_better)
        *best = solution;
    return i == solution.count;
}

static struct record *record_of(struct history *history, uint32_t jump)
{
    for (; history->jump_count <= jump; history->jump_count++) {
        history->records = grow(history->records, history->jump_count, sizeof *history->records);
        history->records[history->jump_count] = (struct record){0};
    }
    return &history->records[jump];
}

void history_clear(struct history *history)
{
    for (size_t i = 0; i < WITNESSES; i++)
        free(history->witnesses[i].values);
    free(history->records);
}

void history_add_leaf(struct history *history, const struct assumptions *needs)
{
    for (size_t jump = 0; jump < history->jump_count; jump++)
        history->records[jump].activity *= ACTIVITY_DECAY;
    for (size_t i = 0; i < needs->count; i++)
        record_of(history, needs->list[i].jump)->activity++;
}

/* The product rule. */
static double merit(double one, double other, double least)
{
    return (fmax(one, 0) + least) * (fmax(other, 0) + least);
}

static double promise(const struct branching *branching, struct jump_value value)
{
    const struct history *history = branching->history;
    const struct record record =
        value.jump < history->jump_count ? history->records[value.jump] : (struct record){0};
    const double down = fraction(value.times), up = 1 - down;
    if (branching->rule != BY_PSEUDOCOSTS)
        return (record.activity + WEIGHT_ACTIVITY * (value.weight + 1)) * sqrt(down * up);
    if (record.trials == 0)
        return UNTRIED * value.weight * down * up;
    return merit(record.pseudocosts[AT_MOST] * down, record.pseudocosts[AT_LEAST] * up, LEAST_RISE);
}

static int by_promise(const void *first, const void *second)
{
    const struct candidate_split *x = first, *y = second;
    if (x->promise != y->promise)
        return x->promise > y->promise ? -1 : 1;
    return x->value.jump < y->value.jump ? -1 : 1;
}

static void list_candidates(struct branching *branching, const struct solution *optimum)
{
    branching->bound = optimum->objective;
    branching->candidates = allocate(optimum->count + 1, sizeof *branching->candidates);
    for (const struct jump_value *value = optimum->values; value < optimum->values + optimum->count;
         value++)
        if (!is_whole(value->times))
            branching->candidates[branching->count++] =
                (struct candidate_split){*value, promise(branching, *value), .bounds = {NAN, NAN}};
    qsort(branching->candidates, branching->count, sizeof *branching->candidates, by_promise);
}

/* Chooses a split one of whose cases a cut in the pool refutes, if there is one. */
static bool choose_from_pool(struct branching *branching, const struct effort *effort)
{
    const size_t count = SIDES * branching->count;
    struct assumption *cases = allocate(count, sizeof *cases);
    for (size_t i = 0; i < count; i++)
        cases[i] = value_case(branching->candidates[i / SIDES].value, (enum side)(i % SIDES));
    size_t found;
    struct cut *cut =
        pool_find(branching->pool, branching->assumptions, cases, count, &found, effort);
    if (cut) {
        branching->chosen = &branching->candidates[found / SIDES];
        branching->chosen->bounds[found % SIDES] = INFINITY;
    }
    cut_release(cut);
    free(cases);
    return branching->chosen;
}

static bool holds(const struct history *history, struct assumption assumption)
{
    const double times =
        assumption.jump < history->jump_count ? history->records[assumption.jump].times : 0;
    return times >= (double)assumption.times.low - TOLERANCE &&
           times <= (double)assumption.times.high + TOLERANCE;
}

/* A case that holds a witness as good as the node's optimum does not rise, and need not be solved.
 */
static void hear(const struct trials *trials, const struct solution *witness)
{
    const struct branching *branching = trials->branching;
    struct history *history = branching->history;
    if (witness->objective > branching->bound + LEAST_PROBED_RISE)
        return;
    for (size_t i = 0; i < witness->count; i++)
        record_of(history, witness->values[i].jump)->times = witness->values[i].times;
    bool applies = true;
    for (size_t i = branching->assumptions->count; applies && i-- > 0;)
        applies = holds(history, branching->assumptions->list[i]);
    for (size_t i = 0; applies && i < branching->count; i++)
        for (enum side side = 0; side < SIDES; side++)
            if (holds(history, value_case(branching->candidates[i].value, side)))
                branching->candidates[i].bounds[side] = branching->bound;
    for (size_t i = 0; i < witness->count; i++)
        history->records[witness->values[i].jump].times = 0;
    effort_charge(trials->effort, witness->count / VALUES_PER_TICK);
}

/* Takes over an optimum of the node or of one of its cases. */
static void add_optimum(const struct trials *trials, struct solution optimum)
{
    struct history *history = trials->branching->history;
    if (trials->branching->rule != BY_PSEUDOCOSTS) {
        struct solution *witness = &history->witnesses[history->witness_count++ % WITNESSES];
        free(witness->values);
        *witness = optimum;
        witness->values = duplicate(optimum.values, optimum.count, sizeof *optimum.values);
        hear(trials, witness);
    }
    keep_if_whole(&trials->branching->whole, optimum);
}

static void solve_case(const struct trials *trials, struct candidate_split *candidate,
                       enum side side)
{
    if (!isnan(candidate->bounds[side]))
        return;
    void *probe = trials->solvers->probe;
    const struct solver_methods *solver = trials->branching->model->solver;
    solver->branch(probe, trials->solvers->node, value_case(candidate->value, side));
    const enum solver_outcome outcome =
        solver->solve(probe, trials->branching->cutoff, trials->effort);
    candidate->cases[side] = solver->basis(probe);
    candidate->bounds[side] = candidate->cases[side]->bound;
    if (outcome == SOLVER_OPTIMAL)
        add_optimum(trials, solver->solution(probe));
}

static bool fails(const struct branching *branching, const struct candidate_split *candidate,
                  enum side side)
{
    return candidate->bounds[side] > branching->cutoff;
}

static double rise(const struct branching *branching, const struct candidate_split *candidate,
                   enum side side)
{
    const double highest =
        branching->cutoff + (branching->rule == BY_PSEUDOCOSTS ? 0 : FAILURE_RISE);
    return fmin(candidate->bounds[side], highest) - branching->bound;
}

static double merit_of(const struct branching *branching, const struct candidate_split *candidate)
{
    const int failures =
        fails(branching, candidate, AT_MOST) + fails(branching, candidate, AT_LEAST);
    if (failures >= (branching->rule == BY_EAGER_PROBING ? 1 : SIDES))
        return INFINITY;
    return merit(rise(branching, candidate, AT_MOST), rise(branching, candidate, AT_LEAST),
                 branching->rule == BY_PSEUDOCOSTS ? LEAST_RISE : LEAST_PROBED_RISE);
}

/* Says whether the trials should go on. */
static bool try_split(struct trials *trials, struct candidate_split *candidate)
{
    struct branching *branching = trials->branching;
    solve_case(trials, candidate, AT_LEAST);
    if (branching->rule != BY_EAGER_PROBING || !fails(branching, candidate, AT_LEAST))
        solve_case(trials, candidate, AT_MOST);
    const bool is_probing = branching->rule != BY_PSEUDOCOSTS;
    const double score = merit_of(branching, candidate);
    trials->done++;
    trials->misses++;
    if (score > trials->best * (is_probing ? CLEARLY_BETTER : 1)) {
        trials->best = score;
        trials->misses = 0;
        branching->chosen = candidate;
    }
    const bool has_risen = trials->best >= merit(LEAST_RISE, 0, LEAST_RISE);
    const bool has_tried_enough =
        has_risen ? trials->done >= USUAL_TRIALS || trials->misses >= MOST_MISSES
                  : trials->done >= MOST_TRIALS;
    return !isinf(score) && (is_probing || !has_tried_enough) && !effort_spent(trials->effort);
}

void branching_choose(struct branching *branching, const struct solvers *solvers,
                      const struct effort *effort)
{
    const struct history *history = branching->history;
    struct solution optimum = branching->model->solver->solution(solvers->node);
    list_candidates(branching, &optimum);
    if (branching->rule == BY_EAGER_PROBING && choose_from_pool(branching, effort)) {
        free(optimum.values);
        return;
    }
    struct trials trials = {branching, solvers, effort, .best = 0};
    for (size_t i = 0; i < WITNESSES && i < history->witness_count; i++)
        hear(&trials, &history->witnesses[i]);
    add_optimum(&trials, optimum);
    for (size_t i = 0; i < branching->count && try_split(&trials, &branching->candidates[i]); i++)
        continue;
}

void branching_record(const struct branching *branching)
{
    for (size_t i = 0; i < branching->count; i++) {
        const struct candidate_split *candidate = &branching->candidates[i];
        if (!candidate->cases[AT_MOST] || !candidate->cases[AT_LEAST])
            continue;
        struct record *record = record_of(branching->history, candidate->value.jump);
        const double down = fraction(candidate->value.times);
        record->trials++;
        for (enum side side = 0; side < SIDES; side++) {
            const double cost =
                rise(branching, candidate, side) / (side == AT_MOST ? down : 1 - down);
            record->pseudocosts[side] +=
                (cost - record->pseudocosts[side]) / fmin(record->trials, REMEMBERED_TRIALS);
        }
    }
}

void branching_clear(struct branching *branching)
{
    for (size_t i = 0; i < branching->count; i++)
        for (enum side side = 0; side < SIDES; side++)
            free(branching->candidates[i].cases[side]);
    free(branching->candidates);
    free(branching->whole.values);
}
