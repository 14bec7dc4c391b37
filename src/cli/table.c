/* pagoda table. */
#include "cli/table.h"

#include "base/file.h"
#include "cli/batch.h"
#include "cli/common.h"
#include "show/report/report.h"

enum status deliver_table(const struct options *options, const struct puzzle *puzzle,
                          const struct table *table)
{
    progress_end();
    if (options->json)
        print_table_json(options->out, puzzle, table, options->output);
    else
        print_table(options->out, puzzle, table);
    if (options->output && !options->json) {
        fputs("The certificates are in ", options->out);
        print_harmless(options->out, options->output);
        fprintf(options->out, ", one for each class of symmetric %s.\n",
                table->by_vacancy ? "vacancies" : "pairs");
    }
    return table_is_settled(table) ? STATUS_DONE : STATUS_UNDECIDED;
}

bool table_takes_options(const struct options *options, const struct problem *problem,
                         struct fault *fault)
{
    const bool names_holes =
        options->query.by_vacancy && board_count(&problem->board, problem->goal, MARK_PEG) > 0;
    return !(options->problem.vacancy || names_holes) ||
           fail(fault, FAULT_MALFORMED,
                "a table tries every vacancy and finish, so it takes no --vacancy, and no --finish "
                "or --goal but any, stuck or at-most N; use pagoda prove for one problem");
}

static enum status run_board_table(const struct options *options, const struct puzzle *puzzle)
{
    const struct problem *problem = &puzzle->problem;
    struct question question;
    struct table table;
    struct fault fault;
    if (!table_takes_options(options, problem, &fault))
        return report_fault(NULL, &fault);
    if (!pose(&question, &options->query, problem, &fault) ||
        !table_init(&table, problem, &question, options->query.by_vacancy, &fault))
        return refuse_puzzle(options, puzzle, &fault);
    table.question.is_unread = !options->output;
    const struct table_saver saver = {options, effort_begin(options)};
    const enum status status =
        open_table_folder(&table, &saver, &fault) && table_solve(&table, &saver.effort, &fault)
            ? deliver_table(options, puzzle, &table)
            : report_fault(NULL, &fault);
    table_clear(&table);
    return status;
}

static enum status tabulate(const struct options *options, const struct entry *entry,
                            size_t *is_settled)
{
    struct puzzle puzzle;
    struct fault fault;
    struct problem_options reading = options->problem;
    reading.board_only = true;
    const bool loaded = entry_read(&puzzle, entry, &reading, &fault);
    /* An army does not load without a row, which its table supplies. */
    const enum status status = puzzle.problem.is_army ? run_army_table(options, entry, &puzzle)
                               : loaded               ? run_board_table(options, &puzzle)
                                                      : refuse_puzzle(options, &puzzle, &fault);
    puzzle_clear(&puzzle);
    *is_settled = status == STATUS_DONE;
    return status;
}

static enum status run_table(const struct options *options)
{
    static const char *const results[] = {"left open", "settled"};
    return batch_run(&(struct batch_command){tabulate, "", results, COUNT_OF(results), true},
                     options);
}

const struct command command_table = {
    .name = "table",
    .operands = "BOARD...",
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .takes =
        TAKES_PROBLEM | TAKES_EFFORT | TAKES_CERTIFICATE | TAKES_JSON | TAKES_METHOD | TAKES_COUNT,
    .summary = "Every vacancy and finish of a board; for an army, every row.",
    .details = "The board starts full but for one hole, and ends with one peg; a file's own pegs\n"
               "and goal are ignored. --finish any or stuck gives one result for each vacancy.\n"
               "--count gives each pair's fewest moves or jumps, or each vacancy's fewest pegs\n"
               "left. -o names a folder, which gets one certificate for each class of symmetric\n"
               "pairs. --time is for the whole table, and the exit status is 3 if anything is\n"
               "left open. Several boards each get --time, and a folder within that of -o.\n",
    .examples = "pagoda table triangle15\n"
                "pagoda table triangle21 --count moves\n"
                "pagoda table triangle15 --finish stuck --count jumps\n"
                "pagoda table english --json -o english-table\n"
                "pagoda table conway --jumps diagonal\n",
    .run = run_table,
};
