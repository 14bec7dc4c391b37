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
    int64_t holes, idle;
    int64_t steps, busy_steps; /* a solution cannot idle in the first `busy_steps` */
    int64_t variables;         /* so far; those of counters come after the last step's */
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

/* At most `most` of the holes with this mark have a peg or, with the sign -1, lack one. Each hole
 * has a variable for each count up to one more, which is true if the holes so far reach it. */
static void put_at_most(struct formula *f, int64_t step, const char *marks, char mark, int64_t sign,
                        int64_t most)
{
    for (int64_t hole = 0, before = 0; hole < f->holes && f->clauses <= MAX_EXPORT_CLAUSES;
         hole++) {
        if (marks[hole] != mark)
            continue;
        const int64_t here = f->variables + 1, counts = sign * peg(f, step, hole);
        f->variables += most + 1;
        implies(f, counts, here);
        for (int64_t n = 0; before && n <= most; n++)
            implies(f, before + n, here + n);
        for (int64_t n = 0; before && n < most; n++) {
            put(f, -counts);
            implies(f, before + n, here + n + 1);
        }
        holds(f, -(here + most));
        before = here;
    }
}

static void put_start(struct formula *f)
{
    const char *start = f->finite->start;
    if (!f->finite->problem->any_vacancy) {
        put_marks(f, 0, start);
        return;
    }
    for (int64_t hole = 0; hole < f->holes; hole++)
        if (start[hole] == MARK_PEG)
            put(f, -peg(f, 0, hole));
    put(f, 0);
    for (int64_t hole = 0; hole < f->holes; hole++)
        if (start[hole] == MARK_EMPTY)
            holds(f, -peg(f, 0, hole));
    put_at_most(f, 0, start, MARK_PEG, -1, 1);
}

static void put_goal(struct formula *f)
{
    const struct finite *finite = f->finite;
    put_marks(f, f->steps, finite->goal);
    for (size_t j = 0; finite->stuck && j < finite->board.jump_count; j++) {
        put(f, -peg(f, f->steps, finite->board.jumps[j].from));
        implies(f, peg(f, f->steps, finite->board.jumps[j].over),
                peg(f, f->steps, finite->board.jumps[j].to));
    }
    if (finite->problem->unjumps && finite->most != ANY_NUMBER && finite->most < f->holes)
        put_at_most(f, f->steps, finite->goal, MARK_FREE, 1, finite->most);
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
        const struct jump jump = f->finite->board.jumps[j];
        const int64_t line[3] = {jump.from, jump.over, jump.to};
        for (size_t i = 0; i < 3; i++) {
            const int64_t change = finite_change(f->finite, (size_t)j, (size_t)line[i]);
            implies(f, action(f, step, j), -change * peg(f, step, line[i]));
            implies(f, action(f, step, j), change * peg(f, step + 1, line[i]));
        }
    }
}

/* A hole is filled, or emptied, only by a jump that does so. */
static void put_frame(struct formula *f, int64_t step, int64_t hole, bool filled)
{
    const int64_t sign = filled ? 1 : -1;
    put(f, sign * peg(f, step, hole));
    put(f, -sign * peg(f, step + 1, hole));
    for (size_t i = f->finite->touches.first[hole]; i < f->finite->touches.first[hole + 1]; i++) {
        const size_t j = f->finite->touches.jumps[i];
        if (finite_change(f->finite, j, (size_t)hole) == sign)
            put(f, action(f, step, (int64_t)j));
    }
    put(f, 0);
}

static void put_formula(struct formula *f)
{
    f->variables = peg(f, f->steps, f->holes - 1);
    put_start(f);
    for (int64_t step = 0; step < f->steps && f->clauses <= MAX_EXPORT_CLAUSES; step++) {
        put_one_action(f, step);
        put_jumps(f, step);
        for (int64_t hole = 0; hole < f->holes; hole++) {
            put_frame(f, step, hole, true);
            put_frame(f, step, hole, false);
        }
    }
    put_goal(f);
    if (f->steps < f->busy_steps)
        put(f, 0);
}

/* Each jump takes one peg, so the goal's pegs bound the number of steps on both sides. With
 * unjumps, they bound it only from below. */
static void choose_steps(struct formula *f, size_t most_steps)
{
    const struct finite *finite = f->finite;
    const int64_t pegs = (int64_t)board_count(&finite->board, finite->start, MARK_PEG) -
                         finite->problem->any_vacancy;
    int64_t least = board_count(&finite->board, finite->goal, MARK_PEG);
    int64_t most = least + board_count(&finite->board, finite->goal, MARK_FREE);
    if (finite->most != ANY_NUMBER)
        least = most = finite->most;
    f->busy_steps = pegs - most;
    f->steps = pegs > least ? pegs - least : 0;
    if ((size_t)f->steps > most_steps || finite->problem->unjumps)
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
        const struct jump jump = f->finite->board.jumps[j];
        fprintf(out, "c jump %" PRId64 " is from %" PRIu32 " over %" PRIu32 " to %" PRIu32 "%s\n",
                j + 1, jump.from + 1, jump.over + 1, jump.to + 1,
                (size_t)j < f->finite->made_count ? "" : ", undone");
    }
}

bool export_cnf(FILE *out, const struct finite *finite, size_t most_steps, struct fault *fault)
{
    if (finite->problem->unjumps && most_steps == SIZE_MAX)
        return fail(fault, FAULT_MALFORMED,
                    "with unjumps a play may have any length, so a formula needs --steps N");
    struct formula f = {.finite = finite,

                        .holes = (int64_t)finite->places.count,
                        .idle = (int64_t)finite->board.jump_count};
    choose_steps(&f, most_steps);
    put_formula(&f);
    if (f.clauses > MAX_EXPORT_CLAUSES)
        return fail(fault, FAULT_MALFORMED,
                    "the formula has more than %d clauses; --steps makes it smaller",
                    MAX_EXPORT_CLAUSES);
    print_legend(out, &f);
    fprintf(out, "p cnf %" PRId64 " %zu\n", f.variables, f.clauses);
    f.out = out;
    f.clauses = 0;
    put_formula(&f);
    return true;
}
