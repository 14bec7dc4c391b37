/* `solve` and the table against the naive oracle, on seeded random problems. */
#include "tests/support/judge.h"
#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/tap.h"

#include "board/engine/plays.h"
#include "solve/table.h"

#include <math.h>
#include <string.h>

enum { PROBLEMS = 2000, VARIANTS = 1000, CROWDS = 600, TWINS = 300, PER_METHOD = 150, TABLES = 25 };

static struct effort ample(unsigned threads)
{
    return (struct effort){.deadline = INFINITY, .memory = 1 << 28, .threads = threads};
}

static struct answer ask(const struct problem *problem, struct question question, unsigned threads)
{
    const struct effort effort = ample(threads);
    struct answer answer = {0};
    solve(&answer, problem, &question, &effort);
    return answer;
}

/* A note without advice means that the kernel refused a proof, or that a search gave up. */
static bool agrees(const struct answer *answer, const struct naive *naive, enum measure measure)
{
    if (answer->notes)
        tap_note("%s", answer->notes);
    if (measure == MEASURE_NONE || naive->fewest[measure] == NAIVE_NONE)
        return !answer->notes &&
               answer_verdict(answer) == (naive->solvable ? VERDICT_SOLVABLE : VERDICT_IMPOSSIBLE);
    return !answer->notes && answer_lower(answer) == naive->fewest[measure] &&
           answer_upper(answer) == naive->fewest[measure];
}

static bool solves_like(const struct problem *problem, const struct naive *naive,
                        enum measure measure, unsigned threads, size_t *uses)
{
    struct answer answer = ask(problem, (struct question){.measure = measure}, threads);
    const bool same = agrees(&answer, naive, measure);
    if (!same) {
        tap_note("%s: %s, not %lld", measure_names[measure], answer.text,
                 (long long)naive->fewest[measure]);
        note_problem(problem);
    }
    for (size_t rule = 0; uses && rule < RULE_KINDS; rule++)
        uses[rule] += rule_uses(&answer, (enum rule)rule);
    answer_clear(&answer);
    return same;
}

static void test_against_oracle(void)
{
    static const enum rule expected[] = {RULE_COLOURING, RULE_PAGODA,   RULE_PATTERN, RULE_DIAGRAM,
                                         RULE_VOID,      RULE_SYMMETRY, RULE_PARTS,   RULE_SPLIT};
    struct random random = {1};
    size_t verdicts = 0, pegs = 0, uses[RULE_KINDS] = {0};
    for (uint32_t i = 0; i < PROBLEMS; i++) {
        struct problem problem;
        struct naive naive;
        random_problem(&problem, &random, 6 + i % 11);
        naive_solve(&naive, &problem);
        verdicts += solves_like(&problem, &naive, MEASURE_NONE, 1, uses);
        pegs += solves_like(&problem, &naive, MEASURE_PEGS_LEFT, 1, uses);
        naive_clear(&naive);
        problem_clear(&problem);
    }
    tap_ok(verdicts == PROBLEMS, "%d verdicts are the oracle's", PROBLEMS);
    tap_ok(pegs == PROBLEMS, "and so are the fewest pegs left");
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        tap_ok(uses[expected[i]] > 0, "their proofs use %s", rule_names[expected[i]]);
}

static void test_variants(void)
{
    struct random random = {5};
    size_t wrong = 0, uses[RULE_KINDS] = {0};
    for (uint32_t i = 0; i < VARIANTS; i++) {
        struct problem problem;
        struct naive naive;
        random_variant(&problem, &random, 5 + i % 9);
        naive_solve(&naive, &problem);
        for (enum measure measure = MEASURE_NONE; (int)measure < MEASURE_COUNT; measure++)
            if (!problem.unjumps || measure != MEASURE_MOVES)
                wrong += !solves_like(&problem, &naive, measure, 1 + i % 2, uses);
        naive_clear(&naive);
        problem_clear(&problem);
    }
    tap_ok(wrong == 0 && uses[RULE_DIAGRAM] > 0,
           "one-way jumps, unjumps, dead ends and any vacancy get the oracle's answers");
}

static void test_crowds(void)
{
    struct random random = {6};
    size_t right = 0, counted = 0;
    for (uint32_t i = 0; i < CROWDS; i++) {
        struct problem problem;
        struct naive naive;
        random_crowd(&problem, &random, 12);
        naive_solve(&naive, &problem);
        const enum measure measure = i % 2 ? MEASURE_PEGS_LEFT : MEASURE_NONE;
        struct answer answer =
            ask(&problem, (struct question){.measure = measure, .argument = BY_EXHAUST}, 1);
        right += agrees(&answer, &naive, measure);
        counted += answer.text && strstr(answer.text, "\ntwins ");
        answer_clear(&answer);
        naive_clear(&naive);
        problem_clear(&problem);
    }
    tap_ok(right == CROWDS && counted > CROWDS / 10,
           "an enumeration that counts twins, as %zu proofs do, gets the oracle's answers",
           counted);
}

static bool repeats_itself(const struct problem *problem)
{
    struct answer first = ask(problem, (struct question){0}, 1);
    struct answer second = ask(problem, (struct question){.advise = true}, 1);
    const bool same = first.text && second.text && strcmp(first.text, second.text) == 0;
    answer_clear(&first);
    answer_clear(&second);
    return same;
}

