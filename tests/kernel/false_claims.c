/* No false claim is accepted. True proofs are put under other statements and then damaged; whatever
 * the kernel still accepts must be true of the problem that it read.
 * Usage: false_claims.test [CASES [SEED]] */
#include "base/text.h"
#include "kernel/memory.h"
#include "proof/write.h"
#include "solve/solve.h"
#include "tests/support/judge.h"
#include "tests/support/mutation.h"
#include "tests/support/random_problem.h"
#include "tests/support/reading.h"
#include "tests/support/tap.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_CASES = 10000, MOST_HOLES = 12, STATEMENTS = 8, MUTANTS = 6, CUT_ONE_IN = 16 };

struct tally {
    uint64_t false_cases, false_accepted, true_accepted, cuts, cuts_accepted;
};

struct trial {
    struct random random;
    struct tally tally;
};

/* Tries the proof under this statement: whole, and then with more and more damage. */
static void try_statement(struct trial *trial, const struct problem *problem, struct claim claim,
                          bool holds, const char *proof)
{
    char *damaged = text_format("%s", proof);
    for (int i = 0; i <= MUTANTS; i++) {
        struct text text;
        FILE *out = text_open(&text);
        fputs("pagoda-certificate 2\n", out);
        write_problem(out, problem);
        fprintf(out, "claim %s\n%s", claim_label(claim).text, damaged);
        text_close(&text);
        const bool accepted = is_accepted(text.bytes, text.size);
        if (accepted && !holds && trial->tally.false_accepted++ == 0)
            tap_note("accepted:\n%s", text.bytes);
        trial->tally.false_cases += !holds;
        trial->tally.true_accepted += accepted && holds;
        free(text.bytes);
        char *next = mutate_text(i % 3 ? damaged : proof, &trial->random);
        free(damaged);
        damaged = next;
    }
    free(damaged);
}

static void try_cuts(struct trial *trial, const struct answer *answer)
{
    if (random_below(&trial->random, CUT_ONE_IN) != 0 || answer->size > BUFSIZ)
        return;
    for (size_t size = 0; size + 1 < answer->size; size++, trial->tally.cuts++)
        trial->tally.cuts_accepted += is_accepted(answer->text, size);
}

static const char *proof_in(const struct answer *answer)
{
    return strchr(strstr(answer->text, "\nclaim ") + 1, '\n') + 1;
}

static struct claim nearby_claim(struct claim claim, bool army, struct random *random)
{
    switch (random_below(random, 6)) {
    case 0:
        claim.kind = (enum claim_kind)random_below(random, CLAIM_EXACTLY + 1);
        break;
    case 1:
        claim.measure = (enum measure)(1 + random_below(random, 3));
        break;
    case 2:
        claim.value++;
        break;
    case 3:
        claim.value -= claim.value > 0;
        break;
    default:
        break;
    }
    if (claim.kind < CLAIM_AT_LEAST)
        return (struct claim){.kind = claim.kind};
    if (army || claim.measure == MEASURE_NONE)
        claim.measure = MEASURE_JUMPS;
    return claim;
}

/* Another start, goal, game or set of directions, on the same holes. */
static void alter(struct problem *problem, struct random *random)
{
    struct board *board = &problem->board;
    const uint32_t hole = random_below(random, board->hole_count), what = random_below(random, 5);
    if (what == 0 && !problem->any_vacancy) {
        problem->start[hole] ^= MARK_PEG ^ MARK_EMPTY;
    } else if (what == 1 && problem->most != ANY_NUMBER) {
        problem->most++;
    } else if (what == 1 && !problem->stuck) {
        problem->goal[hole] = "x.?"[random_below(random, 3)];
    } else if (what == 2 && board->kind == BOARD_GRID) {
        struct grid grid = board->grid;
        const size_t cells = (size_t)grid.rows * grid.columns * grid.layers;
        char *picture = allocate(cells, 1);
        for (size_t cell = 0; cell < cells; cell++)
            picture[cell] = board->hole_at[cell] == NO_HOLE ? MARK_NONE : MARK_PEG;
        grid.lattice = (enum lattice)random_below(random, LATTICE_COUNT - (grid.layers > 1));
        board_clear(board);
        board_init_grid(board, grid, picture, &(struct fault){0});
        free(picture);
    } else if (what == 3 && !problem->stuck) {
        problem->unjumps ^= true;
    }
}

static void prove(struct answer *answer, const struct problem *problem, struct question question)
{
    const struct effort effort = {
        .deadline = seconds_now() + 600, .memory = generous.memory, .threads = 1};
    solve(answer, problem, &question, &effort);
}

