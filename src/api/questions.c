/* The questions of pagoda.h. */
#include "api/call.h"
#include "api/documents.h"
#include "api/handles.h"
#include "base/text.h"
#include "kernel/memory.h"
#include "show/report/report.h"
#include "solve/solve.h"
#include "solve/table_solve.h"

#include <stdlib.h>
#include <string.h>

struct query {
    enum status (*ask)(struct report *report, const struct query *query);
    const pagoda_problem *problem; /* or NULL, for a certificate */
    const char *count, *method, *format;
    const char *text; /* moves, weights or a certificate */
    size_t size, window, steps;
    bool flag; /* the function's one, or whether to bound */
    struct count_request figures;
    struct pagoda_result *result;
};

static void answer_apart(void *context, const struct effort *effort)
{
    const struct query *query = context;
    struct pagoda_result *result = query->result;
    struct text output;
    struct report report = {effort, .json = text_open(&output)};
    result->status = query->ask(&report, query);
    if (report.object && query->problem)
        json_put_puzzle(report.object, &query->problem->puzzle);
    if (report.object)
        print_json(report.json, json_incref(report.object));
    result->output = text_close(&output);
    if (report.fault.kind != FAULT_NONE && result->status != STATUS_DONE) {
        result->error = fault_text(&report.fault);
        result->output[0] = '\0';
    } else {
        const struct problem shown = query->problem ? puzzle_shown(&query->problem->puzzle)
                                                    : report.answer.certificate->problem;
        result_fill(result, &report, &shown);
    }
    report_clear(&report);
}

static pagoda_result *ask(struct query query, const struct pagoda_limits *limits)
{
    struct pagoda_result *result = query.result = allocate(1, sizeof *result);
    struct fault fault = query.problem ? query.problem->fault : (struct fault){0};
    if (fault.kind == FAULT_NONE && !call_apart(answer_apart, &query, limits))
        fault_set(&fault, FAULT_RESOURCES, "no thread could be started");
    if (fault.kind != FAULT_NONE)
        *result = (struct pagoda_result){status_of_fault(&fault), .error = fault_text(&fault)};
    return result;
}

static bool pose(struct question *question, const struct query *query, bool needs_measure,
                 struct fault *fault)
{
    const struct problem *problem = &query->problem->puzzle.problem;
    *question = (struct question){.measure = needs_measure ? usual_measure(problem) : MEASURE_NONE};
    return (!query->count || parse_measure(query->count, &question->measure, fault)) &&
           (!query->method || parse_argument(query->method, &question->argument, fault)) &&
           question_fits(question, problem, fault);
}

static enum status settle(struct report *report, const struct query *query)
{
    const struct puzzle *puzzle = &query->problem->puzzle;
    const struct problem shown = puzzle_shown(puzzle);
    struct question question;
    if (!pose(&question, query, query->flag, &report->fault))
        return STATUS_BAD_INPUT;
    solve(&report->answer, &puzzle->problem, &question, report->effort);
    report->object = answer_json(&shown, question.measure, &report->answer);
    return answer_settles(&report->answer, &question) ? STATUS_DONE : STATUS_UNDECIDED;
}

pagoda_result *pagoda_prove(const pagoda_problem *problem, const char *method,
                            const struct pagoda_limits *limits)
{
    return ask((struct query){settle, problem, .method = method}, limits);
}

pagoda_result *pagoda_bound(const pagoda_problem *problem, const char *count, const char *method,
                            const struct pagoda_limits *limits)
{
    return ask((struct query){settle, problem, count, method, .flag = true}, limits);
}

static enum status hint(struct report *report, const struct query *query)
{
    return report_hints(report, &query->problem->puzzle);
}

pagoda_result *pagoda_hint(const pagoda_problem *problem, const struct pagoda_limits *limits)
{
    return ask((struct query){hint, .problem = problem}, limits);
}

static enum status count_positions(struct report *report, const struct query *query)
{
    return report_counts(report, &query->problem->puzzle, query->figures);
}

pagoda_result *pagoda_count(const pagoda_problem *problem, enum pagoda_figures figures,
                            const struct pagoda_limits *limits)
{
    const struct count_request request = {.winning_only = figures == PAGODA_WINNING_ONLY,
                                          .no_games = figures == PAGODA_NO_GAMES};
    return ask((struct query){count_positions, problem, .figures = request}, limits);
}