static void test_twins(void)
{
    struct random random = {2};
    size_t twins = 0, repeats = 0;
    for (uint32_t i = 0; i < TWINS; i++) {
        struct problem problem, twin;
        struct naive naive;
        random_problem(&problem, &random, 16);
        random_twin(&twin, &problem, &random, NULL);
        naive_solve(&naive, &problem);
        twins += solves_like(&twin, &naive, MEASURE_NONE, 1 + i % 3, NULL) &&
                 solves_like(&twin, &naive, MEASURE_PEGS_LEFT, 1 + i % 3, NULL);
        repeats += repeats_itself(&problem);
        naive_clear(&naive);
        problem_clear(&twin);
        problem_clear(&problem);
    }
    tap_ok(twins == TWINS, "rotation, reflection, renaming and threads change no answer");
    tap_ok(repeats == TWINS, "one thread gives the same certificate each time");
}

/* Whether the proof rests on the method's own rule alone, apart from splits and the like. */
static bool keeps_to(const struct answer *answer, enum rule own)
{
    static const enum rule leaves[] = {RULE_COLOURING, RULE_PAGODA, RULE_PATTERN, RULE_EXHAUST,
                                       RULE_DIAGRAM};
    for (size_t i = 0; i < sizeof leaves / sizeof *leaves; i++)
        if (leaves[i] != own && rule_uses(answer, leaves[i]) > 0)
            return false;
    return !answer->notes || !strstr(answer->notes, "kernel");
}

static void test_method(enum argument method, enum rule own)
{
    struct random random = {3};
    size_t sound = 0, settled = 0;
    for (uint32_t i = 0; i < PER_METHOD; i++) {
        struct problem problem;
        struct naive naive;
        random_problem(&problem, &random, 10);
        naive_solve(&naive, &problem);
        struct answer answer = ask(&problem, (struct question){.argument = method}, 1);
        const bool is_known = answer_verdict(&answer) != VERDICT_UNKNOWN;
        const bool is_due = method == BY_EXHAUST || (method == BY_PLAY && naive.solvable);
        sound +=
            keeps_to(&answer, own) && (is_known ? agrees(&answer, &naive, MEASURE_NONE) : !is_due);
        settled += method == BY_PLAY ? is_known : rule_uses(&answer, own) > 0;
        answer_clear(&answer);
        naive_clear(&naive);
        problem_clear(&problem);
    }
    tap_ok(sound == PER_METHOD && settled > 0, "--method %s is right, and keeps to its rule",
           argument_names[method]);
}

static bool pair_agrees(const struct table *table, struct pair pair)
{
    const enum measure measure = table->question.measure;
    struct problem problem;
    struct naive naive;
    table_problem(table, pair, &problem);
    naive_solve(&naive, &problem);
    struct result result = table_result(table, pair);
    bool same;
    if (measure == MEASURE_PEGS_LEFT)
        same = result.lower == naive.fewest[measure] && result.upper == result.lower &&
               result.verdict != (naive.solvable ? VERDICT_IMPOSSIBLE : VERDICT_SOLVABLE);
    else if (naive.solvable)
        same = result.verdict == VERDICT_SOLVABLE && play_solves(&problem, &result.play);
    else
        same = result.verdict == VERDICT_IMPOSSIBLE;
    if (!same)
        note_problem(&problem);
    play_clear(&result.play);
    naive_clear(&naive);
    table_problem_clear(&problem);
    return same;
}

static bool table_agrees(const struct problem *problem, enum measure measure, unsigned threads)
{
    const struct effort effort = ample(threads);
    struct table table;
    struct fault fault;
    if (!table_init(&table, problem, &(struct question){.measure = measure}, false, &fault))
        return false;
    bool same = table_solve(&table, &effort, NULL) && table_is_settled(&table);
    for (uint32_t vacancy = 0; same && vacancy < problem->board.hole_count; vacancy++)
        for (uint32_t finish = 0; same && finish < problem->board.hole_count; finish++)
            same = pair_agrees(&table, (struct pair){vacancy, finish});
    table_clear(&table);
    return same;
}

static void test_tables(void)
{
    struct random random = {4};
    size_t verdicts = 0, pegs = 0;
    for (uint32_t i = 0; i < TABLES; i++) {
        struct problem problem;
        random_problem(&problem, &random, 12);
        verdicts += table_agrees(&problem, MEASURE_NONE, 1 + i % 2);
        pegs += table_agrees(&problem, MEASURE_PEGS_LEFT, 1 + i % 2);
        problem_clear(&problem);
    }
    tap_ok(verdicts == TABLES, "a table has the oracle's verdict and a solution for each pair");
    tap_ok(pegs == TABLES, "and its fewest pegs");
}

int main(void)
{
    test_against_oracle();
    test_variants();
    test_crowds();
    test_twins();
    test_method(BY_COLOURING, RULE_COLOURING);
    test_method(BY_PAGODA, RULE_PAGODA);
    test_method(BY_GOLDEN, RULE_PAGODA);
    test_method(BY_PATTERN, RULE_PATTERN);
    test_method(BY_EXHAUST, RULE_EXHAUST);
    test_method(BY_DIAGRAM, RULE_DIAGRAM);
    test_method(BY_PLAY, RULE_VOID);
    test_tables();
    return tap_done();
}
