/* pagoda explain */
#include "api/documents.h"
#include "base/store.h"
#include "cli/common.h"
#include "show/render/scene.h"

#include <stdlib.h>
#include <string.h>

static const char *choose_format(const struct options *options)
{
    const char *dot = options->output ? strrchr(name_of(options->output), '.') : NULL;
    return options->format ? options->format : dot ? dot + 1 : "text";
}

static enum status explain(const struct options *options, const struct answer *answer,
                           const struct effort *effort)
{
    char *title = title_of_path(options->operands[0]);
    const struct explain_request request = {choose_format(options), options->problem.names, title,
                                            !options->output && wants_colour(stdout)};
    struct text text;
    struct fault fault;
    const bool written = write_explanation(text_open(&text), answer, &request, effort, &fault);
    free(title);
    if (written)
        return save_result(options, &text, &fault) ? STATUS_DONE
                                                   : report_fault(options->output, &fault);
    free(text_close(&text));
    return report_fault(options->operands[0], &fault);
}

static enum status run_explain(const struct options *options)
{
    if (!is_explanation_format(choose_format(options)))
        return report_usage("%s: choose --format text, svg, html, latex or lean",
                            options->format ? "there is no such format"
                                            : "the output's extension names no format");
    struct fault fault;
    if (!output_is_safe(options, &fault))
        return report_fault(options->output, &fault);

    const struct effort effort = effort_begin(options);
    struct answer answer = {0};
    enum status status = load_certificate(&answer, options->operands[0], &effort);
    if (status == STATUS_DONE)
        status = explain(options, &answer, &effort);
    answer_clear(&answer);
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
};
