/* pagoda hint. */
#include "cli/single.h"

static enum status ask(struct report *report, const struct options *options,
                       const struct puzzle *puzzle, struct bytes work)
{
    (void)options, (void)work;
    return report_hints(report, puzzle);
}

static enum status run(const struct options *options)
{
    return run_single(options, ask);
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
    .run = run,
};
