/* The questions of pagoda.h. */
#include "api/call.h"
#include "api/handles.h"
#include "base/text.h"
#include "kernel/memory.h"
#include "show/report/report.h"
#include "solve/table.h"

#include <stdlib.h>
#include <string.h>

struct asking {
    reporter *ask;
    const pagoda_problem *problem; /* or NULL, for a certificate */
    struct query query;
    const char *count, *method; /* as they were given */
    const char *certificate;
    size_t size;
    struct pagoda_result *result;
};

static bool take_arguments(struct report *report, const struct asking *asking)
{
    if (asking->problem) {
        report->puzzle = &asking->problem->puzzle;
        report->query.names =
            asking->problem->is_named ? naming_names[report->puzzle->naming] : NULL;
        return (!asking->count ||
                parse_measure(asking->count, &report->query.count, &report->fault)) &&
               (!asking->method ||
                parse_argument(asking->method, &report->query.method, &report->fault));
    }
    const size_t size = asking->certificate ? asking->size : 0;
    if (size > MAX_CERTIFICATE_BYTES)
        return fail(&report->fault, FAULT_MALFORMED,
                    "the certificate is beyond the limit of %zu bytes",
                    (size_t)MAX_CERTIFICATE_BYTES);
    char *text = memcpy(allocate(size + 1, 1), size ? asking->certificate : "", size);
    return answer_accept(&report->answer, text, size, report->effort, &report->fault);
}

static void answer_apart(void *context, const struct effort *effort)
{
    const struct asking *asking = context;
    struct pagoda_result *result = asking->result;
    struct text output;
    struct report report = {asking->query, .effort = effort, .data = text_open(&output)};
    result->status =
        take_arguments(&report, asking) ? asking->ask(&report) : status_of_fault(&report.fault);
    if (report.object && report.puzzle)
        json_put_puzzle(report.object, report.puzzle);
    if (report.object)
        print_json(report.data, json_incref(report.object));
    result->output = text_close(&output);
    if (report.fault.kind != FAULT_NONE && result->status != STATUS_DONE) {
        result->error = fault_text(&report.fault);
        result->output[0] = '\0';
    } else {
        const struct problem shown =
            report.puzzle ? puzzle_shown(report.puzzle) : report.answer.certificate->problem;
        result_fill(result, &report, &shown);
    }
    report_clear(&report);
}

static pagoda_result *ask(struct asking asking, const struct pagoda_limits *limits)
{
    struct pagoda_result *result = asking.result = allocate(1, sizeof *result);
    struct fault fault = asking.problem ? asking.problem->fault : (struct fault){0};
    if (fault.kind == FAULT_NONE && !call_apart(answer_apart, &asking, limits))
        fault_set(&fault, FAULT_RESOURCES, "no thread could be started");
    if (fault.kind != FAULT_NONE)
        *result = (struct pagoda_result){status_of_fault(&fault), .error = fault_text(&fault)};
    return result;
}

static enum status settle(struct report *report)
{
    const struct problem shown = puzzle_shown(report->puzzle);
    struct question question;
    if (!pose(&question, &report->query, &shown, &report->fault))
        return STATUS_BAD_INPUT;
    solve(&report->answer, &report->puzzle->problem, &question, report->effort);
    report->object = answer_json(&shown, question.measure, &report->answer);
    return answer_settles(&report->answer, &question) ? STATUS_DONE : STATUS_UNDECIDED;
}

pagoda_result *pagoda_prove(const pagoda_problem *problem, const char *method,
                            const struct pagoda_limits *limits)
{
    return ask((struct asking){settle, problem, .method = method}, limits);
}

pagoda_result *pagoda_bound(const pagoda_problem *problem, const char *count, const char *method,
                            const struct pagoda_limits *limits)
{
    return ask((struct asking){settle, problem, {.is_bounding = true}, count, .method = method},
               limits);
}

pagoda_result *pagoda_hint(const pagoda_problem *problem, const struct pagoda_limits *limits)
{
    return ask((struct asking){report_hints, .problem = problem}, limits);
}

pagoda_result *pagoda_count(const pagoda_problem *problem, enum pagoda_figures figures,
                            const struct pagoda_limits *limits)
{
    const struct count_request request = {.winning_only = figures == PAGODA_WINNING_ONLY,
                                          .no_games = figures == PAGODA_NO_GAMES};
    return ask((struct asking){report_counts, problem, .query.figures = request}, limits);
}

static enum status tabulate(struct report *report)
{
    const struct problem *problem = &report->puzzle->problem;
    struct question question;
    struct table table;
    if (problem->is_army)
        fault_set(&report->fault, FAULT_MALFORMED,
                  "this table is for a board; bound each row of an army");
    if (problem->is_army || !pose(&question, &report->query, problem, &report->fault) ||
        !table_init(&table, problem, &question, report->query.by_vacancy, &report->fault))
        return STATUS_BAD_INPUT;
    table.question.is_unread = true;
    table_solve(&table, report->effort, NULL);
    print_table_json(report->data, report->puzzle, &table, false);
    const enum status status = table_is_settled(&table) ? STATUS_DONE : STATUS_UNDECIDED;
    table_clear(&table);
    return status;
}

pagoda_result *pagoda_table(const pagoda_problem *problem, const char *count, bool by_vacancy,
                            const struct pagoda_limits *limits)
{
    return ask((struct asking){tabulate, problem, {.by_vacancy = by_vacancy}, .count = count},
               limits);
}

static struct bytes bytes_of(const char *text)
{
    return (struct bytes){(char *)(text ? text : ""), text ? strlen(text) : 0};
}

pagoda_result *pagoda_replay(const pagoda_problem *problem, const char *moves, bool find_loss,
                             const struct pagoda_limits *limits)
{
    const struct query query = {.work = bytes_of(moves), .finds_loss = find_loss};
    return ask((struct asking){report_replay, problem, .query = query}, limits);
}

pagoda_result *pagoda_weigh(const pagoda_problem *problem, const char *weights,
                            const struct pagoda_limits *limits)
{
    return ask((struct asking){report_weights, problem, .query.work = bytes_of(weights)}, limits);
}

pagoda_result *pagoda_export(const pagoda_problem *problem, const char *format, const char *count,
                             size_t window, size_t steps)
{
    const struct query query = {.format = format, .window = window, .steps = steps};
    return ask((struct asking){report_export, problem, query, .count = count}, NULL);
}

static enum status describe(struct report *report)
{
    const struct certificate *certificate = report->answer.certificate;
    report->object =
        answer_json(&certificate->problem, certificate->claim.measure, &report->answer);
    json_put_puzzle(report->object, &(struct puzzle){.problem = certificate->problem});
    return STATUS_DONE;
}

pagoda_result *pagoda_check(const char *certificate, size_t size,
                            const struct pagoda_limits *limits)
{
    return ask((struct asking){describe, .certificate = certificate, .size = size}, limits);
}

pagoda_result *pagoda_explain(const char *certificate, size_t size, const char *format,
                              const struct pagoda_limits *limits)
{
    return ask((struct asking){report_explanation, .query.format = format,
                               .certificate = certificate, .size = size},
               limits);
}
