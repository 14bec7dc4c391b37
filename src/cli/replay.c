/* pagoda replay. */
#include "cli/single.h"

static enum status ask(struct report *report, const struct options *options,
                       const struct puzzle *puzzle, struct bytes work)
{
    return report_replay(report, puzzle, work, options->problem.names, options->lost);
}

static enum status run(const struct options *options)
{
    return run_single(options, ask);
}

const struct command command_replay = {
    .name = "replay",
    .operands = "PROBLEM MOVES",
    .fewest_operands = 2,
    .most_operands = SIZE_MAX,
    .takes = TAKES_PROBLEM | TAKES_EFFORT | TAKES_CERTIFICATE | TAKES_JSON | TAKES_LOST,
    .summary = "Is my own solution legal, and how long is it?",
    .details = "MOVES is a file, - for standard input, or the moves themselves: d2-d4, f3-d3-b3\n"
               "on a board, and (-1,0)-(1,0) in an army. The exit status is 0 for a solution,\n"
               "and 1 if a jump is illegal or the goal is not met. -o writes a certificate of\n"
               "the solution or, with --lost, that the first lost position cannot be won.\n",
    .examples = "pagoda replay 1x3 --vacancy c1 a1-c1\n"
                "pagoda replay conway --row 2 '(-1,0)-(1,0), (0,2)-(0,0)-(2,0)'\n"
                "pagoda replay english --lost 'd2-d4, d5-d3, b4-d4-d2, f4-d4'\n",
    .run = run,
};
