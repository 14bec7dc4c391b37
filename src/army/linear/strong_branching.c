#include "army/linear/strong_branching.h"

#include "army/linear/rounding.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>

static const double WHOLE = 1e-5;   /* the distance from a whole number that counts as none */
static const double DRIFT = 1e-4;   /* the share by which weights may fall short of their bound */
static const double UNTRIED = 1e6;  /* puts new jumps first, the heaviest of them foremost */
static const double NODE_REACH = 2; /* times as far as its strong branches */
static const double LEAST_RISE = 1e-3; /* so that a case that does not rise hides no other */
static const double DIVE_RISE = 0.5;   /* for which a dive rounds up without trying down */

enum {
    MOST_MISSES = 4,           /* strong branches in a row that are no better than the best */
    USUAL_STRONG_BRANCHES = 8, /* unless none has raised either case */
    REMEMBERED_STRONG_BRANCHES = 8,
};

struct assumption split_case(struct split split, enum side side)
{
    return (struct assumption){split.jump, side == AT_MOST
                                               ? (struct range){0, split.times}
                                               : (struct range){split.times + 1, UNBOUNDED}};
}

void pseudocosts_add(struct pseudocosts *pseudocosts, const struct strong_branch *strong_branch)
{
    for (; pseudocosts->size <= strong_branch->jump; pseudocosts->size++) {
        pseudocosts->records = grow(pseudocosts->records, pseudocosts->size, sizeof(struct record));
        pseudocosts->records[pseudocosts->size] = (struct record){0};
    }
    struct record *record = &pseudocosts->records[strong_branch->jump];
    record->strong_branches++;
    for (enum side side = 0; side < SIDES; side++)
        record->rise[side] += (strong_branch->rise[side] - record->rise[side]) /
                              fmin(record->strong_branches, REMEMBERED_STRONG_BRANCHES);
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

static double cutoff(const struct node_work *node_work)
{
    return count_cutoff(node_work->enough);
}

static enum simplex_outcome solve(struct simplex *simplex, struct node_work *node_work,
                                  double limit, int64_t allowance)
{
    return simplex_solve(simplex, limit, allowance, node_work->effort, &node_work->work);
}

/* Takes the optimum of a simplex as the solution, if it is one. */
static bool take_solution(struct node_work *node_work, const struct simplex *simplex)
{
    size_t count;
    struct jump_value *values = simplex_values(simplex, &count);
    for (size_t i = 0; i < count; i++)
        if (!is_whole(values[i].times)) {
            free(values);
            return false;
        }
    free(node_work->solution);
    node_work->solution = values;
    node_work->solution_size = count;
    node_work->enough = count_provable(simplex_bound(simplex));
    return true;
}

static double merit(double one, double other)
{
    return (fmax(one, 0) + LEAST_RISE) * (fmax(other, 0) + LEAST_RISE);
}

static double promise(const void *context, struct jump_value value)
{
    const struct pseudocosts *pseudocosts = context;
    double part = fraction(value.times);
    if (value.jump >= pseudocosts->size || pseudocosts->records[value.jump].strong_branches == 0)
        return UNTRIED * value.weight * part * (1 - part);
    const double *rise = pseudocosts->records[value.jump].rise;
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

static enum simplex_outcome probe(struct brancher *brancher, struct node_work *node_work,
                                  struct assumption assumption)
{
    simplex_copy(brancher->probe, brancher->node);
    simplex_assume(brancher->probe, assumption);
    enum simplex_outcome outcome = solve(brancher->probe, node_work, cutoff(node_work), INT64_MAX);
    if (outcome == SIMPLEX_OPTIMAL)
        take_solution(node_work, brancher->probe);
    return outcome;
}

/* Solves both cases of a split, and keeps it if its merit is the best so far. */
static bool try_split(struct brancher *brancher, struct node_work *node_work,
                      struct jump_value value, double *best)
{
    struct split split = split_at(value);
    struct strong_branch *strong_branch =
        &node_work->strong_branches[node_work->strong_branch_count++];
    double rise[SIDES], part = fraction(value.times), bound = simplex_bound(brancher->node);
    struct basis *cases[SIDES];
    size_t closed = 0;
    strong_branch->jump = value.jump;
    for (enum side side = 0; side < SIDES; side++) {
        closed += probe(brancher, node_work, split_case(split, side)) == SIMPLEX_CUT_OFF;
        cases[side] = simplex_basis(brancher->probe);
        rise[side] = fmin(cases[side]->bound, cutoff(node_work)) - bound;
        strong_branch->rise[side] = rise[side] / (side == AT_MOST ? part : 1 - part);
    }
    double score = closed == SIDES ? INFINITY : merit(rise[AT_MOST], rise[AT_LEAST]);
    bool is_best = score > *best;
    if (is_best) {
        *best = score;
        node_work->split = split;
    }
    for (enum side side = 0; side < SIDES; side++) {
        free(is_best ? node_work->cases[side] : cases[side]);
        if (is_best)
            node_work->cases[side] = cases[side];
    }
    return is_best;
}

static void choose_split(struct brancher *brancher, struct node_work *node_work,
                         const struct pseudocosts *pseudocosts)
{
    size_t count, misses = 0;
    struct option *options = list_options(brancher->node, promise, pseudocosts, &count);
    double best = 0;
    for (size_t i = 0; i < count && i < MOST_STRONG_BRANCHES && !isinf(best); i++) {
        bool has_risen = best >= merit(LEAST_RISE, 0);
        if (has_risen && (i >= USUAL_STRONG_BRANCHES || misses >= MOST_MISSES))
            break;
        misses = try_split(brancher, node_work, options[i].value, &best) ? 0 : misses + 1;
        if (effort_spent(node_work->effort))
            break;
    }
    free(options);
}

/* Rounds one jump after another, from the target outward, always to the cheaper side. */
static void dive(struct brancher *brancher, struct node_work *node_work)
{
    while (!take_solution(node_work, brancher->node) && !effort_spent(node_work->effort)) {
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
        double up = probe(brancher, node_work, split_case(split, AT_LEAST)) == SIMPLEX_OPTIMAL
                        ? simplex_bound(brancher->probe)
                        : INFINITY;
        if (up > simplex_bound(brancher->node) + DIVE_RISE) {
            simplex_assume(brancher->node, split_case(split, AT_MOST));
            if (solve(brancher->node, node_work, fmin(up, cutoff(node_work)), INT64_MAX) ==
                SIMPLEX_OPTIMAL)
                continue;
        }
        if (up > cutoff(node_work))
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

static bool solve_node(struct brancher *brancher, struct node_work *node_work,
                       const struct basis *start)
{
    simplex_load(brancher->node, &node_work->assumptions, start);
    node_work->outcome =
        solve(brancher->node, node_work, NODE_REACH * cutoff(node_work), node_work->allowance);
    free(node_work->basis);
    node_work->basis = simplex_basis(brancher->node);
    return confirm(brancher, node_work->basis, &node_work->assumptions);
}

void brancher_expand(struct brancher *brancher, struct node_work *node_work,
                     const struct pseudocosts *pseudocosts)
{
    if (!solve_node(brancher, node_work, node_work->start) && node_work->start)
        solve_node(brancher, node_work, NULL);
    if (node_work->outcome == SIMPLEX_OPTIMAL && !take_solution(node_work, brancher->node) &&
        count_provable(node_work->basis->bound) <= node_work->level)
        choose_split(brancher, node_work, pseudocosts);
    for (enum side side = 0; side < SIDES && node_work->cases[side]; side++) {
        struct assumptions narrowed = {0};
        assumptions_copy(&narrowed, &node_work->assumptions);
        assumptions_add(&narrowed, split_case(node_work->split, side));
        confirm(brancher, node_work->cases[side], &narrowed);
        free(narrowed.list);
    }
    if (node_work->dive_below && node_work->cases[AT_MOST] && !node_work->solution) {
        int64_t before = node_work->work;
        node_work->enough = node_work->dive_below;
        dive(brancher, node_work);
        node_work->dive_work = node_work->work - before;
    }
}
