/* pagoda explain and pagoda export. */
#include "cli/common.h"
#include "import/feed.h"
#include "show/render/scene.h"

#include <stdlib.h>
#include <string.h>

/* Asks the command's question, and writes the document. Its faults are blamed on `source`. */
static enum status write_document(const struct options *options, struct report *report,
                                  const char *source)
{
    struct text text;
    report->data = text_open(&text);
    if (options->command->ask(report) == STATUS_DONE)
        return save_result(options, &text, &report->fault) ? STATUS_DONE
                                                           : report_fault(NULL, &report->fault);
    free(text_close(&text));
    return report_fault(source, &report->fault);
}

static enum status run_explain(const struct options *options)
{
    const char *path = options->operands[0];
    const char *dot = options->output ? strrchr(name_of(options->output), '.') : NULL;
    struct report report = {.query = options->query};
    if (!report.query.format)
        report.query.format = dot ? dot + 1 : "text";
    if (!is_explanation_format(report.query.format))
        return report_usage("%s: choose --format text, svg, html, latex or lean",
                            options->query.format ? "there is no such format"
                                                  : "the output's extension names no format");
    if (!output_is_safe(options, &report.fault))
        return report_fault(NULL, &report.fault);

    const struct effort effort = effort_begin(options);
    char *title = title_of_path(path);
    report.effort = &effort;
    report.query.title = title;
    report.query.in_colour = !options->output && wants_colour(stdout);
    enum status status = load_certificate(&report.answer, path, &effort);
    if (status == STATUS_DONE)
        status = write_document(options, &report, path);
    report_clear(&report);
    free(title);
    return status;
}

static enum status run_export(const struct options *options)
{
    struct puzzle puzzle;
    struct report report = {options->query, .puzzle = &puzzle};
    if (!output_is_safe(options, &report.fault))
        return report_fault(NULL, &report.fault);
    const enum status status =
        puzzle_load(&puzzle, options->operands[0], &options->problem, &report.fault)
            ? write_document(options, &report, NULL)
            : report_fault(options->operands[0], &report.fault);
    puzzle_clear(&puzzle);
    return status;
}

const struct command command_explain = {
    .name = "explain",
    .operands = "CERT",
    .fewest_operands = 1,
    .most_operands = 1,
    .takes = TAKES_FORMAT | TAKES_NAMES | TAKES_OUTPUT | TAKES_EFFORT,
    .summary = "Show a certificate's proof to a person.",
    .details = "Checks the certificate, then tells its proof as text, as an SVG picture, as a\n"
               "web page on which the reader can play, or as a LaTeX theorem with figures.\n"
               "With --format lean it is a theorem for Lean's kernel to check.\n"
               "Without --format, the extension of the -o file chooses, and otherwise it is\n"
               "text. A large proof is summarised. The signature is not looked at.\n",
    .examples = "pagoda explain row5.cert\n"
                "pagoda explain row5.cert -o row5.svg\n"
                "pagoda explain french.cert -o french.html\n"
                "pagoda explain french.cert --format latex > french.tex\n",
    .run = run_explain,
    .ask = report_explanation,
};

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
    .run = run_export,
    .ask = report_export,
};
