/* pagoda hint, weigh, replay and count. Each reports on one problem, and two of them on a person's
 * own work on it. */
#include "cli/common.h"
#include "import/feed.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct own_work {
    struct bytes bytes;
    const char *path; /* NULL if the operands after the first were the text itself */
};

/* No move or weight ends as a file's name does, in a dot and letters. */
static bool names_file(const char *operand)
{
    const char *dot = strrchr(operand, '.');
    return is_standard(operand) || access(operand, F_OK) == 0 ||
           (dot && is_letter(dot[1]) && !strpbrk(operand, " \n"));
}

static bool read_work(struct own_work *work, const struct options *options, struct fault *fault)
{
    const char *operand = options->operands[1];
    if (options->operand_count == 2 && names_file(operand)) {
        work->path = operand;
        return file_read(operand, MAX_SOURCE_BYTES, &work->bytes, fault);
    }
    struct text text;
    FILE *out = text_open(&text);
    for (size_t i = 1; i < options->operand_count; i++)
        fprintf(out, "%s ", options->operands[i]);
    work->bytes.data = text_close(&text);
    work->bytes.size = text.size;
    return true;
}

static enum status refuse_own_work(const struct options *options, const struct own_work *work,
                                   const struct fault *fault)
{
    if (work->path)
        return report_fault(work->path, fault);
    const char *operand = options->operands[1];
    if (options->operand_count > 2 || strpbrk(operand, " \n"))
        return report_usage("%s", fault->reason);
    return report_usage("%.200s: no such file; and read as the text itself: %s", operand,
                        fault->reason);
}

static enum status ask_and_print(const struct options *options, const struct puzzle *puzzle,
                                 const struct own_work *work)
{
    const struct effort effort = effort_begin(options);
    struct report report = {options->query, puzzle, &effort, wants_text(options) ? stdout : NULL,
                            .data = options->json ? stdout : NULL};
    report.query.work = work->bytes;
    enum status status = options->command->ask(&report);
    if (report.fault.kind == FAULT_NONE)
        status = finish_report(options, puzzle, &report.answer, json_incref(report.object), status);
    else
        status = report.blames_work ? refuse_own_work(options, work, &report.fault)
                                    : report_fault(NULL, &report.fault);
    report_clear(&report);
    return status;
}

static enum status run_single(const struct options *options)
{
    const bool has_work = options->operand_count > 1;
    if (has_work && is_standard(options->operands[0]) && is_standard(options->operands[1]))
        return report_usage("only one of the two can come from standard input");
    struct fault fault;
    if (!output_is_safe(options, &fault))
        return report_fault(NULL, &fault);
    struct puzzle puzzle;
    struct own_work work = {0};
    enum status status;
    if (!puzzle_load(&puzzle, options->operands[0], &options->problem, &fault))
        status = report_fault(options->operands[0], &fault);
    else if (has_work && !read_work(&work, options, &fault))
        status = report_fault(work.path, &fault);
    else
        status = ask_and_print(options, &puzzle, &work);
    free(work.bytes.data);
    puzzle_clear(&puzzle);
    return status;
}

const struct command command_hint = {
    .name = "hint",
    .operands = "PROBLEM",
    .fewest_operands = 1,
    .most_operands = 1,
    .takes = TAKES_PROBLEM | TAKES_EFFORT | TAKES_JSON,
    .summary = "Which of the legal jumps win, and which lose?",
    .details = "A jump wins if the goal can still be met after it. The kernel has checked each\n"
               "verdict. --json prints an object for each jump, with a whole play for one that\n"
               "wins. --time is for all the jumps, and the exit status is 3 if any is left open.\n",
    .examples = "pagoda hint triangle15 --vacancy a3 --finish any\n"
                "pagoda hint english --vacancy 'd2 d3' --finish d4 --json\n",
    .run = run_single,
    .ask = report_hints,
};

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
    .run = run_single,
    .ask = report_weights,
};

const struct command command_replay = {
    .name = "replay",
    .operands = "PROBLEM MOVES",
    .fewest_operands = 2,
    .most_operands = SIZE_MAX,
    .takes = TAKES_PROBLEM | TAKES_EFFORT | TAKES_CERTIFICATE | TAKES_JSON | TAKES_LOST,
    .summary = "Is my own solution legal, and how long is it?",
    .details = "MOVES is a file, - for standard input, or the moves themselves: d2-d4, f3-d3-b3\n"
               "on a board, and (-1,0)-(1,0) in an army. The exit status is 0 for a solution,\n"
               "and 1 if a jump is illegal or the goal is not met. -o writes a certificate of\n"
               "the solution or, with --lost, that the first lost position cannot be won.\n",
    .examples = "pagoda replay 1x3 --vacancy c1 a1-c1\n"
                "pagoda replay conway --row 2 '(-1,0)-(1,0), (0,2)-(0,0)-(2,0)'\n"
                "pagoda replay english --lost 'd2-d4, d5-d3, b4-d4-d2, f4-d4'\n",
    .run = run_single,
    .ask = report_replay,
};

const struct command command_count = {
    .name = "count",
    .operands = "PROBLEM",
    .fewest_operands = 1,
    .most_operands = 1,
    .takes = TAKES_PROBLEM | TAKES_EFFORT | TAKES_JSON | TAKES_WINNING,
    .summary = "How many positions, solutions and games?",
    .details = "Counts the positions that can be reached, those of them from which the goal can\n"
               "be met, the solutions, and the games, which end when no jump is left; in total\n"
               "and by number of pegs. The counts are exact, but carry no certificate. If time\n"
               "or memory runs out, it prints what is known and exits with status 3. --winning\n"
               "is quicker, and counts no solutions or games.",
    .examples = "pagoda count english\n"
                "pagoda count english --winning\n"
                "pagoda count triangle15 --finish any --json",
    .run = run_single,
    .ask = report_counts,
};
