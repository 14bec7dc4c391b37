/* pagoda hint. */
#include "show/report/hint.h"
#include "cli/common.h"
#include "import/feed.h"

static enum status give_hints(const struct options *options, const struct puzzle *puzzle)
{
    const struct effort effort = effort_begin(options);
    struct hints hints;
    hints_find(&hints, &puzzle->problem, &effort);
    progress_end();
    (options->json ? print_hints_json : show_hints)(stdout, puzzle, &hints);
    enum status status = STATUS_DONE;
    for (size_t i = 0; i < hints.count; i++)
        status = hints.at[i].verdict == VERDICT_UNKNOWN ? STATUS_UNDECIDED : status;
    hints_clear(&hints);
    return status;
}

static enum status run_hint(const struct options *options)
{
    const char *source = options->operands[0];
    struct puzzle puzzle;
    struct fault fault;
    const bool loaded = puzzle_load(&puzzle, source, &options->problem, &fault);
    const enum status status =
        puzzle.problem.is_army
            ? report_usage("hint is for a board; an army's soldiers are not fixed beforehand")
        : loaded ? give_hints(options, &puzzle)
                 : report_fault(source, &fault);
    puzzle_clear(&puzzle);
    return status;
}

const struct command command_hint = {
    .name = "hint",
    .operands = "PROBLEM",
    .fewest_operands = 1,
    .most_operands = 1,
    .takes = TAKES_PROBLEM | TAKES_EFFORT | TAKES_JSON,
    .summary = "Which of the legal jumps win, and which lose?",
    .details = "A jump wins if the goal can still be met after it. The kernel has checked each\n"
               "verdict. --json prints an object for each jump, with a whole play for one that\n"
               "wins. --time is for all the jumps, and the exit status is 3 if any is left open.\n",
    .examples = "pagoda hint triangle15 --vacancy a3 --finish any\n"
                "pagoda hint english --vacancy 'd2 d3' --finish d4 --json\n",
    .run = run_hint,
};
