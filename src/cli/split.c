/* pagoda split. */
#include "solve/jobs/split.h"
#include "base/file.h"
#include "base/store.h"
#include "base/text.h"
#include "cli/common.h"
#include "cli/job_files.h"
#include "cli/table.h"
#include "import/feed.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_PARTS = 32, MEBIBYTE = 1 << 20 };

enum kind { KIND_TABLE, KIND_PROVE, KIND_BOUND, KINDS };
static const char *const kind_names[KINDS] = {"table", "prove", "bound"};

/* Why this cannot be split, or NULL. */
static const char *objection(const struct options *options, enum kind kind, bool is_army)
{
    if (is_army && kind != KIND_BOUND)
        return "an army is split by its branch and bound, row by row; use pagoda split bound";
    if (kind == KIND_BOUND)
        return options->query.method
                   ? "a bound's cases choose their own methods; leave out --method"
                   : NULL;
    if (options->bound)
        return "--bound is for pagoda split bound";
    if (kind == KIND_TABLE && options->parts)
        return "a table has a job for each class of pairs; leave out --parts";
    if (kind == KIND_PROVE && options->query.count)
        return "prove counts nothing; use pagoda split bound";
    return NULL;
}

/* Old jobs, parts or a log would be mistaken for those of this split. */
static bool folder_is_unused(const char *path, struct fault *fault)
{
    DIR *folder = opendir(path);
    if (!folder)
        return true;
    const struct dirent *entry;
    while ((entry = readdir(folder)) && entry->d_name[0] == '.')
        continue;
    const bool is_empty = !entry;
    closedir(folder);
    return is_empty || fail(fault, FAULT_MALFORMED,
                            "the folder %s is not empty; jobs need one of their own", path);
}

/* Frees the path. */
static bool store_text(char *path, const char *text, struct fault *fault)
{
    const bool stored = store_file(path, text, strlen(text), STORE_LAZY, fault);
    free(path);
    return stored;
}

/* The plan comes last, so a folder that has one is complete. */
static bool save_jobs(const char *folder, const struct job *whole, const struct job_list *list,
                      struct fault *fault)
{
    for (size_t i = 0; i < list->count; i++)
        if (!store_text(job_path(folder, i), list->texts[i], fault))
            return false;
    struct text plan;
    job_write(text_open(&plan), PLAN_HEADING, whole);
    job_part_write(plan.out, &list->frame);
    const bool saved = store_text(plan_path(folder), text_close(&plan), fault);
    free(plan.bytes);
    return saved;
}

static void print_parallel(const struct options *options)
{
    printf("  parallel -j %u --joblog ", options->threads);
    print_quoted(stdout, options->output);
    printf("/log --resume-failed pagoda work --threads 1 --memory %zuM ::: ",
           (options->memory / options->threads + MEBIBYTE - 1) / MEBIBYTE);
    print_quoted(stdout, options->output);
    puts("/*.job");
}

static void print_next_steps(const struct options *options, const struct job *whole, size_t count)
{
    if (count == 0)
        printf("That took no job: it was settled on the way. Next:\n");
    else if (whole->bound != UNBOUNDED)
        printf("Made %zu job%s, to try for %s >= %" PRId64 ". Next:\n", count,
               plural((int64_t)count), measure_names[whole->question.measure], whole->bound);
    else
        printf("Made %zu job%s. Next:\n", count, plural((int64_t)count));
    if (count > 0)
        print_parallel(options);
    fputs("  pagoda join ", stdout);
    print_quoted(stdout, options->output);
    putchar('\n');
}

static bool cut(struct job_list *list, struct job *whole, const struct options *options,
                struct fault *fault)
{
    const struct effort effort = effort_begin(options);
    if (whole->scope >= SCOPE_TABLE)
        return split_table(list, whole, fault);
    if (options->bound)
        whole->bound = (int64_t)options->bound;
    const bool is_cut =
        split_cases(list, whole, options->parts ? options->parts : DEFAULT_PARTS, &effort, fault);
    list->frame.seconds = processor_seconds();
    return is_cut;
}

static enum status split_problem(const struct options *options, enum kind kind,
                                 const struct problem *problem)
{
    struct query query = options->query;
    query.is_bounding = kind == KIND_BOUND;
    struct question question;
    struct fault fault;
    const bool is_new = access(options->output, F_OK) != 0;
    if (!pose(&question, &query, problem, &fault) ||
        (kind == KIND_TABLE && !table_takes_options(options, problem, &fault)) ||
        !folder_is_unused(options->output, &fault) || !output_folder_is_ready(options, &fault))
        return report_fault(NULL, &fault);
    struct job whole;
    struct job_list list = {0};
    job_init(&whole, problem, question,
             kind != KIND_TABLE          ? SCOPE_CASE
             : options->query.by_vacancy ? SCOPE_VACANCIES
                                         : SCOPE_TABLE);
    const bool made =
        cut(&list, &whole, options, &fault) && save_jobs(options->output, &whole, &list, &fault);
    progress_end();
    if (made)
        print_next_steps(options, &whole, list.count);
    else if (is_new)
        rmdir(options->output); /* only if nothing went into it */
    job_list_clear(&list);
    job_clear(&whole);
    return made ? STATUS_DONE : report_fault(NULL, &fault);
}

static enum status run_split(const struct options *options)
{
    enum kind kind = KIND_TABLE;
    while (kind < KINDS && strcmp(options->operands[0], kind_names[kind]) != 0)
        kind++;
    if (kind == KINDS)
        return report_usage("split takes table, prove or bound first, not \"%s\"",
                            options->operands[0]);
    if (!options->output)
        return report_usage("split needs -o, with a folder for the jobs");
    struct problem_options reading = options->problem;
    reading.board_only = kind == KIND_TABLE;
    struct puzzle puzzle;
    struct fault fault;
    const bool loaded = puzzle_load(&puzzle, options->operands[1], &reading, &fault);
    /* An army does not load without a row, which would not help with a table. */
    const char *reason =
        loaded || puzzle.problem.is_army ? objection(options, kind, puzzle.problem.is_army) : NULL;
    const enum status status = reason   ? report_usage("%s", reason)
                               : loaded ? split_problem(options, kind, &puzzle.problem)
                                        : report_fault(options->operands[1], &fault);
    puzzle_clear(&puzzle);
    return status;
}

const struct command command_split = {
    .name = "split",
    .operands = "table|prove|bound PROBLEM",
    .fewest_operands = 2,
    .most_operands = 2,
    .takes = TAKES_PROBLEM | TAKES_EFFORT | TAKES_OUTPUT | TAKES_METHOD | TAKES_COUNT | TAKES_PARTS,
    .summary = "Cut a question into job files, for GNU parallel to run.",
    .details = "-o names a new folder for the jobs. `table` makes a job for each class of a\n"
               "board's pairs. `prove` and `bound` make one for each class of --vacancy any, and\n"
               "for each class of finishing holes until there are --parts (default 32). An army\n"
               "has so many subtrees of its branch and bound. Without --bound, up to half of\n"
               "--time goes on finding a play, whose length is then the bound to prove. The\n"
               "commands to run next are printed.\n",
    .examples = "pagoda split table triangle21 --count moves -o jobs\n"
                "pagoda split prove wiegleb --finish any -o jobs\n"
                "pagoda split bound triangle36 --vacancy any -o jobs\n"
                "pagoda split bound pablito --row 6 --parts 8 -o jobs\n",
    .run = run_split,
};
