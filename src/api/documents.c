/* The files that explain and export write, by the name of their format. */
#include "api/report.h"

#include "base/text.h"
#include "proof/title.h"
#include "show/explain/explainer.h"
#include "show/export/export.h"
#include "show/export/lean.h"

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

bool is_explanation_format(const char *word)
{
    return find_format(word);
}

static bool write_explanation(FILE *out, const struct answer *answer, const struct query *query,
                              const struct effort *effort, struct fault *fault)
{
    const struct format *format = find_format(query->format ? query->format : "text");
    const struct limits limits = effort_limits(effort);
    if (!format)
        return reject(fault, "there is no such format: choose text, svg, html, latex or lean");
    if (!format->render)
        return export_lean(out, answer, &limits, fault);
    struct puzzle puzzle = {.problem = answer->certificate->problem};
    if (!naming_choose(&puzzle.naming, query->names, &puzzle.problem, fault))
        return false;
    puzzle_rename(&puzzle, puzzle.naming);
    puzzle.title = answer_title(answer);
    if (!puzzle.title && query->title)
        puzzle.title = text_format("%s", query->title);

    struct explainer explainer = {{query->in_colour, .title = puzzle.title},
                                  .is_page = format->render == render_html,
                                  .spots_left = format->spots};
    explain_problem(&explainer, &puzzle, answer->certificate->claim.measure);
    explain_proof(&explainer, answer, &limits);
    format->render(out, &explainer.document);
    explainer_clear(&explainer);
    puzzle.problem = (struct problem){0}; /* the answer owns it */
    puzzle_clear(&puzzle);
    return true;
}

enum status report_explanation(struct report *report)
{
    return write_explanation(report->data, &report->answer, &report->query, report->effort,
                             &report->fault)
               ? STATUS_DONE
               : status_of_fault(&report->fault);
}

enum export_format { FORMAT_LP, FORMAT_CNF, FORMAT_PDDL, FORMAT_NONE };

static enum export_format export_format_named(const char *name)
{
    static const char *const names[FORMAT_NONE] = {"lp", "cnf", "pddl"};
    enum export_format format = FORMAT_LP;
    while (format < FORMAT_NONE && !(name && strcmp(name, names[format]) == 0))
        format++;
    return format;
}

/* Why the options cannot be honoured, or NULL. */
static const char *misfit(const struct query *query, enum export_format format, bool is_army)
{
    if (format == FORMAT_NONE)
        return "export needs --format lp, cnf or pddl";
    if (query->window && !is_army)
        return "--window is for armies; a board is written whole";
    if (query->steps && format != FORMAT_CNF)
        return "--steps is for --format cnf";
    if (query->count == MEASURE_NONE)
        return NULL;
    if (format == FORMAT_CNF)
        return "a formula minimises nothing; --steps N asks for a play of at most N jumps";
    if (is_army && query->count != MEASURE_JUMPS)
        return "an army is measured by --count jumps";
    if (format == FORMAT_LP && query->count == MEASURE_MOVES)
        return "the state equation cannot count moves; --format pddl can";
    if (format == FORMAT_PDDL && query->count == MEASURE_PEGS_LEFT)
        return "a plan costs its moves or jumps; --format lp can count the pegs left";
    return NULL;
}

static bool write_export(FILE *out, const struct puzzle *puzzle, const struct query *query,
                         struct fault *fault)
{
    const struct problem shown = puzzle_shown(puzzle);
    const enum export_format format = export_format_named(query->format);
    const enum measure measure = query->count;
    const char *reason = misfit(query, format, shown.is_army);
    if (reason)
        return reject(fault, "%s", reason);
    struct finite finite = {0};
    bool written = question_fits(&(struct question){.measure = measure}, &shown, fault) &&
                   finite_init(&finite, &shown, query->window, measure, fault);
    if (written && format == FORMAT_LP)
        export_lp(out, &finite, measure);
    else if (written && format == FORMAT_CNF)
        written = export_cnf(out, &finite, query->steps ? query->steps : SIZE_MAX, fault);
    else if (written)
        export_pddl(out, &finite, measure ? measure : usual_measure(&shown));
    finite_clear(&finite);
    return written;
}

enum status report_export(struct report *report)
{
    return write_export(report->data, report->puzzle, &report->query, &report->fault)
               ? STATUS_DONE
               : status_of_fault(&report->fault);
}
