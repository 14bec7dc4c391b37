/* pagoda export. */
#include "api/documents.h"
#include "cli/common.h"
#include "import/feed.h"

#include <stdlib.h>

static bool export(const struct options *options, const struct puzzle *puzzle, struct fault *fault)
{
    const struct export_request request = {options->format, options->count, options->window,
                                           options->steps};
    struct text text;
    if (write_export(text_open(&text), puzzle, &request, fault))
        return save_result(options, &text, fault);
    free(text_close(&text));
    return false;
}

static enum status run(const struct options *options)
{
    const char *source = options->operands[0];
    struct fault fault;
    if (!output_is_safe(options, &fault))
        return report_fault(NULL, &fault);
    struct puzzle puzzle;
    const bool loaded = puzzle_load(&puzzle, source, &options->problem, &fault);
    const enum status status = loaded && export(options, &puzzle, &fault)
                                   ? STATUS_DONE
                                   : report_fault(loaded ? NULL : source, &fault);
    puzzle_clear(&puzzle);
    return status;
}

const struct command command_export = {
    .name = "export",
    .operands = "PROBLEM",
    .fewest_operands = 1,
    .most_operands = 1,
    .takes = TAKES_PROBLEM | TAKES_OUTPUT | TAKES_FORMAT | TAKES_COUNT | TAKES_WINDOW,
    .summary = "The problem, for an LP, SAT or planning tool.",
    .details = "--format lp is the state equation as an integer programme, which can refute a\n"
               "problem or bound it but gives no order for the jumps. cnf is a formula with one\n"
               "step for each jump. pddl is a planning domain followed by the problem. An army\n"
               "is cut to a window round its target, which the file states.",
    .examples = "pagoda export french --format lp -o french.lp\n"
                "pagoda export triangle15 --format cnf | cadical\n"
                "pagoda export conway --row 3 --window 6 --steps 7 --format cnf",
    .run = run,
};