static void try_board(struct trial *trial)
{
    static const struct {
        enum measure measure;
        enum argument argument;
    } questions[] = {
        {.measure = MEASURE_NONE, .argument = BY_ANY},
        {.measure = MEASURE_NONE, .argument = BY_PAGODA},
        {.measure = MEASURE_NONE, .argument = BY_PATTERN},
        {.measure = MEASURE_NONE, .argument = BY_EXHAUST},
        {.measure = MEASURE_NONE, .argument = BY_DIAGRAM},
        {.measure = MEASURE_JUMPS, .argument = BY_ANY},
        {.measure = MEASURE_MOVES, .argument = BY_ANY},
        {.measure = MEASURE_PEGS_LEFT, .argument = BY_ANY},
    };
    struct random *random = &trial->random;
    struct problem problem;
    struct answer answer = {0};
    const uint32_t asked = random_below(random, sizeof questions / sizeof *questions);
    const struct question question = {questions[asked].measure,
                                      .argument = questions[asked].argument};
    (random_below(random, 3) ? random_problem : random_variant)(&problem, random, MOST_HOLES);
    problem.unjumps &= question.measure != MEASURE_MOVES;
    prove(&answer, &problem, question);
    for (int i = 0; answer.text && i < STATEMENTS; i++) {
        struct naive truth;
        naive_solve(&truth, &problem);
        const struct claim claim = nearby_claim(answer.certificate->claim, false, random);
        try_statement(trial, &problem, claim, claim_holds_on_board(claim, &truth),
                      proof_in(&answer));
        naive_clear(&truth);
        alter(&problem, random);
    }
    if (answer.text)
        try_cuts(trial, &answer);
    answer_clear(&answer);
    problem_clear(&problem);
}

/* The least jumps to each row of the plane, from Bell, Hirschberg and Guerrero-García, "The minimum
 * size required of a solitaire army". The row after the last is out of reach. */
enum { ROWS = 9, QUICK_ROWS = 4 };
static const int64_t published[LATTICE_COUNT][ROWS] = {
    [LATTICE_ORTHOGONAL] = {1, 3, 7, 19},
    [LATTICE_DIAGONAL] = {1, 2, 4, 8, 18, 45},
    [LATTICE_BOTH] = {1, 2, 4, 7, 12, 22, 45, 122},
    [LATTICE_TRIANGULAR] = {1, 2, 4, 8, 16, 35, 144},
};

static int64_t load_army(struct problem *problem, uint32_t lattice, uint32_t row)
{
    const struct problem_options options = {.jumps = lattice_names[lattice],
                                            .row = (char[]){(char)('1' + row), 0}};
    problem_load(problem, "conway", &options, &(struct fault){0});
    return published[lattice][row] ? published[lattice][row] : NAIVE_NONE;
}

static void try_army(struct trial *trial)
{
    static const enum argument methods[] = {BY_ANY, BY_GREEDY, BY_LP};
    struct random *random = &trial->random;
    uint32_t lattice = random_below(random, LATTICE_COUNT),
             row = random_below(random, QUICK_ROWS + 1);
    while (row >= QUICK_ROWS && published[lattice][row])
        row++;
    struct problem problem;
    struct answer answer = {0};
    int64_t fewest = load_army(&problem, lattice, row);
    prove(&answer, &problem,
          (struct question){MEASURE_JUMPS, .argument = methods[random_below(random, 3)]});
    for (int i = 0; answer.text && i < STATEMENTS; i++) {
        const struct claim claim = nearby_claim(answer.certificate->claim, true, random);
        try_statement(trial, &problem, claim, claim_holds(claim, fewest), proof_in(&answer));
        problem_clear(&problem);
        const uint32_t nearer = row > 0 ? random_below(random, 2) : 0;
        fewest = load_army(&problem, nearer ? lattice : random_below(random, LATTICE_COUNT),
                           row - nearer);
    }
    if (answer.text)
        try_cuts(trial, &answer);
    answer_clear(&answer);
    problem_clear(&problem);
}

int main(int argc, char **argv)
{
    const uint64_t cases = argc > 1 ? strtoull(argv[1], NULL, 10) : DEFAULT_CASES;
    struct trial trial = {.random = {argc > 2 ? strtoull(argv[2], NULL, 10) : 1}};
    const struct tally *tally = &trial.tally;
    for (uint64_t round = 0; tally->false_cases < cases && round < cases; round++)
        (round % 8 ? try_board : try_army)(&trial);
    tap_ok(tally->false_cases >= cases && tally->false_accepted == 0,
           "none of %" PRIu64 " false claims is accepted", tally->false_cases);
    tap_ok(tally->true_accepted > cases / 20, "%" PRIu64 " true claims among them still are",
           tally->true_accepted);
    tap_ok(tally->cuts > 0 && tally->cuts_accepted == 0,
           "none of %" PRIu64 " cut certificates is accepted", tally->cuts);
    return tap_done();
}
