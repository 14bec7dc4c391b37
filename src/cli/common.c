#include "cli/common.h"

#include "base/file.h"
#include "base/system.h"
#include "cli/earlier.h"
#include "cli/process.h"
#include "proof/title.h"
#include "show/report/report.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum status report_fault(const char *source, const struct fault *fault)
{
    progress_end();
    complain(source, fault);
    return status_of_fault(fault);
}

enum status report_usage(const char *format, ...)
{
    struct fault fault = {.kind = FAULT_MALFORMED};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault.reason, sizeof fault.reason, format, arguments);
    va_end(arguments);
    return report_fault(NULL, &fault);
}

enum status worse_status(enum status a, enum status b)
{
    static const int rank[] = {
        [STATUS_DONE] = 0, [STATUS_UNDECIDED] = 1, [STATUS_FAILED] = 2, [STATUS_BAD_INPUT] = 3};
    return rank[a] > rank[b] ? a : b;
}

struct effort effort_begin(const struct options *options)
{
    if (options->attempt)
        return *options->attempt;
    return (struct effort){.deadline = seconds_now() + options->seconds,
                           .memory = table_memory(options->memory),
                           .threads = options->threads,
                           .host = progress_host(),
                           .stop = defer_stop()};
}

enum status load_certificate(struct answer *answer, const char *path, const struct effort *effort)
{
    struct bytes text;
    struct fault fault;
    if (file_read(path, MAX_CERTIFICATE_BYTES, &text, &fault) &&
        answer_accept(answer, text.data, text.size, effort, &fault))
        return STATUS_DONE;
    return report_fault(path, &fault);
}

bool wants_text(const struct options *options)
{
    progress_end();
    return !options->json && (!options->output || !is_standard(options->output));
}

char *title_of_path(const char *path)
{
    struct stat status;
    if (is_standard(path) || (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return NULL;
    return title_from(name_of(path), stem_length(name_of(path)));
}

/* Its own; or else its name, and the options that made it. NULL if it has neither. */
static char *title_of_puzzle(const struct puzzle *puzzle, const struct problem_options *given)
{
    char *name = puzzle->title ? text_format("%s", puzzle->title) : title_of_path(puzzle->source);
    if (puzzle->title || !name)
        return name;
    const char *const options[][2] = {{"jumps", given->jumps},     {"dim", given->dimension},
                                      {"row", given->row},         {"size", given->size},
                                      {"vacancy", given->vacancy}, {"finish", given->finish},
                                      {"goal", given->goal},       {"names", given->names}};
    struct text title;
    fputs(name, text_open(&title));
    if (puzzle->level > 0)
        fprintf(title.out, ", level %zu", puzzle->level);
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (options[i][1])
            fprintf(title.out, " --%s %s", options[i][0], options[i][1]);
    fputs(given->unjumps ? " --unjumps" : "", title.out);
    free(name);
    return text_close(&title);
}

/* What became of a report's certificate. */
struct receipt {
    enum saving saving;
    struct fault fault;
};

static struct receipt save(const struct options *options, const struct puzzle *puzzle,
                           const struct answer *answer, const struct question *question,
                           const struct effort *effort)
{
    struct receipt receipt = {.saving = SAVING_NOTHING};
    progress_end();
    if (!options->output || !answer->text)
        return receipt;
    struct answer titled = *answer;
    char *title = title_of_puzzle(puzzle, &options->problem);
    char *text = title ? answer_with_title(answer, title, &titled.size) : NULL;
    titled.text = text ? text : answer->text;
    receipt.saving =
        save_certificate(options, options->output, &titled, question, effort, &receipt.fault);
    free(text);
    free(title);
    return receipt;
}

static enum status end_report(const struct options *options, const struct puzzle *puzzle,
                              const struct answer *answer, json_t *object,
                              const struct receipt *receipt, enum status status)
{
    const bool saved = receipt->saving == SAVING_DONE;
    if (object) {
        json_put_puzzle(object, puzzle);
        if (saved)
            json_put(object, "certificate", harmless_json(options->output));
        print_json(options->out, object);
    } else if (saved && wants_text(options)) {
        fputs("The certificate is in ", options->out);
        print_harmless(options->out, options->output);
        fputs(wants_signature(options, options->output) ? ", with its signature beside it.\n"
                                                        : ".\n",
              options->out);
    }
    if (options->output && !answer->text)
        remark(NULL, "nothing was proved, so there is no certificate");
    return receipt->saving == SAVING_FAILED ? report_fault(NULL, &receipt->fault) : status;
}

enum status finish_report(const struct options *options, const struct puzzle *puzzle,
                          const struct answer *answer, json_t *object, enum status status)
{
    const struct receipt receipt = save(options, puzzle, answer, NULL, NULL);
    return end_report(options, puzzle, answer, object, &receipt, status);
}

static enum status status_of(const struct options *options, const struct puzzle *puzzle,
                             const struct question *question, const struct answer *answer)
{
    const enum verdict verdict = answer_verdict(answer);
    if (options->expect && verdict && verdict != options->expect) {
        struct fault fault;
        fault_set(&fault, FAULT_WRONG, "expected %s, but it is %s", verdict_names[options->expect],
                  verdict_names[verdict]);
        fault.line = puzzle->line;
        return report_fault(puzzle->source, &fault);
    }
    const bool as_expected = !options->expect || verdict == options->expect;
    return answer_settles(answer, question) && as_expected ? STATUS_DONE : STATUS_UNDECIDED;
}

/* Saving comes first, because printing can wait for ever on a pipe. */
enum status deliver(const struct options *options, const struct puzzle *puzzle,
                    const struct question *question, struct answer *answer,
                    const struct effort *effort)
{
    const struct problem shown = puzzle_shown(puzzle);
    take_in_earlier(answer, options->output, &puzzle->problem, question, effort);
    const struct receipt receipt = save(options, puzzle, answer, question, effort);
    if (wants_text(options))
        show_answer(options->out, puzzle, answer);
    json_t *object = options->json ? answer_json(&shown, question->measure, answer) : NULL;
    return end_report(options, puzzle, answer, object, &receipt,
                      status_of(options, puzzle, question, answer));
}
