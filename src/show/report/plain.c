#include "show/report/plain.h"

#include "base/file.h"
#include "base/text.h"
#include "show/explain/account.h"
#include "show/render/picture.h"
#include "show/render/render.h"
#include "show/wrap.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { NOTE_INDENT = 2 };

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

static void print_statement_of(FILE *out, struct document *document, const struct puzzle *puzzle,
                               enum measure measure)
{
    show_ignored(out, puzzle);
    document_init(document, true);
    document->in_colour = wants_colour(out);
    explain_problem(document, puzzle, measure);
    fprintf(out, "%s.\n", document->subject);
    print_blocks(out, document, 0, document->block_count);
}

void show_problem(FILE *out, const struct puzzle *puzzle)
{
    struct document document;
    print_statement_of(out, &document, puzzle, MEASURE_NONE);
    document_clear(&document);
}

static void print_verdict(FILE *out, const struct answer *answer)
{
    const struct certificate *certificate = answer->certificate;
    const bool in_colour = wants_colour(out);
    fprintf(out, "\n%s%s", in_colour ? "\033[1m" : "",
            certificate ? claim_label(certificate->claim).text : verdict_names[VERDICT_UNKNOWN]);
    if (certificate && certificate->claim.kind == CLAIM_AT_LEAST && certificate->has_play)
        fprintf(out, "\n%s <= %" PRId64, measure_names[certificate->claim.measure],
                answer_upper(answer));
    fputs(in_colour ? "\033[m\n" : "\n", out);
}

static void print_notes(FILE *out, const char *notes)
{
    char *copy = text_format("%s", notes);
    for (char *rest = copy; rest && *rest;) {
        char *harmless = text_harmless(text_cut(&rest, "\n"));
        print_wrapped(out, harmless, NOTE_INDENT);
        free(harmless);
    }
    free(copy);
}

void show_answer(FILE *out, const struct puzzle *puzzle, const struct answer *answer)
{
    const struct certificate *certificate = answer->certificate;
    struct document document;
    print_statement_of(out, &document, puzzle,
                       certificate ? certificate->claim.measure : MEASURE_NONE);
    print_verdict(out, answer);
    if (certificate) {
        const struct effort effort = {.deadline = seconds_now() + SECONDS_FOR_SUMS};
        const struct limits limits = effort_limits(&effort);
        explain_proof(&document, answer, &limits);
        print_blocks(out, &document, document.proof_begins, document.block_count);
    }
    document_clear(&document);
    if (answer->notes) {
        fputs(certificate ? "\n" : "", out);
        print_notes(out, answer->notes);
    }
}
