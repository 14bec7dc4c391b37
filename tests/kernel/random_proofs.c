/* Splits lose no play and invent none. A random tree of splits whose leaves are enumerations is a
 * proof just when its claim is true, so the kernel must agree with the naive solver both ways. */
#include "base/text.h"
#include "proof/write.h"
#include "tests/support/judge.h"
#include "tests/support/random_problem.h"
#include "tests/support/tap.h"

#include <stdlib.h>

enum { PROBLEMS = 1500, MOST_HOLES = 11, DEPTH = 2 };

static void write_tree(FILE *out, const struct task *task, int depth, struct random *random);

static void write_case(FILE *out, struct task *narrowed, int depth, struct random *random)
{
    fputc('\n', out);
    write_tree(out, narrowed, depth - 1, random);
    task_clear(narrowed);
}

static void write_peeling(FILE *out, const struct task *task, bool first, int depth,
                          struct random *random)
{
    struct set jumps;
    (first ? task_first_jumps : task_last_jumps)(task, &jumps);
    fputs(first ? "split first\n" : "split last\n", out);
    for (size_t i = jumps.count; i-- > 0;) {
        struct task narrowed;
        task_copy(&narrowed, task);
        (first ? task_peel_first : task_peel_last)(&narrowed, set_key(&jumps, i));
        fputs("case ", out);
        write_jump(out, task->problem, set_key(&jumps, i));
        write_case(out, &narrowed, depth, random);
    }
    set_clear(&jumps);
}

static void write_finishes(FILE *out, const struct task *task, int depth, struct random *random)
{
    const struct board *board = &task->problem->board;
    struct task rest, narrowed;
    task_copy(&rest, task);
    fputs("split finish\n", out);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (rest.goal[hole] == MARK_FREE && random_below(random, 2)) {
            task_copy(&narrowed, &rest);
            task_finish(&narrowed, hole, MARK_PEG);
            fprintf(out, "case %s", board_hole_name(board, hole));
            write_case(out, &narrowed, depth, random);
            task_finish(&rest, hole, MARK_EMPTY);
        }
    fputs("otherwise", out);
    write_case(out, &rest, depth, random);
}

static bool is_region(const struct board *board, uint64_t holes)
{
    for (size_t i = 0; i < board->jump_count; i++) {
        const struct jump jump = board->jumps[i];
        if ((holes >> jump.over & 1) && !((holes >> jump.from | holes >> jump.to) & 1))
            return false;
    }
    return holes != 0;
}

static void write_enumeration(FILE *out, const struct task *task, struct random *random)
{
    const struct board *board = &task->problem->board;
    int64_t strides = (int64_t)board_count(board, task->start, MARK_PEG) -
                      board_count(board, task->goal, MARK_PEG) - task_extra_pegs(task).low;
    if (task->measure != MEASURE_NONE && task->budget < strides)
        strides = task->budget;
    fprintf(out, "exhaust %u\n", strides > 0 ? random_below(random, (uint32_t)strides + 1) : 0);
    for (uint32_t i = 0; task->measure == MEASURE_MOVES && i < 4 * board->hole_count; i++) {
        uint64_t holes = 0;
        for (uint32_t size = 0; size <= i / board->hole_count; size++)
            holes |= UINT64_C(1) << random_below(random, board->hole_count);
        if (!is_region(board, holes))
            continue;
        fputs("region", out);
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            if (holes >> hole & 1)
                fprintf(out, " %s", board_hole_name(board, hole));
        fputc('\n', out);
    }
}

static void write_tree(FILE *out, const struct task *task, int depth, struct random *random)
{
    const uint32_t choice = depth > 0 ? random_below(random, 4) : 0;
    if (task_is_void(task))
        fputs("void\n", out);
    else if (choice == 0)
        write_enumeration(out, task, random);
    else if (choice == 1)
        write_finishes(out, task, depth, random);
    else
        write_peeling(out, task, choice == 2, depth, random);
}

static bool kernel_agrees(const struct problem *problem, struct claim claim, bool holds,
                          struct random *random)
{
    struct task task;
    struct text text;
    task_init(&task, problem, claim.measure, claim.value);
    /* Peeling a jump leaves the budget of moves as it is, which can lose a true bound. */
    const int depth = holds && claim.measure == MEASURE_MOVES ? 0 : DEPTH;
    fputs("pagoda-certificate 1\n", text_open(&text));
    write_problem(text.out, problem);
    fprintf(text.out, "claim %s\n", claim_label(claim).text);
    write_tree(text.out, &task, depth, random);
    fputs("end\n", text.out);
    text_close(&text);
    struct certificate certificate;
    struct fault fault;
    const bool accepted = judge(&certificate, text.bytes, text.size, &generous, &fault);
    const bool agrees = holds ? accepted : !accepted && fault.kind == FAULT_WRONG;
    if (!agrees)
        tap_note("line %zu: %s\n%s", fault.line, fault.reason, text.bytes);
    certificate_clear(&certificate);
    task_clear(&task);
    free(text.bytes);
    return agrees;
}

int main(void)
{
    struct random random = {7};
    for (enum measure measure = MEASURE_NONE; measure <= MEASURE_PEGS_LEFT; measure++) {
        int tried = 0, true_claims = 0;
        for (bool agrees = true; agrees && tried < PROBLEMS; tried += agrees) {
            struct problem problem;
            struct naive truth;
            random_problem(&problem, &random, MOST_HOLES);
            naive_solve(&truth, &problem);
            const int64_t fewest = truth.solvable ? truth.fewest[measure] : 1;
            struct claim claim = {CLAIM_IMPOSSIBLE, measure, 0};
            if (measure != MEASURE_NONE)
                claim = (struct claim){CLAIM_AT_LEAST, measure, fewest + random_below(&random, 2)};
            const bool holds = claim_holds_on_board(claim, &truth);
            agrees = kernel_agrees(&problem, claim, holds, &random);
            true_claims += holds;
            naive_clear(&truth);
            problem_clear(&problem);
        }
        tap_ok(tried == PROBLEMS && true_claims > tried / 10 && true_claims < tried - tried / 10,
               "%d claims of %s, %d of them true", tried,
               measure ? measure_names[measure] : "impossibility", true_claims);
    }
    return tap_done();
}
