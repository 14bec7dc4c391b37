#include "base/file.h"
#include "base/text.h"
#include "show/report/report.h"

#include <inttypes.h>

/* The verdict is already proved, so a sum is not worked out again at any great cost. */
static const double SECONDS_FOR_SUMS = 0.5;

void show_ignored(FILE *out, const struct puzzle *puzzle)
{
    for (size_t i = 0; i < puzzle->ignored.count; i++) {
        fprintf(out, "Passed over line %zu: ", puzzle->ignored.at[i].number);
        print_harmless(out, puzzle->ignored.at[i].text);
        fputs(i + 1 < puzzle->ignored.count ? "\n" : "\n\n", out);
    }
}

void begin_report(struct explainer *explainer, FILE *out, const struct puzzle *puzzle,
                  enum measure measure)
{
    show_ignored(out, puzzle);
    *explainer = (struct explainer){
        {.in_colour = wants_colour(out)}, .is_brief = true, .spots_left = MOST_SPOTS / 2};
    explain_problem(explainer, puzzle, measure);
}

void print_report(struct explainer *explainer, FILE *out)
{
    render_report(out, &explainer->document);
    explainer_clear(explainer);
}

void show_problem(FILE *out, const struct puzzle *puzzle)
{
    struct explainer explainer;
    begin_report(&explainer, out, puzzle, MEASURE_NONE);
    print_report(&explainer, out);
}

static const char *verdict_words(struct explainer *explainer, const struct answer *answer)
{
    const struct certificate *certificate = answer->certificate;
    if (!certificate)
        return verdict_names[VERDICT_UNKNOWN];
    const struct claim claim = certificate->claim;
    const bool has_gap = claim.kind == CLAIM_AT_LEAST && certificate->has_play;
    return phrase(explainer, has_gap ? "%s\n%s <= %" PRId64 : "%s", claim_label(claim).text,
                  measure_names[claim.measure], answer_upper(answer));
}

void show_answer(FILE *out, const struct puzzle *puzzle, const struct answer *answer)
{
    const struct certificate *certificate = answer->certificate;
    struct explainer explainer;
    begin_report(&explainer, out, puzzle, certificate ? certificate->claim.measure : MEASURE_NONE);
    headline(&explainer, explainer.document.in_colour ? "\033[1m%s\033[m\n" : "%s\n",
             verdict_words(&explainer, answer));
    const struct effort effort = {.deadline = seconds_now() + SECONDS_FOR_SUMS};
    const struct limits limits = effort_limits(&effort);
    if (certificate)
        explain_proof(&explainer, answer, &limits);
    if (certificate && answer->notes)
        add_block(&explainer, BLOCK_VERDICT, ""); /* only its blank line */
    char *notes = keep(&explainer, text_copy(answer->notes ? answer->notes : ""));
    while (notes && *notes)
        add_block(&explainer, BLOCK_WORDS, keep(&explainer, text_harmless(text_cut(&notes, "\n"))));
    print_report(&explainer, out);
}
