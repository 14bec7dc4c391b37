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

static inline struct record *record_of(struct history *history, uint32_t jump)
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
        free(history->witnesses[i].optimum.values);
    free(history->records);
}

void history_add_leaf(struct history *history, const struct assumptions *needs)
{
    for (size_t jump = 0; jump < history->jump_count; jump++) {
        history->records[jump].activity *= ACTIVITY_DECAY;
        history->records[jump].passes *= ACTIVITY_DECAY;
    }
    for (size_t i = 0; i < needs->count; i++)
        record_of(history, needs->list[i].jump)->activity++;
}

/* The product rule. */
static double merit(double one, double other, double least)
{
    return (fmax(one, 0) + least) * (fmax(other, 0) + least);
}

static struct candidate_split rate(const struct branching *branching, struct jump_value value)
{
    const struct history *history = branching->history;
    const struct record record =
        value.jump < history->jump_count ? history->records[value.jump] : (struct record){0};
    const double down = fraction(value.times), up = 1 - down;
    double promise = UNTRIED * value.weight * down * up;
    if (branching->rule == BY_PROBING)
        promise = (record.activity + WEIGHT_ACTIVITY * (value.weight + 1)) * sqrt(down * up);
    else if (record.trials > 0)
        promise = merit(record.pseudocosts[AT_MOST] * down, record.pseudocosts[AT_LEAST] * up,
                        LEAST_RISE);
    return (struct candidate_split){value, promise, promise / (1 + PASS_DISCOUNT * record.passes),
                                    .bounds = {NAN, NAN}};
}

static int by_priority(const void *first, const void *second)
{
    const struct candidate_split *x = first, *y = second;
    if (x->priority != y->priority)
        return x->priority > y->priority ? -1 : 1;
    return x->value.jump < y->value.jump ? -1 : 1;
}

