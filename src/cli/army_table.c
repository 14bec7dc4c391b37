/* `pagoda table` for an army: a line for each row, or each size of a desert. */
#include "cli/table.h"

#include "base/text.h"
#include "cli/batch.h"
#include "cli/common.h"
#include "cli/earlier.h"
#include "problem/named.h"
#include "proof/merge.h"
#include "show/report/report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_LINES = 1000 };

/* Each line takes a moment even once time is up, until the table has overrun by this much. */
static const double OVERRUN_SECONDS = 0.5;
static const double LINES_SHARE = 0.95; /* of the time; the rest is for the very last line */

struct army_table {
    const struct options *options;
    const struct entry *entry;
    const struct puzzle *puzzle;
    const char *heading; /* as in a line */
    int64_t stride;
    int64_t line_count;
    struct effort effort;
};

static bool load_line(struct army_line *line, const struct army_table *table, int64_t index,
                      struct fault *fault)
{
    *line = (struct army_line){.heading = table->heading, .number = 1 + index * table->stride};
    struct problem_options options = table->options->problem;
    char *number = text_format("%" PRId64, line->number);
    if (table->heading)
        *(table->stride == 1 ? &options.row : &options.size) = number;
    struct puzzle puzzle;
    const bool loaded = entry_read(&puzzle, table->entry, &options, fault);
    line->problem = puzzle.problem;
    puzzle.problem = (struct problem){0};
    puzzle_clear(&puzzle);
    free(number);
    return loaded;
}

/* A named army that is not told its row or size gets a line for each. */
static void choose_heading(struct army_table *table)
{
    const struct problem_options *given = &table->options->problem;
    for (size_t i = 0; i < named_example_count; i++) {
        const struct named_example *example = &named_examples[i];
        if (strcasecmp(example->name, table->entry->source) != 0)
            continue;
        if (example->options.row && !given->row && !given->finish && !given->goal)
            table->heading = "row";
        if (example->options.size && !given->size)
            table->heading = "size";
        table->stride = example->options.size ? 2 : 1;
    }
}

static bool is_impossible(const struct army_table *table, int64_t index)
{
    struct army_line line;
    struct answer *answer = &line.answers[0];
    if (load_line(&line, table, index, &(struct fault){0}))
        solve(answer, &line.problem, &(struct question){.argument = BY_GOLDEN}, &table->effort);
    bool impossible = answer_verdict(answer) == VERDICT_IMPOSSIBLE;
    army_line_clear(&line);
    return impossible;
}

/* The table ends with the first line that golden weights refute, for those after it are harder. */
static int64_t count_lines(const struct army_table *table)
{
    int64_t open = 0, last = 1;
    while (last < MOST_LINES && !is_impossible(table, last - 1) && !effort_spent(&table->effort)) {
        open = last;
        last *= 2;
    }
    while (last - open > 1) {
        int64_t middle = (open + last) / 2;
        *(is_impossible(table, middle - 1) ? &last : &open) = middle;
    }
    return last;
}

/* A new string, or NULL if there is no -o. */
static char *answer_path(const struct army_table *table, const struct army_line *line,
                         enum column column)
{
    static const char *const suffixes[COLUMNS] = {"-greedy", "-lp", ""};
    const char *folder = table->options->output;
    if (!folder)
        return NULL;
    return table->heading ? text_format("%s/%s%" PRId64 "%s.cert", folder, table->heading,
                                        line->number, suffixes[column])
                          : text_format("%s/army%s.cert", folder, suffixes[column]);
}

static struct question question_of(enum column column)
{
    return (struct question){.measure = MEASURE_JUMPS, .argument = column_methods[column]};
}

static void take_in_answer(const struct army_table *table, struct army_line *line,
                           enum column column)
{
    char *path = answer_path(table, line, column);
    const struct question question = question_of(column);
    take_in_earlier(&line->answers[column], path, &line->problem, &question, &table->effort);
    free(path);
}

