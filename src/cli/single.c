#include "cli/single.h"

#include "base/text.h"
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

static enum status ask_and_print(const struct options *options, reporter *ask,
                                 const struct puzzle *puzzle, const struct own_work *work)
{
    const struct effort effort = effort_begin(options);
    struct report report = {&effort, wants_text(options) ? stdout : NULL,
                            .json = options->json ? stdout : NULL};
    enum status status = ask(&report, options, puzzle, work->bytes);
    if (report.fault.kind == FAULT_NONE)
        status = finish_report(options, puzzle, &report.answer, json_incref(report.object), status);
    else
        status = report.blames_work ? refuse_own_work(options, work, &report.fault)
                                    : report_fault(NULL, &report.fault);
    report_clear(&report);
    return status;
}

enum status run_single(const struct options *options, reporter *ask)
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
        status = ask_and_print(options, ask, &puzzle, &work);
    free(work.bytes.data);
    puzzle_clear(&puzzle);
    return status;
}
