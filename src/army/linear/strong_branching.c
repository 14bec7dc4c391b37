#include "army/linear/strong_branching.h"

#include "army/linear/rounding.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

static const double WHOLE = 1e-5;   /* the distance from a whole number that counts as none */
static const double DRIFT = 1e-4;   /* the share by which weights may fall short of their bound */
static const double UNTRIED = 1e6;  /* puts new jumps first, the heaviest of them foremost */
static const double NODE_REACH = 2; /* times as far as its trials */
static const double LEAST_RISE = 1e-3; /* so that a case that does not rise hides no other */
static const double DIVE_RISE = 0.5;   /* for which a dive rounds up without trying down */

enum {
    MOST_MISSES = 4,  /* trials in a row that are no better than the best */
    USUAL_TRIALS = 8, /* unless none has raised either case */
    REMEMBERED_TRIALS = 8,
};

struct assumption split_case(struct split split, enum side side)
{
    return (struct assumption){split.jump, side == AT_MOST
                                               ? (struct range){0, split.times}
                                               : (struct range){split.times + 1, UNBOUNDED}};
}

void experience_add(struct experience *experience, const struct trial *trial)
{
    for (; experience->size <= trial->jump; experience->size++) {
        experience->records = grow(experience->records, experience->size, sizeof(struct record));
        experience->records[experience->size] = (struct record){0};
    }
    struct record *record = &experience->records[trial->jump];
    record->trials++;
    for (enum side side = 0; side < SIDES; side++)
        record->rise[side] +=
            (trial->rise[side] - record->rise[side]) / fmin(record->trials, REMEMBERED_TRIALS);
}

void brancher_init(struct brancher *brancher, struct network *network, size_t memory)
{
    brancher->network = network;
    brancher->node = simplex_new(network, memory / 2);
    brancher->probe = simplex_new(network, memory / 2);
}

void brancher_clear(struct brancher *brancher)
{
    simplex_free(brancher->node);
    simplex_free(brancher->probe);
}

static bool is_whole(double value)
{
    return fabs(value - round(value)) < WHOLE;
}

static double cutoff(const struct expansion *expansion)
{
    return count_cutoff(expansion->enough);
}

static enum simplex_outcome solve(struct simplex *simplex, struct expansion *expansion,
                                  double limit, int64_t allowance)
{
    return simplex_solve(simplex, limit, allowance, expansion->effort, &expansion->work);
}

/* Takes the optimum of a simplex as the solution, if it is one. */
static bool take_solution(struct expansion *expansion, const struct simplex *simplex)
{
    size_t count;
    struct jump_value *values = simplex_values(simplex, &count);
    for (size_t i = 0; i < count; i++)
        if (!is_whole(values[i].times)) {
            free(values);
            return false;
        }
    free(expansion->solution);
    expansion->solution = values;
    expansion->solution_size = count;
    expansion->enough = count_provable(simplex_bound(simplex));
    return true;
}

static double merit(double one, double other)
{
    return (fmax(one, 0) + LEAST_RISE) * (fmax(other, 0) + LEAST_RISE);
}

static double promise(const void *context, struct jump_value value)
{
    const struct experience *experience = context;
    double part = fraction(value.times);
    if (value.jump >= experience->size || experience->records[value.jump].trials == 0)
        return UNTRIED * value.weight * part * (1 - part);
    const double *rise = experience->records[value.jump].rise;
    return merit(rise[AT_MOST] * part, rise[AT_LEAST] * (1 - part));
}

static int by_promise(const void *first, const void *second)
{
    const struct option *x = first, *y = second;
    if (x->promise != y->promise)
        return x->promise > y->promise ? -1 : 1;
    return x->value.jump < y->value.jump ? -1 : 1;
}

struct option *list_options(const struct simplex *simplex, promise_of *judge, const void *context,
                            size_t *count)
{
    size_t value_count;
    struct jump_value *values = simplex_values(simplex, &value_count);
    struct option *options = allocate(value_count + 1, sizeof *options);
    *count = 0;
    for (size_t i = 0; i < value_count; i++)
        if (!is_whole(values[i].times))
            options[(*count)++] = (struct option){values[i], judge(context, values[i])};
    free(values);
    qsort(options, *count, sizeof *options, by_promise);
    return options;
}

static enum simplex_outcome probe(struct brancher *brancher, struct expansion *expansion,
                                  struct assumption assumption)
{
    simplex_copy(brancher->probe, brancher->node);
    simplex_assume(brancher->probe, assumption);
    enum simplex_outcome outcome = solve(brancher->probe, expansion, cutoff(expansion), INT64_MAX);
    if (outcome == SIMPLEX_OPTIMAL)
        take_solution(expansion, brancher->probe);
    return outcome;
}

