/* Weights with tails on seeded armies: against plays, and against weighing cell by cell. */
#include "army/methods.h"
#include "base/random.h"
#include "base/text.h"
#include "proof/leaves.h"
#include "solve/solve.h"
#include "tests/support/reading.h"
#include "tests/support/solo.h"
#include "tests/support/tap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ARMIES = 60, TICKS = 1 << 20, SIGHT = 40, HIGHEST_ROW = 6, PLAYED = 6, TRIES = 2000 };

static const double PHI = 1.6180339887498949, NOISE = 1e-6;

static const char *const shapes[] = {
    "soldiers -1 <= row <= 0 and -1 <= column <= 1", /* the finite ones come first */
    "soldiers rhombus 5 and row <= 0",
    "soldiers strip 1",
    "soldiers strip 3",
    "ground 0 <= column <= 2",
    "ground -2 <= row - column <= 2",
    "soldiers 0 <= row <= 0",
    "soldiers -1 <= row <= 0",
    "soldiers quadrant",
    "soldiers cone or strip 3",
};
enum { FINITE_SHAPES = 2, SHAPES = sizeof shapes / sizeof *shapes };

/* With no targets yet. */
static void random_army(struct problem *problem, struct random *random, uint32_t shape_count)
{
    const char *jumps = lattice_names[random_below(random, LATTICE_COUNT)];
    char *text = text_format("army\njumps %s\n%s\ntarget 1,0\n", jumps,
                             shapes[random_below(random, shape_count)]);
    if (!problem_parse(problem, text, strlen(text), &(struct problem_options){0},
                       &(struct fault){0}))
        exit(EXIT_FAILURE);
    free(text);
    set_clear(&problem->army.targets);
    set_init(&problem->army.targets, 2);
}

/* Makes jumps that do not go down, at random, and aims at the one or two highest pegs. */
static void aim_at_play(struct army *army, struct random *random)
{
    enum { SIDE = 2 * PLAYED + 1 };
    bool pegs[SIDE][SIDE];
    for (int64_t i = 0; i < (int64_t)SIDE * SIDE; i++)
        pegs[i / SIDE][i % SIDE] =
            army_has_soldier(army, (int64_t[]){i / SIDE - PLAYED, i % SIDE - PLAYED});
    for (int i = 0; i < TRIES; i++) {
        int64_t to[2], jump[6];
        for (size_t axis = 0; axis < 2; axis++)
            to[axis] = (int64_t)random_below(random, SIDE - 4) + 2 - PLAYED;
        if (!army_jump_onto(army, to, random_below(random, (uint32_t)army->steps.count), jump) ||
            jump[0] > to[0])
            continue;
        bool *at[3];
        for (size_t k = 0; k < 3; k++)
            at[k] = &pegs[jump[2 * k] + PLAYED][jump[2 * k + 1] + PLAYED];
        if (*at[0] && *at[1] && !*at[2])
            *at[2] = !(*at[0] = *at[1] = false);
    }
    const size_t wanted = 1 + random_below(random, 3);
    for (int64_t i = (int64_t)SIDE * SIDE; i-- > 0 && army->targets.count < wanted;)
        if (pegs[i / SIDE][i % SIDE])
            set_add(&army->targets, (int64_t[]){i / SIDE - PLAYED, i % SIDE - PLAYED});
}

static void aim_anywhere(struct army *army, struct random *random)
{
    const int64_t row = 2 + random_below(random, HIGHEST_ROW - 1);
    for (int64_t column = 0; army->targets.count == 0 || random_below(random, 3) == 0; column++)
        if (region_has(&army->ground, (int64_t[]){row, column}))
            set_add(&army->targets, (int64_t[]){row, column});
}

static double naive_weight(const struct tails *tails, const int64_t *cell)
{
    int64_t nearest[2];
    double factor = 1;
    for (size_t axis = 0; axis < 2; axis++) {
        const struct range side = tails->sides[axis];
        nearest[axis] =
            (int64_t)fmin(fmax((double)cell[axis], (double)side.low), (double)side.high);
        if (tails->falls[axis] != LEVEL)
            factor *= pow(1 - pow(PHI, (double)-tails->falls[axis]),
                          (double)labs(cell[axis] - nearest[axis]));
    }
    const struct zphi *value = weights_at(&tails->table, nearest);
    return factor * (mpz_get_d(value->whole) + PHI * mpz_get_d(value->phi));
}

/* Whether no jump in sight gains, and the soldiers in sight are no heavier than the targets. */
static bool holds_in_sight(const struct proof *leaf, const struct problem *problem)
{
    const struct army *army = &problem->army;
    struct tails tails;
    leaf_tails(leaf, problem, &tails);
    double soldiers = 0, targets = 0;
    bool gains = false;
    int64_t cell[] = {-SIGHT, -SIGHT}, jump[6];
    do {
        const double weight = naive_weight(&tails, cell);
        soldiers += army_has_soldier(army, cell) ? weight : 0;
        targets += set_has(&army->targets, cell) ? weight : 0;
        for (size_t step = 0; step < army->steps.count; step++)
            gains |=
                army_jump_onto(army, cell, step, jump) &&
                weight * (1 - NOISE) > naive_weight(&tails, jump) + naive_weight(&tails, jump + 2);
    } while (lattice_next(cell, 2, SIGHT));
    tails_clear(&tails);
    return !gains && targets > 0 && soldiers * (1 - NOISE) < targets;
}

/* How many of the armies the method refutes. Counts those that it does wrongly. */
static int count_refuted(void (*aim)(struct army *, struct random *), int *wrong)
{
    struct random random = {1};
    int refuted = 0;
    for (int i = 0; i < ARMIES; i++) {
        struct problem problem;
        random_army(&problem, &random, SHAPES);
        aim(&problem.army, &random);
        struct solo solo;
        solo_init(&solo, &tails_method, &problem, MEASURE_JUMPS, &ample);
        solo_run(&solo, TICKS, &ample);
        if (solo.subproblem.lower == UNBOUNDED) {
            refuted++;
            *wrong +=
                !solo_is_sound(&solo) || !holds_in_sight(solo.subproblem.refutation, &problem);
        }
        solo_clear(&solo);
        problem_clear(&problem);
    }
    return refuted;
}

static void test_finite_armies(void)
{
    struct random random = {2};
    int open = 0, counted = 0;
    for (int i = 0; i < ARMIES; i++) {
        struct problem problem;
        random_army(&problem, &random, FINITE_SHAPES);
        aim_anywhere(&problem.army, &random);
        const struct question question = {.measure = i % 2 ? MEASURE_JUMPS : MEASURE_NONE};
        struct answer answer = {0};
        solve(&answer, &problem, &question, &ample);
        open += !answer_settles(&answer, &question) || answer.notes;
        counted += answer.text && strstr(answer.text, "\ntails ");
        answer_clear(&answer);
        problem_clear(&problem);
    }
    tap_ok(open == 0 && counted > 0, "finite armies on endless ground are settled, %d by counting",
           counted);
}

int main(void)
{
    int wrong = 0;
    tap_ok(count_refuted(aim_at_play, &wrong) == 0, "no tails refute the targets of a play");
    const int refuted = count_refuted(aim_anywhere, &wrong);
    tap_ok(wrong == 0 && refuted > ARMIES / 3, "the weights for %d other armies hold cell by cell",
           refuted);
    test_finite_armies();
    return tap_done();
}
