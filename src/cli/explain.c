/* pagoda explain */
#include "base/text.h"
#include "cli/common.h"
#include "proof/title.h"
#include "show/explain/account.h"
#include "show/export/lean.h"
#include "show/render/picture.h"
#include "show/render/render.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct format {
    const char *name, *extension;
    renderer *render; /* or NULL, for Lean */
    size_t spots;     /* in all its figures */
} formats[] = {
    {"text", "txt", render_text, MOST_SPOTS},
    {"svg", "svg", render_svg, MOST_SPOTS},
    {"html", "html", render_html, MOST_PAGE_SPOTS},
    {"latex", "tex", render_latex, MOST_LATEX_SPOTS},
    {"lean", "lean", NULL, 0},
};

/* By its name or its files' extension; NULL if there is none. */
static const struct format *find_format(const char *word)
{
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (strcasecmp(word, formats[i].name) == 0 || strcasecmp(word, formats[i].extension) == 0)
            return &formats[i];
    return NULL;
}

static const struct format *choose_format(const struct options *options)
{
    if (options->format)
        return find_format(options->format);
    const char *name = options->output ? basename(options->output) : "";
    const char *dot = strrchr(name, '.');
    return dot ? find_format(dot + 1) : &formats[0];
}

static enum status write_explanation(const struct options *options, const struct format *format,
                                     const struct answer *answer, const struct effort *effort)
{
    struct fault fault;
    struct puzzle puzzle = {.problem = answer->certificate->problem};
    if (!naming_choose(&puzzle.naming, options->problem.names, &puzzle.problem, &fault))
        return report_fault(options->operands[0], &fault);
    puzzle_rename(&puzzle, puzzle.naming);
    puzzle.title = answer_title(answer);
    if (!puzzle.title)
        puzzle.title = title_of_path(options->operands[0]);

    const struct limits limits = effort_limits(effort);
    struct document document;
    document_init(&document, false);
    document.title = puzzle.title;
    document.is_page = format->render == render_html;
    document.spots_left = format->spots;
    document.in_colour = !options->output && wants_colour(stdout);
    explain_problem(&document, &puzzle, answer->certificate->claim.measure);
    explain_proof(&document, answer, &limits);
    struct text text;
    format->render(text_open(&text), &document);
    document_clear(&document);
    puzzle.problem = (struct problem){0}; /* the answer owns it */
    puzzle_clear(&puzzle);
    return save_result(options, &text, &fault) ? STATUS_DONE
                                               : report_fault(options->output, &fault);
}

static enum status write_lean(const struct options *options, const struct answer *answer,
                              const struct effort *effort)
{
    const struct limits limits = effort_limits(effort);
    struct text text;
    struct fault fault;
    if (export_lean(text_open(&text), answer, &limits, &fault))
        return save_result(options, &text, &fault) ? STATUS_DONE
                                                   : report_fault(options->output, &fault);
    free(text_close(&text));
    return report_fault(options->operands[0], &fault);
}

static enum status run_explain(const struct options *options)
{
    const struct format *format = choose_format(options);
    if (!format)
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
        status = format->render ? write_explanation(options, format, &answer, &effort)
                                : write_lean(options, &answer, &effort);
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
