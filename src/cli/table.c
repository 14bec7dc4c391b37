/* pagoda table. */
#include "cli/table.h"

#include "base/file.h"
#include "cli/army_table.h"
#include "cli/batch.h"
#include "cli/common.h"
#include "cli/table_folder.h"
#include "show/report/board_table.h"
#include "solve/table_solve.h"

struct saver {
    const struct options *options;
    const struct table *table;
    struct effort effort;
    struct fault fault;
};

static bool save_class(void *context, size_t number, const struct answer *answer)
{
    struct saver *saver = context;
    return save_table_class(saver->options, saver->table, number, answer, &saver->effort,
                            &saver->fault);
}

enum status deliver_table(const struct options *options, const struct puzzle *puzzle,
                          const struct table *table)
{
    progress_end();
    if (options->json)
        print_table_json(stdout, puzzle, table, options->output);
    else
        print_table(stdout, puzzle, table);
    if (options->output && !options->json) {
        fputs("The certificates are in ", stdout);
        print_harmless(stdout, options->output);
        puts(", one for each class of symmetric pairs.");
    }
    return table_is_settled(table) ? STATUS_DONE : STATUS_UNDECIDED;
}

static enum status fill_and_print(const struct options *options, const struct puzzle *puzzle,
                                  struct table *table)
{
    struct saver saver = {.options = options, .table = table, .effort = effort_begin(options)};
    const struct table_listener listener = {save_class, &saver};
    if (!open_table_folder(options, table, &saver.effort, &saver.fault) ||
        !table_solve(table, options->output ? &listener : NULL, &saver.effort))
        return report_fault(NULL, &saver.fault);
    return deliver_table(options, puzzle, table);
}

bool table_takes_options(const struct options *options, struct fault *fault)
{
    return !(options->problem.vacancy || options->problem.finish || options->problem.goal) ||
           fail(fault, FAULT_MALFORMED,
                "a table tries every vacancy and finish, so it takes no --vacancy, --finish or "
                "--goal; use pagoda prove for one problem");
}

static enum status run_board_table(const struct options *options, const struct puzzle *puzzle)
{
    const struct problem *problem = &puzzle->problem;
    const struct question question = {.measure = options->count, .argument = options->method};
    struct table table;
    struct fault fault;
    if (!table_takes_options(options, &fault))
        return report_fault(NULL, &fault);
    if (!question_fits(&question, problem, &fault) ||
        !table_init(&table, problem, &question, &fault))
        return refuse_puzzle(options, puzzle, &fault);
    const enum status status = fill_and_print(options, puzzle, &table);
    table_clear(&table);
    return status;
}

static enum status tabulate(const struct options *options, const struct entry *entry,
                            size_t *is_settled)
{
    struct problem_options reading = options->problem;
    reading.board_only = true;
    struct puzzle puzzle;
    struct fault fault;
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
    return batch_run(&(struct batch_command){tabulate, "", results, COUNT_OF(results)}, options);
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
               "and goal are ignored. --count gives each pair's fewest moves or jumps, or each\n"
               "vacancy's fewest pegs left. -o names a folder, which gets one certificate for\n"
               "each class of symmetric pairs. --time is for the whole table, and the exit\n"
               "status is 3 if anything is left open. Several boards each get --time, and a\n"
               "folder within that of -o.\n",
    .examples = "pagoda table triangle15\n"
                "pagoda table triangle21 --count moves\n"
                "pagoda table english --json -o english-table\n"
                "pagoda table conway --jumps diagonal\n",
    .run = run_table,
};
