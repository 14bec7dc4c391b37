/* pagoda count. */
#include "cli/single.h"

static enum status ask(struct report *report, const struct options *options,
                       const struct puzzle *puzzle, struct bytes work)
{
    (void)work;
    return report_counts(
        report, puzzle,
        (struct count_request){.winning_only = options->winning, .no_games = options->no_games});
}

static enum status run(const struct options *options)
{
    return run_single(options, ask);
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
