/* pagoda work. */
#include "solve/jobs/work.h"
#include "base/file.h"
#include "base/store.h"
#include "base/text.h"
#include "cli/common.h"
#include "cli/job_files.h"

#include <inttypes.h>
#include <stdlib.h>

/* Whether an earlier run left a part that an unfinished one would not improve. */
static bool has_better_part(const struct options *options, const struct job *job,
                            const struct job_part *part)
{
    if (is_standard(options->output) || is_device(options->output) ||
        job_part_is_finished(part, job))
        return false;
    const struct effort effort = effort_begin(options);
    struct job_part old = {0};
    struct fault fault;
    bool is_better = load_part(options->output, job, &old, &effort, &fault) &&
                     job_part_check(&old, job, &effort, &fault);
    if (is_better) {
        const struct range was = job_part_bounds(&old), is = job_part_bounds(part);
        is_better = job_part_is_finished(&old, job) || (was.low >= is.low && was.high <= is.high);
    } else {
        is_better = fault.kind == FAULT_RESOURCES;
    }
    job_part_clear(&old);
    return is_better;
}

static bool save_part(const struct options *options, const struct job_part *part,
                      struct fault *fault)
{
    struct text text;
    job_part_write(text_open(&text), part);
    return save_result(options, &text, fault);
}

static void print_part(FILE *out, const char *path, const struct job *job,
                       const struct job_part *part, bool is_kept)
{
    const struct certificate *certificate = part->answer.certificate;
    print_harmless(out, path);
    fputs(": ", out);
    if (certificate)
        fprintf(out, "%s%s", claim_label(certificate->claim).text,
                part->refutation ? ", and " : "");
    if (part->refutation && part->lower == UNBOUNDED)
        fputs("impossible in this case", out);
    else if (part->refutation)
        fprintf(out, "jumps >= %" PRId64 " in this case", part->lower);
    else if (!certificate)
        fputs(verdict_names[VERDICT_UNKNOWN], out);
    if (job_part_is_finished(part, job))
        fputc('\n', out);
    else
        fprintf(out, " (unfinished%s)\n%s", is_kept ? "; the earlier part is kept" : "",
                part->answer.notes ? part->answer.notes : "");
}

static enum status work_on(const struct options *options, const struct job *job)
{
    const struct effort effort = effort_begin(options);
    struct job_part part = {0};
    struct fault fault;
    job_work(&part, job, &effort);
    effort_progress_end();
    const bool has_proof = part.refutation || part.answer.certificate;
    const bool is_kept = has_proof && has_better_part(options, job, &part);
    enum status status = job_part_is_finished(&part, job) ? STATUS_DONE : STATUS_UNDECIDED;
    if (has_proof && !is_kept && !save_part(options, &part, &fault))
        status = report_fault(NULL, &fault);
    else
        print_part(is_standard(options->output) ? stderr : stdout, options->operands[0], job, &part,
                   is_kept);
    job_part_clear(&part);
    return status;
}

static enum status run_work(const struct options *given)
{
    const char *path = given->operands[0];
    char *beside = part_path(path);
    struct options options = *given;
    if (!options.output)
        options.output = is_standard(path) ? path : beside;
    struct problem problem = {0};
    struct job job = {0};
    struct fault fault;
    const enum status status = !load_job(path, &problem, &job, &fault) ? report_fault(path, &fault)
                               : !output_is_safe(&options, &fault)     ? report_fault(NULL, &fault)
                                                                       : work_on(&options, &job);
    job_clear(&job);
    problem_clear(&problem);
    free(beside);
    return status;
}

const struct command command_work = {
    .name = "work",
    .operands = "JOB",
    .fewest_operands = 1,
    .most_operands = 1,
    .takes = TAKES_EFFORT | TAKES_OUTPUT,
    .summary = "Run one job that split made.",
    .details = "The job file is all that it needs. What the kernel accepts is written, whole or\n"
               "not at all, to NAME.part beside NAME.job, or to -o. If that does not finish the\n"
               "job, the exit status is 3, and a better part from an earlier run is kept.\n",
    .examples = "pagoda work jobs/007.job --time 3600\n"
                "parallel --joblog jobs/log --resume-failed pagoda work ::: jobs/*.job\n",
    .run = run_work,
};