static void list_candidates(struct branching *branching, const struct solution *optimum)
{
    branching->bound = optimum->objective;
    branching->candidates = allocate(optimum->count + 1, sizeof *branching->candidates);
    for (const struct jump_value *value = optimum->values; value < optimum->values + optimum->count;
         value++)
        if (!is_whole(value->times))
            branching->candidates[branching->count++] = rate(branching, *value);
    qsort(branching->candidates, branching->count, sizeof *branching->candidates, by_priority);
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

static bool allows(struct range range, double times)
{
    return times >= (double)range.low - TOLERANCE && times <= (double)range.high + TOLERANCE;
}

static bool is_still_broken(const struct witness *witness, const struct assumptions *assumptions)
{
    return witness->place < assumptions->count &&
           assumptions->list[witness->place].jump == witness->breach.jump &&
           !allows(assumptions->list[witness->place].times, witness->breach.times);
}

/* A case that holds a witness as good as the node's optimum does not rise, and need not be solved.
 */
static void hear(const struct trials *trials, struct witness *witness)
{
    const struct branching *branching = trials->branching;
    const struct assumptions *assumptions = branching->assumptions;
    const struct solution *optimum = &witness->optimum;
    struct history *history = branching->history;
    if (optimum->objective > branching->bound + LEAST_PROBED_RISE ||
        is_still_broken(witness, assumptions))
        return;
    for (size_t i = 0; i < optimum->count; i++)
        record_of(history, optimum->values[i].jump)->times = optimum->values[i].times;
    for (witness->place = 0; witness->place < assumptions->count; witness->place++) {
        const struct assumption assumed = assumptions->list[witness->place];
        witness->breach =
            (struct jump_value){assumed.jump, .times = record_of(history, assumed.jump)->times};
        if (!allows(assumed.times, witness->breach.times))
            break;
    }
    for (size_t i = 0; witness->place == assumptions->count && i < branching->count; i++) {
        struct candidate_split *candidate = &branching->candidates[i];
        const double times = record_of(history, candidate->value.jump)->times;
        for (enum side side = 0; side < SIDES; side++)
            if (allows(value_case(candidate->value, side).times, times))
                candidate->bounds[side] = branching->bound;
    }
    for (size_t i = 0; i < optimum->count; i++)
        history->records[optimum->values[i].jump].times = 0;
    effort_charge(trials->effort, optimum->count / VALUES_PER_TICK);
}

/* Takes over an optimum of the node or of one of its cases. */
static void add_optimum(const struct trials *trials, struct solution optimum)
{
    struct history *history = trials->branching->history;
    if (trials->branching->rule == BY_PROBING) {
        struct witness *witness = &history->witnesses[history->witness_count++ % WITNESSES];
        free(witness->optimum.values);
        *witness = (struct witness){optimum, .place = SIZE_MAX};
        witness->optimum.values = duplicate(optimum.values, optimum.count, sizeof *optimum.values);
        hear(trials, witness);
    }
    keep_if_whole(&trials->branching->whole, optimum);
}

/* Says whether the case is past the cut-off. */
static bool solve_case(const struct trials *trials, struct candidate_split *candidate,
                       enum side side)
{
    if (!isnan(candidate->bounds[side]))
        return false;
    void *probe = trials->solvers->probe;
    const struct solver_methods *solver = trials->branching->model->solver;
    solver->branch(probe, trials->solvers->node, value_case(candidate->value, side));
    const enum solver_outcome outcome =
        solver->solve(probe, trials->branching->cutoff, trials->effort);
    candidate->cases[side] = solver->basis(probe);
    candidate->bounds[side] = candidate->cases[side]->bound;
    if (outcome == SOLVER_OPTIMAL)
        add_optimum(trials, solver->solution(probe));
    return candidate->bounds[side] > trials->branching->cutoff;
}

static double rise(const struct branching *branching, const struct candidate_split *candidate,
                   enum side side)
{
    return fmin(candidate->bounds[side], branching->cutoff) - branching->bound;
}

static double merit_of(const struct branching *branching, const struct candidate_split *candidate,
                       double least)
{
    return merit(rise(branching, candidate, AT_MOST), rise(branching, candidate, AT_LEAST), least);
}

/* Each of these tries a split, and says whether the trials should go on. */
static bool probe(struct trials *trials, struct candidate_split *candidate)
{
    struct branching *branching = trials->branching;
    if (solve_case(trials, candidate, AT_LEAST) || solve_case(trials, candidate, AT_MOST)) {
        branching->chosen = candidate;
        return false;
    }
    record_of(branching->history, candidate->value.jump)->passes++;
    const double score = merit_of(branching, candidate, LEAST_PROBED_RISE);
    const bool promises_more = branching->chosen && candidate->promise > branching->chosen->promise;
    if (score > trials->best * (promises_more ? 1 / CLEARLY_BETTER : CLEARLY_BETTER)) {
        trials->best = score;
        branching->chosen = candidate;
    }
    return true;
}

static bool compare(struct trials *trials, struct candidate_split *candidate)
{
    int failures = solve_case(trials, candidate, AT_LEAST);
    failures += solve_case(trials, candidate, AT_MOST);
    const double score =
        failures == SIDES ? INFINITY : merit_of(trials->branching, candidate, LEAST_RISE);
    trials->done++;
    trials->misses++;
    if (score > trials->best) {
        trials->best = score;
        trials->misses = 0;
        trials->branching->chosen = candidate;
    }
    if (trials->best < merit(LEAST_RISE, 0, LEAST_RISE))
        return trials->done < MOST_TRIALS;
    return failures < SIDES && trials->done < USUAL_TRIALS && trials->misses < MOST_MISSES;
}

void branching_choose(struct branching *branching, const struct solvers *solvers,
                      const struct effort *effort)
{
    struct history *history = branching->history;
    struct solution optimum = branching->model->solver->solution(solvers->node);
    list_candidates(branching, &optimum);
    if (branching->rule == BY_PROBING && choose_from_pool(branching, effort)) {
        free(optimum.values);
        return;
    }
    struct trials trials = {branching, solvers, effort, .best = 0};
    for (size_t i = 0; i < WITNESSES && i < history->witness_count; i++)
        hear(&trials, &history->witnesses[i]);
    add_optimum(&trials, optimum);
    for (size_t i = 0; i < branching->count && !effort_spent(effort); i++)
        if (!(branching->rule == BY_PROBING ? probe : compare)(&trials, &branching->candidates[i]))
            break;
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