static enum status tabulate(struct report *report, const struct query *query)
{
    const struct puzzle *puzzle = &query->problem->puzzle;
    struct question question;
    struct table table;
    if (puzzle->problem.is_army)
        fault_set(&report->fault, FAULT_MALFORMED,
                  "this table is for a board; bound each row of an army");
    if (puzzle->problem.is_army || !pose(&question, query, false, &report->fault))
        return STATUS_BAD_INPUT;
    question.is_unread = true;
    if (!table_init(&table, &puzzle->problem, &question, query->flag, &report->fault))
        return status_of_fault(&report->fault);
    table_solve(&table, NULL, report->effort);
    print_table_json(report->json, puzzle, &table, false);
    const enum status status = table_is_settled(&table) ? STATUS_DONE : STATUS_UNDECIDED;
    table_clear(&table);
    return status;
}

pagoda_result *pagoda_table(const pagoda_problem *problem, const char *count, bool by_vacancy,
                            const struct pagoda_limits *limits)
{
    return ask((struct query){tabulate, problem, count, .flag = by_vacancy}, limits);
}

static struct bytes bytes_of(const char *text)
{
    return (struct bytes){(char *)(text ? text : ""), text ? strlen(text) : 0};
}

static enum status replay(struct report *report, const struct query *query)
{
    return report_replay(report, &query->problem->puzzle, bytes_of(query->text),
                         query->problem->is_named, query->flag);
}

pagoda_result *pagoda_replay(const pagoda_problem *problem, const char *moves, bool find_loss,
                             const struct pagoda_limits *limits)
{
    return ask((struct query){replay, problem, .text = moves, .flag = find_loss}, limits);
}

static enum status weigh(struct report *report, const struct query *query)
{
    return report_weights(report, &query->problem->puzzle, bytes_of(query->text));
}

pagoda_result *pagoda_weigh(const pagoda_problem *problem, const char *weights,
                            const struct pagoda_limits *limits)
{
    return ask((struct query){weigh, problem, .text = weights}, limits);
}

static enum status export(struct report *report, const struct query *query) {
    struct export_request request = {query->format, MEASURE_NONE, query->window, query->steps};
    const bool written = (!query->count ||
                          parse_measure(query->count, &request.measure, &report->fault)) &&
                         write_export(report->json, &query->problem->puzzle, &request,
                                      &report->fault);
    return written ? STATUS_DONE : status_of_fault(&report->fault);
}

pagoda_result *pagoda_export(const pagoda_problem *problem, const char *format, const char *count,
                             size_t window, size_t steps)
{
    return ask(
        (struct query){export, problem, count, .format = format, .window = window, .steps = steps},
        NULL);
}

static bool accept_text(struct report *report, const struct query *query)
{
    const size_t size = query->text ? query->size : 0;
    if (size > MAX_CERTIFICATE_BYTES)
        return fail(&report->fault, FAULT_MALFORMED,
                    "the certificate is beyond the limit of %zu bytes",
                    (size_t)MAX_CERTIFICATE_BYTES);
    char *text = memcpy(allocate(size + 1, 1), size ? query->text : "", size);
    return answer_accept(&report->answer, text, size, report->effort, &report->fault);
}

static enum status check(struct report *report, const struct query *query)
{
    if (!accept_text(report, query))
        return status_of_fault(&report->fault);
    const struct certificate *certificate = report->answer.certificate;
    report->object =
        answer_json(&certificate->problem, certificate->claim.measure, &report->answer);
    json_put_puzzle(report->object, &(struct puzzle){.problem = certificate->problem});
    return STATUS_DONE;
}

pagoda_result *pagoda_check(const char *certificate, size_t size,
                            const struct pagoda_limits *limits)
{
    return ask((struct query){check, .text = certificate, .size = size}, limits);
}

static enum status explain(struct report *report, const struct query *query)
{
    const struct explain_request request = {.format = query->format ? query->format : "text"};
    const bool written =
        accept_text(report, query) &&
        write_explanation(report->json, &report->answer, &request, report->effort, &report->fault);
    return written ? STATUS_DONE : status_of_fault(&report->fault);
}

pagoda_result *pagoda_explain(const char *certificate, size_t size, const char *format,
                              const struct pagoda_limits *limits)
{
    return ask((struct query){explain, .format = format, .text = certificate, .size = size},
               limits);
}
