#include "show/export/export.h"
#include "base/text.h"
#include "cli/common.h"
#include "import/feed.h"

#include <stdlib.h>
#include <string.h>

enum format { FORMAT_LP, FORMAT_CNF, FORMAT_PDDL, FORMAT_NONE };

static enum format format_named(const char *name)
{
    static const char *const names[FORMAT_NONE] = {"lp", "cnf", "pddl"};
    enum format format = FORMAT_LP;
    while (format < FORMAT_NONE && !(name && strcmp(name, names[format]) == 0))
        format++;
    return format;
}

/* Why the options cannot be honoured, or NULL. */
static const char *misfit(const struct options *options, enum format format, bool is_army)
{
    if (format == FORMAT_NONE)
        return "export needs --format lp, cnf or pddl";
    if (options->window && !is_army)
        return "--window is for armies; a board is written whole";
    if (options->steps && format != FORMAT_CNF)
        return "--steps is for --format cnf";
    if (options->count == MEASURE_NONE)
        return NULL;
    if (format == FORMAT_CNF)
        return "a formula minimises nothing; --steps N asks for a play of at most N jumps";
    if (is_army && options->count != MEASURE_JUMPS)
        return "an army is measured by --count jumps";
    if (format == FORMAT_LP && options->count == MEASURE_MOVES)
        return "the state equation cannot count moves; --format pddl can";
    if (format == FORMAT_PDDL && options->count == MEASURE_PEGS_LEFT)
        return "a plan costs its moves or jumps; --format lp can count the pegs left";
    return NULL;
}

static bool write_finite(const struct options *options, enum format format,
                         const struct finite *finite, struct fault *fault)
{
    struct text text;
    FILE *out = text_open(&text);
    bool written = true;
    if (format == FORMAT_LP)
        export_lp(out, finite, options->count);
    else if (format == FORMAT_CNF)
        written = export_cnf(out, finite, options->steps ? options->steps : SIZE_MAX, fault);
    else
        export_pddl(out, finite, options->count ? options->count : usual_measure(finite->problem));
    if (written)
        return save_result(options, &text, fault);
    free(text_close(&text));
    return false;
}

static enum status export_problem(const struct options *options, const struct problem *problem)
{
    const enum format format = format_named(options->format);
    const char *reason = misfit(options, format, problem->is_army);
    if (reason)
        return report_usage("%s", reason);
    struct finite finite = {0};
    struct fault fault = {0};
    const bool written =
        question_fits(&(struct question){.measure = options->count}, problem, &fault) &&
        finite_init(&finite, problem, options->window, options->count, &fault) &&
        write_finite(options, format, &finite, &fault);
    finite_clear(&finite);
    return written ? STATUS_DONE : report_fault(NULL, &fault);
}

static enum status run(const struct options *options)
{
    const char *source = options->operands[0];
    struct fault fault = {0};
    if (!output_is_safe(options, &fault))
        return report_fault(NULL, &fault);
    struct puzzle puzzle;
    const bool loaded = puzzle_load(&puzzle, source, &options->problem, &fault);
    const struct problem shown = puzzle_shown(&puzzle);
    const enum status status =
        loaded ? export_problem(options, &shown) : report_fault(source, &fault);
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
