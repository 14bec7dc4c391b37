/* pagoda weigh. */
#include "show/report/weigh.h"
#include "cli/own_work.h"
#include "import/weighting.h"

static enum status weigh(const struct options *options, const struct puzzle *puzzle,
                         struct weighting *weighting)
{
    const struct effort effort = effort_begin(options);
    struct weigh_report report;
    weigh_report_init(&report, &puzzle->problem, weighting, &effort);

    enum status status = STATUS_DONE;
    if (!report.answer.certificate)
        status = !report.gains.length && effort_spent(&effort) ? STATUS_UNDECIDED : STATUS_FAILED;
    if (wants_text(options))
        show_weigh_report(stdout, puzzle, &report, weighting->scale);
    json_t *object = options->json ? weigh_report_json(puzzle, &report, weighting->scale) : NULL;
    status = finish_report(options, puzzle, &report.answer, object, status);
    weigh_report_clear(&report);
    return status;
}

static enum status judge_weights(const struct options *options, struct own_work *work)
{
    struct weighting weighting;
    struct fault fault;
    if (!can_be_weighed(&work->puzzle.problem, &fault))
        return report_fault(NULL, &fault);
    const enum status status =
        weighting_parse(&weighting, &work->puzzle, work->bytes.data, work->bytes.size, &fault)
            ? weigh(options, &work->puzzle, &weighting)
            : refuse_own_work(options, work, &fault);
    weighting_clear(&weighting);
    return status;
}

static enum status run_weigh(const struct options *options)
{
    return judge_own_work(options, judge_weights);
}

const struct command command_weigh = {
    .name = "weigh",
    .operands = "PROBLEM WEIGHTS",
    .fewest_operands = 2,
    .most_operands = SIZE_MAX,
    .takes = TAKES_PROBLEM | TAKES_EFFORT | TAKES_CERTIFICATE | TAKES_JSON,
    .summary = "Are my own weights a pagoda function, and do they settle the problem?",
    .details = "WEIGHTS is a file, - for standard input, or the weights themselves: a row of\n"
               "numbers for each row of holes, a list such as 'a1=1, b1=1/2', or 'golden HOLE'.\n"
               "A number may be an integer, a fraction, a decimal, or an expression in phi and\n"
               "r = 1/phi. The exit status is 0 if the weights prove the problem impossible, and\n"
               "1 if a jump gains weight or the start is not lighter than the goal.\n",
    .examples = "pagoda weigh conway --row 5 golden -o row5.cert\n"
                "pagoda weigh english golden d4\n"
                "pagoda weigh 1x3 '1/4 1 1/4'\n",
    .run = run_weigh,
};