/* Solves both cases of a split, and keeps it if its merit is the best so far. */
static bool try_split(struct brancher *brancher, struct expansion *expansion,
                      struct jump_value value, double *best)
{
    struct split split = split_at(value);
    struct trial *trial = &expansion->trials[expansion->trial_count++];
    double rise[SIDES], part = fraction(value.times), bound = simplex_bound(brancher->node);
    struct basis *cases[SIDES];
    size_t closed = 0;
    trial->jump = value.jump;
    for (enum side side = 0; side < SIDES; side++) {
        closed += probe(brancher, expansion, split_case(split, side)) == SIMPLEX_CUT_OFF;
        cases[side] = simplex_basis(brancher->probe);
        rise[side] = fmin(cases[side]->bound, cutoff(expansion)) - bound;
        trial->rise[side] = rise[side] / (side == AT_MOST ? part : 1 - part);
    }
    double score = closed == SIDES ? INFINITY : merit(rise[AT_MOST], rise[AT_LEAST]);
    bool is_best = score > *best;
    if (is_best) {
        *best = score;
        expansion->split = split;
    }
    for (enum side side = 0; side < SIDES; side++) {
        free(is_best ? expansion->cases[side] : cases[side]);
        if (is_best)
            expansion->cases[side] = cases[side];
    }
    return is_best;
}

static void choose_split(struct brancher *brancher, struct expansion *expansion,
                         const struct experience *experience)
{
    size_t count, misses = 0;
    struct option *options = list_options(brancher->node, promise, experience, &count);
    double best = 0;
    for (size_t i = 0; i < count && i < MOST_TRIALS && !isinf(best); i++) {
        bool has_risen = best >= merit(LEAST_RISE, 0);
        if (has_risen && (i >= USUAL_TRIALS || misses >= MOST_MISSES))
            break;
        misses = try_split(brancher, expansion, options[i].value, &best) ? 0 : misses + 1;
        if (effort_spent(expansion->effort))
            break;
    }
    free(options);
}

/* Rounds one jump after another, from the target outward, always to the cheaper side. */
static void dive(struct brancher *brancher, struct expansion *expansion)
{
    while (!take_solution(expansion, brancher->node) && !effort_spent(expansion->effort)) {
        size_t count;
        struct jump_value *values = simplex_values(brancher->node, &count), next = {0};
        double best = -INFINITY;
        for (size_t i = 0; i < count; i++) {
            double score = values[i].weight * fraction(values[i].times);
            if (!is_whole(values[i].times) && score > best) {
                best = score;
                next = values[i];
            }
        }
        free(values);
        struct split split = split_at(next);
        double up = probe(brancher, expansion, split_case(split, AT_LEAST)) == SIMPLEX_OPTIMAL
                        ? simplex_bound(brancher->probe)
                        : INFINITY;
        if (up > simplex_bound(brancher->node) + DIVE_RISE) {
            simplex_assume(brancher->node, split_case(split, AT_MOST));
            if (solve(brancher->node, expansion, fmin(up, cutoff(expansion)), INT64_MAX) ==
                SIMPLEX_OPTIMAL)
                continue;
        }
        if (up > cutoff(expansion))
            return;
        *brancher =
            (struct brancher){brancher->network, .node = brancher->probe, .probe = brancher->node};
    }
}

/* Replaces a basis's bound by what its weights really give, and says whether that is as much. */
static bool confirm(const struct brancher *brancher, struct basis *basis,
                    const struct assumptions *assumptions)
{
    double claimed = basis->bound;
    basis->bound = count_bound(brancher->network, basis->entries, basis->size, assumptions);
    return basis->bound >= claimed * (1 - DRIFT);
}

static bool solve_node(struct brancher *brancher, struct expansion *expansion,
                       const struct basis *start)
{
    simplex_load(brancher->node, &expansion->assumptions, start);
    expansion->outcome =
        solve(brancher->node, expansion, NODE_REACH * cutoff(expansion), expansion->allowance);
    free(expansion->basis);
    expansion->basis = simplex_basis(brancher->node);
    return confirm(brancher, expansion->basis, &expansion->assumptions);
}

void brancher_expand(struct brancher *brancher, struct expansion *expansion,
                     const struct experience *experience)
{
    if (!solve_node(brancher, expansion, expansion->start) && expansion->start)
        solve_node(brancher, expansion, NULL);
    if (expansion->outcome == SIMPLEX_OPTIMAL && !take_solution(expansion, brancher->node) &&
        count_provable(expansion->basis->bound) <= expansion->level)
        choose_split(brancher, expansion, experience);
    for (enum side side = 0; side < SIDES && expansion->cases[side]; side++) {
        struct assumptions narrowed = {0};
        assumptions_copy(&narrowed, &expansion->assumptions);
        assumptions_add(&narrowed, split_case(expansion->split, side));
        confirm(brancher, expansion->cases[side], &narrowed);
        free(narrowed.list);
    }
    if (expansion->dive_below && expansion->cases[AT_MOST] && !expansion->solution) {
        int64_t before = expansion->work;
        expansion->enough = expansion->dive_below;
        dive(brancher, expansion);
        expansion->dive_work = expansion->work - before;
    }
}
