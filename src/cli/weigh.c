/* pagoda weigh. */
#include "cli/single.h"

static enum status ask(struct report *report, const struct options *options,
                       const struct puzzle *puzzle, struct bytes work)
{
    (void)options;
    return report_weights(report, puzzle, work);
}

static enum status run(const struct options *options)
{
    return run_single(options, ask);
}

const struct command command_weigh = {
    .name = "weigh",
    .operands = "PROBLEM WEIGHTS",
    .fewest_operands = 2,
    .most_operands = SIZE_MAX,
    .takes = TAKES_PROBLEM | TAKES_EFFORT | TAKES_CERTIFICATE | TAKES_JSON,
    .summary = "Are my own weights a pagoda function, and do they settle the problem?",
    .details = "WEIGHTS is a file, - for standard input, or the weights themselves: a row of\n"
               "numbers for each row of holes, a list such as 'a1=1, b1=1/2', or 'golden HOLE'.\n"
               "A number may be an integer, a fraction, a decimal, or an expression in phi and\n"
               "r = 1/phi. The exit status is 0 if the weights prove the problem impossible, and\n"
               "1 if a jump gains weight or the start is not lighter than the goal.\n",
    .examples = "pagoda weigh conway --row 5 golden -o row5.cert\n"
                "pagoda weigh english golden d4\n"
                "pagoda weigh 1x3 '1/4 1 1/4'\n",
    .run = run,
};
