/* A GLPK built without thread-local storage has one environment for all threads. The two functions
 * that are defined here take the place of GLPK's, to claim to be such a build and to watch. */
#include "kernel/parallel.h"
#include "lp/program.h"
#include "tests/support/tap.h"

#include <glpk.h>
#include <time.h>

enum { THREADS = 4, PROGRAMS = 16 };

static atomic_int inside, overlaps, left_behind, wrong;

const char *glp_config(const char *option)
{
    (void)option;
    return NULL;
}

/* Every solve calls this. */
void glp_mem_limit(int limit)
{
    (void)limit;
    overlaps += inside++ > 0;
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    inside--;
}

/* Minimises x with x >= 1, and again with x >= 2. */
static void solve_twice(void *context, size_t index, unsigned worker)
{
    (void)context, (void)index, (void)worker;
    const struct effort ample = {.deadline = INFINITY, .memory = 1 << 30};
    struct program *program = program_new();
    program_add_row(program, ANY_VALUE);
    program_add_column(program, NOT_NEGATIVE, 1, &(struct entry){0, 1}, 1);
    for (int least = 1; least <= 2; least++) {
        program_bound_row(program, 0, (struct interval){least, INFINITY});
        wrong += program_solve(program, PROGRAM_DUAL, &ample) != PROGRAM_OPTIMAL ||
                 program_objective(program) != least;
        left_behind += glp_free_env() == 0;
    }
    program_free(program);
}

int main(void)
{
    parallel_for(THREADS, PROGRAMS, solve_twice, NULL);
    tap_ok(overlaps == 0, "threads take turns");
    tap_ok(left_behind == 0, "and leave nothing in the environment");
    tap_ok(wrong == 0, "and get the right answers");
    return tap_done();
}
