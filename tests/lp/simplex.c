/* Our own simplex method against GLPK, on random networks. */
#include "lp/simplex.h"
#include "base/random.h"
#include "lp/program.h"
#include "tests/support/solo.h"
#include "tests/support/tap.h"

#include <stdlib.h>

enum { NETWORKS = 600, CELLS = 60, JUMPS_PER_CELL = 4, SPREAD = 14, MOST_SPLITS = 12 };

static const double TOLERANCE = 1e-3;

struct random_network {
    struct network network;
    struct cell cells[CELLS];
    struct jump jumps[CELLS * JUMPS_PER_CELL];
};

struct tally {
    size_t optimal, infeasible, wrong;
};

static bool is_open(struct network *network, uint32_t cell)
{
    return network->cells[cell].is_open;
}

/* Cell 0 is the target. Jumps mostly lead towards it, and the further cells hold pegs. */
static void make_network(struct random_network *made, struct random *random)
{
    const uint32_t first_peg = 16 + random_below(random, 32);
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        const uint32_t first = count;
        for (int i = 0; i < JUMPS_PER_CELL; i++) {
            const uint32_t over = cell + random_below(random, SPREAD) - 2;
            const uint32_t from = over + 1 + random_below(random, SPREAD);
            if (over < CELLS && from < CELLS && over != cell && from != cell)
                made->jumps[count++] = (struct jump){.from = from, .over = over, .to = cell};
        }
        made->cells[cell] = (struct cell){cell == 0 ? -1 : cell >= first_peg, first, count, true};
    }
    made->network = (struct network){made->cells, made->jumps, CELLS, count, is_open};
}

static double glpk_optimum(const struct network *network, const struct assumptions *assumptions)
{
    struct program *program = program_new();
    for (uint32_t cell = 0; cell < CELLS; cell++)
        program_add_row(program, (struct interval){-network->cells[cell].supply, INFINITY});
    for (uint32_t j = 0; j < network->jump_count; j++) {
        const struct jump jump = network->jumps[j];
        const struct range times = assumptions_on(assumptions, j);
        const struct entry entries[] = {{jump.to, 1}, {jump.from, -1}, {jump.over, -1}};
        const double high = times.high == UNBOUNDED ? INFINITY : (double)times.high;
        program_add_column(program, (struct interval){(double)times.low, high}, 1, entries, 3);
    }
    const double optimum = program_solve(program, PROGRAM_DUAL, &ample) == PROGRAM_OPTIMAL
                               ? program_objective(program)
                               : INFINITY;
    program_free(program);
    return optimum;
}

static bool is_feasible(const struct network *network, const struct solution *solution)
{
    double pegs[CELLS] = {0}, total = 0;
    for (size_t i = 0; i < solution->count; i++) {
        jump_apply(pegs, network->jumps[solution->values[i].jump], solution->values[i].times);
        total += solution->values[i].times;
    }
    for (uint32_t cell = 0; cell < CELLS; cell++)
        if (pegs[cell] + network->cells[cell].supply < -TOLERANCE)
            return false;
    return fabs(total - solution->objective) < TOLERANCE;
}

/* Solves, compares, and returns some jump with a fraction, or NO_JUMP. */
static struct jump_value compare(void *solver, const struct network *network,
                                 const struct assumptions *assumptions, struct tally *tally)
{
    const double expected = glpk_optimum(network, assumptions);
    const enum solver_outcome outcome = simplex_solver.solve(solver, 1e9, &ample);
    struct jump_value fractional = {.jump = NO_JUMP};
    if (outcome != SOLVER_OPTIMAL) {
        tally->infeasible++;
        tally->wrong += outcome != SOLVER_CUT_OFF || !isinf(expected);
        return fractional;
    }
    const struct solution solution = simplex_solver.solution(solver);
    tally->optimal++;
    tally->wrong +=
        fabs(solution.objective - expected) > TOLERANCE || !is_feasible(network, &solution);
    for (size_t i = 0; i < solution.count; i++)
        if (fabs(solution.values[i].times - round(solution.values[i].times)) > TOLERANCE)
            fractional = solution.values[i];
    free(solution.values);
    return fractional;
}

/* Goes down one random path, reaching each case in one of the three ways. */
static void descend(struct network *network, struct random *random, struct tally *tally)
{
    void *node = simplex_solver.create(network, ample.memory);
    void *other = simplex_solver.create(network, ample.memory);
    struct assumptions assumptions = {0};
    simplex_solver.load(node, &assumptions, NULL);
    for (int i = 0; i < MOST_SPLITS; i++) {
        const struct jump_value value = compare(node, network, &assumptions, tally);
        if (value.jump == NO_JUMP)
            break;
        struct assumption assumption =
            split_case(value.jump, (int64_t)value.times, (enum side)random_below(random, SIDES));
        const uint32_t any = random_below(random, network->jump_count);
        if (i % 4 == 1 && assumptions_on(&assumptions, any).high > 0)
            assumption = split_case(any, 0, AT_LEAST);
        assumptions_add(&assumptions, assumption);
        void *parent = node;
        const uint32_t way = random_below(random, 3);
        if (way > 0) {
            node = other;
            other = parent;
        }
        struct basis *basis = simplex_solver.basis(parent);
        if (way == 2)
            simplex_solver.load(node, &assumptions, basis);
        else
            simplex_solver.branch(node, parent, assumption);
        free(basis);
    }
    free(assumptions.list);
    simplex_solver.destroy(node);
    simplex_solver.destroy(other);
}

int main(void)
{
    struct random random = {1};
    struct tally tally = {0};
    for (int i = 0; i < NETWORKS; i++) {
        struct random_network made;
        make_network(&made, &random);
        descend(&made.network, &random, &tally);
    }
    tap_ok(tally.optimal > NETWORKS && tally.infeasible > NETWORKS / 10 && tally.wrong == 0,
           "it agrees with GLPK on %zu programmes with an optimum and %zu with none", tally.optimal,
           tally.infeasible);
    return tap_done();
}
