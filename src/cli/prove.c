/* pagoda prove and pagoda bound. */
#include "base/file.h"
#include "base/text.h"
#include "cli/common.h"
#include "cli/earlier.h"
#include "kernel/memory.h"
#include "show/report/json.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct question question_for(const struct options *options, const struct problem *problem,
                                    bool bounding)
{
    struct question question = {options->count, options->method, !options->json};
    if (bounding && question.measure == MEASURE_NONE)
        question.measure = usual_measure(problem);
    return question;
}

static enum status refuse_problem(const struct options *options, const char *source,
                                  const struct fault *fault)
{
    if (options->json && options->operand_count > 1) {
        char *error = fault->line ? text_format("line %zu: %s", fault->line, fault->reason)
                                  : text_format("%s", fault->reason);
        print_json(stdout, json_pack("{soso}", "problem", harmless_json(source), "error",
                                     harmless_json(error)));
        free(error);
    }
    return report_fault(source, fault);
}

static enum status settle(const struct options *options, const char *source, bool bounding)
{
    struct problem problem;
    struct fault fault;
    if (!output_is_safe(options, &fault))
        return report_fault(NULL, &fault);
    const bool loaded = problem_load(&problem, source, &options->problem, &fault);
    const struct question question = question_for(options, &problem, bounding);
    enum status status;
    if (loaded && question_fits(&question, &problem, &fault)) {
        const struct effort effort = effort_begin(options);
        struct answer answer = {0};
        resume(&answer, options->output, &problem, &question, &effort);
        solve(&answer, &problem, &question, &effort);
        status = deliver(options, source, &problem, &question, &answer, &effort);
        answer_clear(&answer);
    } else {
        status = refuse_problem(options, source, &fault);
    }
    problem_clear(&problem);
    return status;
}

/* FOLDER/NAME.cert for the problem in PATH/NAME.EXTENSION. */
static char *certificate_path(const char *folder, const char *source)
{
    const char *name = basename(source);
    const char *dot = strrchr(name, '.');
    return text_format("%s/%.*s.cert", folder,
                       (int)(dot && dot != name ? (size_t)(dot - name) : strlen(name)), name);
}

static int compare_paths(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

static bool paths_differ(char *const *paths, size_t count, struct fault *fault)
{
    char **sorted = duplicate(paths, count, sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_paths);
    bool differ = true;
    for (size_t i = 1; differ && i < count; i++)
        if (strcmp(sorted[i - 1], sorted[i]) == 0)
            differ =
                fail(fault, FAULT_MALFORMED, "two problems would both be saved as %s", sorted[i]);
    free(sorted);
    return differ;
}

static enum status settle_each(const struct options *options, char *const *paths, bool bounding)
{
    enum status status = STATUS_DONE;
    for (size_t i = 0; i < options->operand_count; i++) {
        if (interrupted() || ferror(stdout))
            return worse_status(status, STATUS_UNDECIDED);
        struct options one = *options;
        one.output = paths[i];
        if (!options->json) {
            fputs(i ? "\n== " : "== ", stdout);
            print_harmless(stdout, options->operands[i]);
            putchar('\n');
        }
        status = worse_status(status, settle(&one, options->operands[i], bounding));
    }
    return status;
}

static enum status settle_all(const struct options *options, bool bounding)
{
    const size_t count = options->operand_count;
    struct fault fault;
    if (count == 1)
        return settle(options, options->operands[0], bounding);
    char **paths = allocate(count, sizeof *paths);
    for (size_t i = 0; options->output && i < count; i++)
        paths[i] = certificate_path(options->output, options->operands[i]);
    const bool is_new = options->output && access(options->output, F_OK) != 0;
    const bool ready = !options->output || (paths_differ(paths, count, &fault) &&
                                            output_folder_is_ready(options, &fault));
    const enum status status =
        ready ? settle_each(options, paths, bounding) : report_fault(NULL, &fault);
    if (is_new)
        rmdir(options->output); /* only if nothing went into it */
    for (size_t i = 0; i < count; i++)
        free(paths[i]);
    free(paths);
    return status;
}

static enum status run_prove(const struct options *options)
{
    return settle_all(options, false);
}

static enum status run_bound(const struct options *options)
{
    return settle_all(options, true);
}

enum {
    TAKES =
        TAKES_PROBLEM | TAKES_EFFORT | TAKES_CERTIFICATE | TAKES_JSON | TAKES_METHOD | TAKES_EXPECT
};

const struct command command_prove = {
    .name = "prove",
    .operands = "PROBLEM...",
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .takes = TAKES,
    .summary = "Can it be done? A solution, or a proof that there is none.",
    .details = "Nothing is said to be solvable or impossible until the checker's kernel has\n"
               "accepted its certificate. At --time or at --memory the answer is \"unknown\",\n"
               "with exit status 3. -o writes the certificate, and its signature as\n"
               "FILE.minisig. Several problems each get --time, and -o then names a folder.\n",
    .examples = "pagoda prove conway --row 5 -o row5.cert\n"
                "pagoda prove french --vacancy d4 --finish d4\n"
                "pagoda prove triangle15 --finish any --json\n",
    .run = run_prove,
};

const struct command command_bound = {
    .name = "bound",
    .operands = "PROBLEM...",
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .takes = TAKES | TAKES_COUNT,
    .summary = "How few jumps, moves or pegs left? A lower bound and the best play.",
    .details = "A move is a run of jumps by one peg, and pegs-left ignores the goal. The default\n"
               "is moves on a board and jumps in an army. The exit status is 0 if the bound and\n"
               "the play meet, if --method gave its bound, or if the problem is impossible.\n"
               "Otherwise it is 3, and the certificate holds the best of each that was found.\n"
               "To carry on from there, run the same command again.\n",
    .examples = "pagoda bound conway --row 4\n"
                "pagoda bound conway --dim 3 --row 7 --method greedy\n"
                "pagoda bound triangle15 --count moves\n"
                "pagoda bound french --count pegs-left\n",
    .run = run_bound,
};
