/* What a user gets for one-way jumps, unjumps, dead ends and any vacancy, against the oracle. */
#include "tests/support/naive.h"
#include "tests/support/random_problem.h"
#include "tests/support/reading.h"
#include "tests/support/tap.h"

#include "base/text.h"
#include "board/engine/jumps.h"
#include "board/engine/plays.h"
#include "import/moves.h"
#include "problem/peg.h"
#include "show/notation.h"
#include "show/report/json.h"
#include "solve/hint.h"
#include "solve/replay.h"
#include "solve/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct effort ample = {.deadline = INFINITY, .memory = 1 << 28, .threads = 2};

static enum verdict naive_verdict(const struct problem *problem)
{
    struct naive naive;
    naive_solve(&naive, problem);
    const bool solvable = naive.solvable;
    naive_clear(&naive);
    return solvable ? VERDICT_SOLVABLE : VERDICT_IMPOSSIBLE;
}

/* Every jump that the kernel lets be first has a hint, with the oracle's verdict. */
static bool hints_agree(struct problem *problem)
{
    struct hints hints;
    hints_find(&hints, problem, &ample);
    const struct hint *hint = hints.at;
    bool agree = true;
    for (size_t i = 0; agree && i < problem->board.jump_count; i++) {
        const struct jump jump = problem->board.jumps[i];
        struct play play = {.width = 1, .vacancy = jump.to};
        struct replay replay;
        play_append_jump(&play, jump);
        if (play_replay(problem, &play, &replay, &(struct fault){0})) {
            const struct problem rest = problem_after(problem, &play, 1);
            agree = hint < hints.at + hints.count && hint->verdict == naive_verdict(&rest) &&
                    (hint->verdict == VERDICT_IMPOSSIBLE ||
                     (play_solves(problem, &hint->solution) &&
                      memcmp(hint->solution.places, play.places, 3 * sizeof *play.places) == 0));
            hint++;
            free(rest.start);
        }
        replay_clear(&replay);
        play_clear(&play);
    }
    agree &= hint == hints.at + hints.count;
    hints_clear(&hints);
    return agree;
}

static bool table_agrees(struct problem *problem, bool by_vacancy)
{
    struct table table;
    table_init(&table, problem, &(struct question){.is_unread = true}, by_vacancy,
               &(struct fault){0});
    bool agrees = table_solve(&table, &ample, NULL);
    for (size_t i = 0; agrees && i < table_pair_count(&table); i++) {
        struct problem one;
        table_problem(&table, table_pair(&table, i), &one);
        struct result result = table_result(&table, table_pair(&table, i));
        agrees = one.unjumps == problem->unjumps && result.verdict == naive_verdict(&one);
        play_clear(&result.play);
        table_problem_clear(&one);
    }
    table_clear(&table);
    return agrees;
}

static bool tables_agree(struct problem *problem)
{
    return table_agrees(problem, true) && table_agrees(problem, false);
}

/* Frees the text. */
static bool reads_as(char *text, const struct problem *problem, const struct play *play)
{
    struct play again;
    struct fault fault;
    const bool same =
        moves_parse(&again, &(struct puzzle){.problem = *problem}, NAMING_A1, text, strlen(text),
                    &fault) &&
        again.length == play->length && play_solves(problem, &again) &&
        memcmp(again.places, play->places, 3 * play->length * sizeof *play->places) == 0;
    if (!same)
        tap_note("%s", text);
    play_clear(&again);
    free(text);
    return same;
}

static bool play_reads_back(struct problem *problem)
{
    struct answer answer = {0};
    solve(&answer, problem, &(struct question){0}, &ample);
    const struct play *play = answer_play(&answer);
    bool same = true;
    if (play && play->length > 0) {
        struct text json;
        print_json(text_open(&json), answer_json(problem, MEASURE_NONE, &answer));
        same = reads_as(text_close(&json), problem, play) &&
               reads_as(play_notation(problem, play, play->length), problem, play);
    }
    answer_clear(&answer);
    return same;
}

static bool problem_reads_back(struct problem *problem)
{
    const uint32_t holes = problem->board.hole_count;
    const bool is_drawn = problem->board.kind == BOARD_GRID && problem->board.grid.layers == 1;
    if (!is_drawn && problem->most == ANY_NUMBER &&
        !problem->stuck) { /* words must do for the goal */
        memset(problem->goal, MARK_EMPTY, holes);
        problem->goal[0] = MARK_PEG;
    }
    struct text peg;
    struct problem again;
    struct fault fault;
    peg_write(text_open(&peg), problem, NAMING_A1);
    text_close(&peg);
    const bool same = problem_parse(&again, peg.bytes, peg.size,
                                    &(struct problem_options){.board_only = true}, &fault) &&
                      again.board.jump_count == problem->board.jump_count &&
                      memcmp(again.board.jumps, problem->board.jumps,
                             again.board.jump_count * sizeof(struct jump)) == 0 &&
                      memcmp(again.start, problem->start, holes) == 0 &&
                      memcmp(again.goal, problem->goal, holes) == 0 &&
                      again.most == problem->most && again.any_vacancy == problem->any_vacancy &&
                      again.stuck == problem->stuck && again.unjumps == problem->unjumps;
    problem_clear(&again);
    free(peg.bytes);
    return same;
}

static void test(const char *what, uint32_t rounds, uint32_t most_holes,
                 bool (*holds)(struct problem *problem))
{
    struct random random = {rounds};
    bool held = true;
    for (uint32_t i = 0; held && i < rounds; i++) {
        struct problem problem;
        (i % 4 ? random_variant : random_problem)(&problem, &random, 5 + i % (most_holes - 4));
        if (problem.any_vacancy)
            memset(problem.start, MARK_PEG, problem.board.hole_count);
        held = holds(&problem);
        if (!held)
            note_problem(&problem);
        problem_clear(&problem);
    }
    tap_ok(held, "%s", what);
}

int main(void)
{
    test("hints have the oracle's verdicts", 600, 12, hints_agree);
    test("so have tables, by vacancy and by pair", 100, 9, tables_agree);
    test("a play reads back from its notation and its JSON", 1000, 12, play_reads_back);
    test("a problem reads back from its clean form", 1001, 14, problem_reads_back);
    return tap_done();
}
