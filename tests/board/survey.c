/* A survey alone, on boards that are small enough for the oracle. */
#include "board/survey/survey.h"

#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/solo.h"
#include "tests/support/tap.h"

#include <string.h>

enum { PROBLEMS = 80, MOST_HOLES = 19 };

static enum progress step(struct turn *turn)
{
    struct survey **survey = turn->state;
    const struct task *task = &turn->subproblem->task;
    if (turn->is_first) {
        *survey = survey_new(&task->problem->board, turn->effort);
        survey_take_up(*survey, task);
    }
    struct proof *refutation = NULL;
    const enum progress progress = survey_step(*survey, turn, &refutation);
    if (refutation)
        offer_bound(turn->subproblem, UNBOUNDED, refutation);
    return progress;
}

static void clear(void *state)
{
    survey_free(*(struct survey **)state);
}

static const struct method surveyor = {step, sizeof(struct survey *), clear, .is_parallel = true};

/* One vacancy, and as the goal a late position of the game, in which two holes may be swapped. */
static void pose(struct problem *problem, struct random *random)
{
    random_problem(problem, random, MOST_HOLES);
    const uint32_t holes = problem->board.hole_count;
    memset(problem->start, MARK_PEG, holes);
    problem->start[random_below(random, holes)] = MARK_EMPTY;
    struct naive naive;
    naive_solve(&naive, problem);
    const int64_t last = *set_key(&naive.positions, naive.positions.count - 1);
    naive_clear(&naive);
    for (uint32_t hole = 0; hole < holes; hole++)
        problem->goal[hole] = last >> hole & 1 ? MARK_PEG : MARK_EMPTY;
    char *one = &problem->goal[random_below(random, holes)],
         *other = &problem->goal[random_below(random, holes)];
    const char mark = *one;
    *one = *other;
    *other = mark;
    problem->most = ANY_NUMBER;
}

int main(void)
{
    struct random random = {7};
    int tried = 0, right = 0, refuted = 0, symmetric = 0;
    while (tried < PROBLEMS) {
        struct problem problem;
        struct naive truth;
        struct solo solo;
        struct effort effort = ample;
        effort.threads = 1 + random_below(&random, 2);
        pose(&problem, &random);
        naive_solve(&truth, &problem);
        solo_init(&solo, &surveyor, &problem, MEASURE_NONE, &effort);
        const struct subproblem *found = &solo.subproblem;
        const bool suits = !found->is_settled && survey_suits(&found->task);
        if (suits)
            solo_run(&solo, ANY_TICKS, &effort);
        const bool is_refuted = suits && found->lower == UNBOUNDED;
        refuted += is_refuted;
        symmetric += is_refuted && strstr(found->refutation->body, "map ");
        const bool is_right =
            found->is_settled && is_refuted != truth.solvable && solo_is_sound(&solo);
        tried += suits;
        if (solo_clear(&solo) && is_right)
            right += suits;
        else if (suits)
            note_problem(&problem);
        naive_clear(&truth);
        problem_clear(&problem);
    }
    tap_ok(right == tried, "%d of %d surveys agree with the oracle and the kernel", right, tried);
    tap_ok(refuted > tried / 10 && refuted < tried - tried / 10 && symmetric > 0,
           "%d of them refute, %d with symmetry", refuted, symmetric);
    return tap_done();
}
