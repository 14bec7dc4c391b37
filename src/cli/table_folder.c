/* The folder that gets a table's certificates. */
#include "cli/table.h"

#include "cli/earlier.h"
#include "cli/output.h"
#include "kernel/memory.h"
#include "proof/merge.h"

#include <dirent.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

/* What tables call their files. Any other is the user's own, and no concern of ours. */
#define HOLE "[a-z]{1,5}[0-9][0-9.]*"
static const char table_names[] =
    "^(" HOLE "-(" HOLE "|any)|(army|row[0-9]+|size[0-9]+)(-greedy|-lp)?)\\.cert$";

static bool is_foreign(const char *folder, const char *name, belonging *belongs, const void *table)
{
    char *path = text_format("%s/%s", folder, name);
    struct bytes text;
    struct certificate preview;
    const bool foreign = preview_file(path, &text, &preview) && !belongs(table, name, &preview);
    certificate_clear(&preview);
    free(text.data);
    free(path);
    return foreign;
}

bool table_folder_is_ready(const struct options *options, belonging *belongs, const void *table,
                           struct fault *fault)
{
    DIR *folder = options->output ? opendir(options->output) : NULL;
    bool is_own = true;
    if (folder) {
        regex_t names;
        if (regcomp(&names, table_names, REG_EXTENDED | REG_NOSUB) != 0)
            out_of_memory();
        for (const struct dirent *entry; is_own && (entry = readdir(folder));)
            if (regexec(&names, entry->d_name, 0, NULL, 0) == 0 &&
                is_foreign(options->output, entry->d_name, belongs, table))
                is_own = fail(fault, FAULT_MALFORMED,
                              "%s/%s belongs to another table; give this one a folder of its own",
                              options->output, entry->d_name);
        regfree(&names);
        closedir(folder);
    }
    return is_own && output_folder_is_ready(options, fault);
}

static uint32_t first_marked(const struct board *board, const char *marks, char mark)
{
    const char *found = memchr(marks, mark, board->hole_count);
    return found ? (uint32_t)(found - marks) : NO_HOLE;
}

static bool belongs_to_board(const void *context, const char *name,
                             const struct certificate *preview)
{
    (void)name;
    const struct table *table = context;
    const struct problem *stated = &preview->problem;
    if (stated->board.hole_count != table->problem->board.hole_count ||
        !claim_bears_on(preview->claim, table->question.measure))
        return false;
    const struct pair pair = {
        first_marked(&stated->board, stated->start, MARK_EMPTY),
        table->by_vacancy ? NO_HOLE : first_marked(&stated->board, stated->goal, MARK_PEG)};
    const bool has_finishes = !table->by_vacancy && table->question.measure != MEASURE_PEGS_LEFT;
    if (pair.vacancy == NO_HOLE || (has_finishes && pair.finish == NO_HOLE))
        return false;
    struct problem problem;
    table_problem(table, pair, &problem);
    const bool is_same = is_same_problem(stated, &problem);
    table_problem_clear(&problem);
    return is_same;
}

static char *class_path(const struct options *options, const struct table *table, size_t number)
{
    char *name = table_file_name(table, number);
    char *path = text_format("%s/%s", options->output, name);
    free(name);
    return path;
}

static bool save_class(const struct table *table, size_t number, const struct answer *answer,
                       struct fault *fault)
{
    const struct table_saver *saver = table->saver;
    char *path = class_path(saver->options, table, number);
    const struct effort share = effort_divided(&saver->effort, table->class_count);
    const enum saving saving =
        save_certificate(saver->options, path, answer, &table->question, &share, fault);
    free(path);
    return saving != SAVING_FAILED;
}

/* The certificate is saved again, so that it is signed as this run asks. */
static bool resume_class(struct table *table, size_t number, struct fault *fault)
{
    const struct table_saver *saver = table->saver;
    char *path = class_path(saver->options, table, number);
    struct problem problem;
    struct answer answer = {0};
    table_problem(table, table->classes[number].first, &problem);
    take_in_earlier(&answer, path, &problem, &table->question, &saver->effort);
    const bool resumed = table_record(table, number, &answer, fault);
    answer_clear(&answer);
    table_problem_clear(&problem);
    free(path);
    return resumed;
}

bool open_table_folder(struct table *table, const struct table_saver *saver, struct fault *fault)
{
    if (!saver->options->output)
        return true;
    table->save = save_class;
    table->saver = saver;
    bool ready = table_folder_is_ready(saver->options, belongs_to_board, table, fault);
    for (size_t i = 0; ready && i < table->class_count; i++)
        ready = resume_class(table, i, fault);
    return ready;
}
