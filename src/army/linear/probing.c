#include "army/linear/probing.h"

#include "kernel/memory.h"

#include <stdlib.h>

static const double FORGETTING = 0.99;      /* of activity, at each refutation */
static const double WEIGHT_ACTIVITY = 1e-4; /* puts heavy jumps first among the blameless */
static const double NO_RISE = 0.01;
static const double FAILURE_RISE = 0.5; /* what a failing case counts for, past the cut-off */
static const double CLEARLY = 1.1;      /* better, for a split to displace a more promising one */
static const double TOLERANCE = 1e-4;   /* by which a witness may miss an assumption */

enum { VALUES_PER_WORK = 500 };

/* The splits that one node might make. */
struct ballot {
    const struct simplex *node;
    const struct assumptions *assumptions;
    size_t count;
    struct option *options;
    bool (*is_flat)[SIDES]; /* for each option: the case holds an optimum as good as the node's */
};

void prober_init(struct prober *prober, struct network *network, double cutoff, size_t memory,
                 const struct effort *effort)
{
    *prober = (struct prober){.network = network,
                              .effort = effort,
                              .cutoff = cutoff,
                              .probe = simplex_new(network, memory)};
}

void prober_clear(struct prober *prober)
{
    simplex_free(prober->probe);
    for (size_t i = 0; i < WITNESSES; i++)
        free(prober->witnesses[i].values);
    free(prober->activity);
}

void prober_bump(struct prober *prober, const struct assumptions *needs)
{
    for (size_t jump = 0; jump < prober->active_count; jump++)
        prober->activity[jump] *= FORGETTING;
    for (; prober->active_count < prober->network->jump_count; prober->active_count++) {
        prober->activity = grow(prober->activity, prober->active_count, sizeof *prober->activity);
        prober->activity[prober->active_count] = 0;
    }
    for (size_t i = 0; i < needs->count; i++)
        prober->activity[needs->list[i].jump]++;
}

static double promise(const void *context, struct jump_value value)
{
    const struct prober *prober = context;
    double activity = value.jump < prober->active_count ? prober->activity[value.jump] : 0;
    double part = fraction(value.times);
    return (activity + WEIGHT_ACTIVITY * (value.weight + 1)) * sqrt(part * (1 - part));
}

static bool holds(const double *times, struct assumption assumption)
{
    return times[assumption.jump] >= (double)assumption.times.low - TOLERANCE &&
           times[assumption.jump] <= (double)assumption.times.high + TOLERANCE;
}

/* Marks the cases that a witness shows to be flat. */
static void hear(struct prober *prober, const struct witness *witness, struct ballot *ballot)
{
    if (witness->bound > simplex_bound(ballot->node) + NO_RISE)
        return;
    double *times = allocate(prober->network->jump_count, sizeof *times);
    for (size_t i = 0; i < witness->count; i++)
        times[witness->values[i].jump] = witness->values[i].times;
    bool applies = true;
    for (size_t i = ballot->assumptions->count; applies && i-- > 0;)
        applies = holds(times, ballot->assumptions->list[i]);
    for (size_t i = 0; applies && i < ballot->count; i++)
        for (enum side side = 0; side < SIDES; side++)
            ballot->is_flat[i][side] |=
                holds(times, split_case(split_at(ballot->options[i].value), side));
    prober->work += 1 + (int64_t)witness->count / VALUES_PER_WORK;
    free(times);
}

static const struct witness *add_witness(struct prober *prober, const struct simplex *simplex)
{
    struct witness *witness = &prober->witnesses[prober->witness_count++ % WITNESSES];
    free(witness->values);
    witness->bound = simplex_bound(simplex);
    witness->values = simplex_values(simplex, &witness->count);
    return witness;
}

/* The bound of one case of an option. */
static double try_case(struct prober *prober, struct ballot *ballot, size_t option, enum side side)
{
    if (ballot->is_flat[option][side])
        return simplex_bound(ballot->node);
    simplex_copy(prober->probe, ballot->node);
    simplex_assume(prober->probe, split_case(split_at(ballot->options[option].value), side));
    if (simplex_solve(prober->probe, prober->cutoff, INT64_MAX, prober->effort, &prober->work) ==
        SIMPLEX_OPTIMAL)
        hear(prober, add_witness(prober, prober->probe), ballot);
    return simplex_bound(prober->probe);
}

static struct choice choose(struct prober *prober, struct ballot *ballot, bool is_eager)
{
    static const enum side order[SIDES] = {AT_LEAST, AT_MOST};
    struct choice choice = {split_at(ballot->options[0].value), AT_LEAST, false};
    double best = 0;
    for (size_t i = 0; i < ballot->count && !effort_spent(prober->effort); i++) {
        struct split split = split_at(ballot->options[i].value);
        double merit = 1;
        for (size_t k = 0; k < SIDES; k++) {
            double bound = try_case(prober, ballot, i, order[k]);
            if (is_eager && bound > prober->cutoff)
                return (struct choice){split, order[k], true};
            bound = fmin(bound, prober->cutoff + FAILURE_RISE);
            merit *= fmax(0, bound - simplex_bound(ballot->node)) + NO_RISE;
        }
        if (merit > CLEARLY * best) {
            best = merit;
            choice.split = split;
        }
    }
    return choice;
}

bool prober_choose(struct prober *prober, const struct simplex *node,
                   const struct assumptions *assumptions, bool is_eager, struct choice *choice)
{
    struct ballot ballot = {.node = node, .assumptions = assumptions};
    ballot.options = list_options(node, promise, prober, &ballot.count);
    ballot.is_flat = allocate(ballot.count + 1, sizeof *ballot.is_flat);
    for (size_t i = 0; i < WITNESSES && i < prober->witness_count; i++)
        hear(prober, &prober->witnesses[i], &ballot);
    add_witness(prober, node);
    bool is_fractional = ballot.count > 0;
    if (is_fractional)
        *choice = choose(prober, &ballot, is_eager);
    free(ballot.is_flat);
    free(ballot.options);
    return is_fractional;
}