static bool save_answer(const struct army_table *table, const struct army_line *line,
                        enum column column, struct fault *fault)
{
    const struct answer *answer = &line->answers[column];
    const struct question question = question_of(column);
    char *path = answer_path(table, line,
                             answer_verdict(answer) == VERDICT_IMPOSSIBLE ? COLUMN_EXACT : column);
    const bool saved = !path || !answer->text ||
                       save_certificate(table->options, path, answer, &question, &table->effort,
                                        fault) != SAVING_FAILED;
    free(path);
    return saved;
}

/* A file's name gives its line. */
static bool belongs_to_army(const void *context, const char *name,
                            const struct certificate *preview)
{
    const struct army_table *table = context;
    const int64_t number = strtoll(name + strcspn(name, "0123456789"), NULL, 10);
    struct army_line line;
    const bool belongs = load_line(&line, table, table->heading ? (number - 1) / table->stride : 0,
                                   &(struct fault){0}) &&
                         is_same_problem(&line.problem, &preview->problem);
    army_line_clear(&line);
    return belongs;
}

static enum status solve_line(const struct army_table *table, struct army_line *line,
                              const struct effort *effort)
{
    const enum argument method = table->options->query.method;
    army_line_weigh(line, effort);
    bool settled = false;
    for (enum column column = 0; column < COLUMNS; column++) {
        if (!army_line_wants(line, column, method))
            continue;
        take_in_answer(table, line, column);
        settled = army_line_solve(line, column, method, effort);
        struct fault fault;
        if (!save_answer(table, line, column, &fault))
            return report_fault(NULL, &fault);
    }
    return settled ? STATUS_DONE : STATUS_UNDECIDED;
}

static enum status run_lines(const struct army_table *table, struct army_line *line)
{
    if (!table->options->json) {
        show_ignored(stdout, table->puzzle);
        print_army_heading(stdout, table->heading);
    }
    enum status status = STATUS_DONE;
    for (int64_t index = 0; index < table->line_count; index++) {
        if (interrupted() || ferror(stdout))
            return worse_status(status, STATUS_UNDECIDED);
        if (seconds_now() > table->effort.deadline + OVERRUN_SECONDS) {
            fputs("pagoda: out of time, so the table stops short\n", stderr);
            return worse_status(status, STATUS_UNDECIDED);
        }
        struct fault fault;
        if (index > 0) {
            army_line_clear(line);
            if (!load_line(line, table, index, &fault))
                return refuse_puzzle(table->options, table->puzzle, &fault);
        }
        /* What an easy line leaves goes to the harder ones. The very last takes no time. */
        int64_t left = table->line_count - 1 - index;
        struct effort effort =
            effort_part(&table->effort, LINES_SHARE / (double)(left > 1 ? left : 1));
        enum status result = solve_line(table, line, &effort);
        if (result != STATUS_DONE && result != STATUS_UNDECIDED)
            return result;
        status = worse_status(status, result);
        progress_end();
        if (table->options->json)
            print_army_line_json(stdout, table->puzzle, line);
        else
            print_army_line(stdout, line);
        fflush(stdout);
    }
    return status;
}

enum status run_army_table(const struct options *options, const struct entry *entry,
                           const struct puzzle *puzzle)
{
    if (options->attempt) /* its lines are printed as they come */
        return STATUS_UNDECIDED;
    struct army_table table = {.options = options, .entry = entry, .puzzle = puzzle};
    choose_heading(&table);
    struct query query = options->query;
    query.is_bounding = true;
    struct army_line line;
    struct fault fault;
    enum status status;
    if (!load_line(&line, &table, 0, &fault) ||
        !pose(&(struct question){0}, &query, &line.problem, &fault)) {
        status = refuse_puzzle(options, puzzle, &fault);
    } else if (!table_folder_is_ready(options, belongs_to_army, &table, &fault)) {
        status = report_fault(NULL, &fault);
    } else {
        table.effort = effort_begin(options);
        table.line_count = table.heading ? count_lines(&table) : 1;
        status = run_lines(&table, &line);
    }
    army_line_clear(&line);
    return status;
}
