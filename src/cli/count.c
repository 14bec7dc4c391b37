#include "cli/common.h"
#include "import/feed.h"
#include "show/report/counts.h"
#include "show/report/json.h"
#include "show/report/plain.h"

static enum status count_board(const struct options *options, const struct puzzle *puzzle)
{
    const struct problem *problem = &puzzle->problem;
    const struct effort effort = effort_begin(options);
    const struct count_request request = {.winning_only = options->winning};
    struct counts counts;
    count_problem(&counts, problem, request, &effort);
    progress_end();
    if (options->json) {
        json_t *object = counts_json(problem, &counts, options->winning);
        json_put_puzzle(object, puzzle);
        print_json(stdout, object);
    } else {
        show_problem(stdout, puzzle);
        putchar('\n');
        show_counts(stdout, &counts, options->winning);
    }
    const enum status status = counts.end == COUNT_FINISHED ? STATUS_DONE : STATUS_UNDECIDED;
    counts_clear(&counts);
    return status;
}

static enum status run(const struct options *options)
{
    const char *source = options->operands[0];
    struct puzzle puzzle;
    struct fault fault = {0};
    enum status status;
    if (!puzzle_load(&puzzle, source, &options->problem, &fault))
        status = report_fault(source, &fault);
    else if (!can_be_counted(&puzzle.problem, &fault))
        status = report_fault(NULL, &fault);
    else
        status = count_board(options, &puzzle);
    puzzle_clear(&puzzle);
    return status;
}

const struct command command_count = {
    .name = "count",
    .operands = "PROBLEM",
    .fewest_operands = 1,
    .most_operands = 1,
    .takes = TAKES_PROBLEM | TAKES_EFFORT | TAKES_JSON | TAKES_WINNING,
    .summary = "How many positions, solutions and games?",
    .details = "Counts the positions that can be reached, those of them from which the goal can\n"
               "be met, the solutions, and the games, which end when no jump is left; in total\n"
               "and by number of pegs. The counts are exact, but carry no certificate. If time\n"
               "or memory runs out, it prints what is known and exits with status 3. --winning\n"
               "is quicker, and counts no solutions or games.",
    .examples = "pagoda count english\n"
                "pagoda count english --winning\n"
                "pagoda count triangle15 --finish any --json",
    .run = run,
};
