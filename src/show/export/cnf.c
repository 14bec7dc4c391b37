/* Planning as satisfiability: one step for each jump, explanatory frame axioms, and a sequential
 * counter (Sinz) that allows one action a step. */
#include "show/export/export.h"

#include <inttypes.h>

/* A step's actions are the jumps and then idling. Its variables are the holes before it, the
 * actions, and for each action whether it or an earlier one is chosen. */
struct formula {
    FILE *out; /* NULL while the clauses are only counted */
    size_t clauses;
    const struct finite *finite;
    struct touching touching;
    int64_t holes, idle;
    int64_t steps, busy_steps; /* a solution cannot idle in the first `busy_steps` */
};

static int64_t peg(const struct formula *f, int64_t step, int64_t hole)
{
    return step * (f->holes + 2 * (f->idle + 1)) + hole + 1;
}

static int64_t action(const struct formula *f, int64_t step, int64_t number)
{
    return peg(f, step, f->holes + number);
}

static int64_t chosen(const struct formula *f, int64_t step, int64_t number)
{
    return action(f, step, f->idle + 1 + number);
}

/* As in the file, 0 ends a clause. */
static void put(struct formula *f, int64_t literal)
{
    f->clauses += literal == 0;
    if (f->out)
        fprintf(f->out, literal ? "%" PRId64 " " : "%" PRId64 "\n", literal);
}

static void holds(struct formula *f, int64_t literal)
{
    put(f, literal);
    put(f, 0);
}

static void implies(struct formula *f, int64_t cause, int64_t effect)
{
    put(f, -cause);
    holds(f, effect);
}

static void put_marks(struct formula *f, int64_t step, const char *marks)
{
    for (int64_t hole = 0; hole < f->holes; hole++)
        if (marks[hole] != MARK_FREE)
            holds(f, marks[hole] == MARK_PEG ? peg(f, step, hole) : -peg(f, step, hole));
}

static void put_one_action(struct formula *f, int64_t step)
{
    for (int64_t a = 0; a <= f->idle; a++)
        put(f, action(f, step, a));
    put(f, 0);
    for (int64_t a = 0; a < f->idle; a++) {
        implies(f, action(f, step, a), chosen(f, step, a));
        implies(f, chosen(f, step, a), chosen(f, step, a + 1));
        implies(f, chosen(f, step, a), -action(f, step, a + 1));
    }
    if (step < f->busy_steps)
        holds(f, -action(f, step, f->idle));
    else if (step + 1 < f->steps)
        implies(f, action(f, step, f->idle), action(f, step + 1, f->idle));
}

static void put_jumps(struct formula *f, int64_t step)
{
    for (int64_t j = 0; j < f->idle; j++) {
        const struct jump jump = f->finite->jumps[j];
        const int64_t line[3] = {jump.from, jump.over, jump.to}, before[3] = {1, 1, -1};
        for (size_t i = 0; i < 3; i++) {
            implies(f, action(f, step, j), before[i] * peg(f, step, line[i]));
            implies(f, action(f, step, j), -before[i] * peg(f, step + 1, line[i]));
        }
    }
}

/* A hole is filled, or emptied, only by a jump that does so. */
static void put_frame(struct formula *f, int64_t step, int64_t hole, bool filled)
{
    const int64_t sign = filled ? 1 : -1;
    put(f, sign * peg(f, step, hole));
    put(f, -sign * peg(f, step + 1, hole));
    for (size_t i = f->touching.first[hole]; i < f->touching.first[hole + 1]; i++) {
        const size_t j = f->touching.jumps[i];
        if ((f->finite->jumps[j].to == hole) == filled)
            put(f, action(f, step, (int64_t)j));
    }
    put(f, 0);
}

static void put_formula(struct formula *f)
{
    put_marks(f, 0, f->finite->start);
    for (int64_t step = 0; step < f->steps && f->clauses <= MAX_EXPORT_CLAUSES; step++) {
        put_one_action(f, step);
        put_jumps(f, step);
        for (int64_t hole = 0; hole < f->holes; hole++) {
            put_frame(f, step, hole, true);
            put_frame(f, step, hole, false);
        }
    }
    put_marks(f, f->steps, f->finite->goal);
    if (f->steps < f->busy_steps)
        put(f, 0);
}

/* Each jump takes one peg, so the goal's pegs bound the number of steps on both sides. */
static void choose_steps(struct formula *f, size_t most_steps)
{
    const struct finite *finite = f->finite;
    const int64_t pegs = (int64_t)finite_count(finite, finite->start, MARK_PEG);
    int64_t least = (int64_t)finite_count(finite, finite->goal, MARK_PEG);
    int64_t most = least + (int64_t)finite_count(finite, finite->goal, MARK_FREE);
    if (finite->most != ANY_NUMBER)
        least = most = finite->most;
    f->busy_steps = pegs - most;
    f->steps = pegs > least ? pegs - least : 0;
    if ((size_t)f->steps > most_steps)
        f->steps = (int64_t)most_steps;
}

static void print_legend(FILE *out, const struct formula *f)
{
    fprintf(out,
            "c There are %" PRId64 " steps, from 0. With N = %" PRId64
            " * step, variable N + H is a\n"
            "c peg on hole H before the step, and N + %" PRId64 " + J is making jump J in it.\n",
            f->steps, peg(f, 1, -1), f->holes);
    finite_print_legend(out, f->finite, "c");
    for (int64_t j = 0; j < f->idle; j++) {
        const struct jump jump = f->finite->jumps[j];
        fprintf(out, "c jump %" PRId64 " is from %" PRIu32 " over %" PRIu32 " to %" PRIu32 "\n",
                j + 1, jump.from + 1, jump.over + 1, jump.to + 1);
    }
}

bool export_cnf(FILE *out, const struct finite *finite, size_t most_steps, struct fault *fault)
{
    struct formula f = {.finite = finite,
                        .touching = finite_touching(finite),
                        .holes = (int64_t)finite->places.count,
                        .idle = (int64_t)finite->jump_count};
    choose_steps(&f, most_steps);
    put_formula(&f);
    const bool fits = f.clauses <= MAX_EXPORT_CLAUSES;
    if (fits) {
        print_legend(out, &f);
        fprintf(out, "p cnf %" PRId64 " %zu\n", peg(&f, f.steps, f.holes - 1), f.clauses);
        f.out = out;
        f.clauses = 0;
        put_formula(&f);
    }
    touching_clear(&f.touching);
    return fits || fail(fault, FAULT_MALFORMED,
                        "the formula has more than %d clauses; --steps makes it smaller",
                        MAX_EXPORT_CLAUSES);
}
