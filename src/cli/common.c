#include "cli/common.h"

#include "base/file.h"
#include "cli/process.h"
#include "show/report/json.h"
#include "show/report/plain.h"

#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

static atomic_bool stop_requested;

enum status report_fault(const char *source, const struct fault *fault)
{
    effort_progress_end();
    complain(source, fault);
    return fault->kind == FAULT_WRONG       ? STATUS_FAILED
           : fault->kind == FAULT_RESOURCES ? STATUS_UNDECIDED
                                            : STATUS_BAD_INPUT;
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

static void request_stop(int signal_number)
{
    (void)signal_number;
    atomic_store(&stop_requested, true);
}

bool interrupted(void)
{
    return atomic_load(&stop_requested);
}

struct effort effort_begin(const struct options *options)
{
    /* Without SA_RESTART, so that Ctrl-C also ends a wait for standard input. */
    sigaction(SIGINT, &(struct sigaction){.sa_handler = request_stop}, NULL);
    return (struct effort){.deadline = seconds_now() + options->seconds,
                           .memory = table_memory(options->memory),
                           .threads = options->threads,
                           .show_progress = isatty(STDERR_FILENO),
                           .stop = &stop_requested};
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
    effort_progress_end();
    return !options->json && (!options->output || !is_standard(options->output));
}

enum status finish_report(const struct options *options, const char *source,
                          const struct answer *answer, json_t *object, enum status status)
{
    struct fault fault;
    const bool wanted = options->output && answer->text;
    const bool saved = wanted && save_certificate(options, options->output, answer, &fault);
    if (options->json) {
        json_put(object, "problem", harmless_json(source));
        if (saved)
            json_put(object, "certificate", harmless_json(options->output));
        print_json(stdout, object);
    } else if (saved && wants_text(options)) {
        fputs("The certificate is in ", stdout);
        print_harmless(stdout, options->output);
        puts(wants_signature(options, options->output) ? ", with its signature beside it." : ".");
    }
    if (options->output && !wanted)
        report_usage("nothing was proved, so there is no certificate");
    return wanted && !saved ? report_fault(NULL, &fault) : status;
}

static enum status status_of(const struct options *options, const char *source,
                             const struct question *question, const struct answer *answer)
{
    const enum verdict verdict = answer_verdict(answer);
    if (options->expect && verdict && verdict != options->expect) {
        struct fault fault;
        fault_set(&fault, FAULT_WRONG, "expected %s, but it is %s", verdict_names[options->expect],
                  verdict_names[verdict]);
        return report_fault(source, &fault);
    }
    const bool as_expected = !options->expect || verdict == options->expect;
    return answer_settles(answer, question) && as_expected ? STATUS_DONE : STATUS_UNDECIDED;
}

enum status deliver(const struct options *options, const char *source,
                    const struct problem *problem, const struct question *question,
                    const struct answer *answer)
{
    if (wants_text(options))
        show_answer(stdout, problem, answer);
    json_t *object = options->json ? answer_json(problem, question->measure, answer) : NULL;
    return finish_report(options, source, answer, object,
                         status_of(options, source, question, answer));
}
