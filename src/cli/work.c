/* pagoda work. */
#include "solve/jobs/work.h"
#include "base/file.h"
#include "base/store.h"
#include "base/text.h"
#include "cli/common.h"
#include "cli/earlier.h"
#include "cli/job_files.h"
#include "proof/merge.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* Gives `part` the better refutation and the better play of the two, and clears `other`. */
static void merge_parts(struct job_part *part, struct job_part *other, const struct job *job,
                        const struct effort *effort)
{
    job_part_take_refutation(part, other);
    part->seconds = fmax(part->seconds, other->seconds);
    answer_merge(&part->answer, &other->answer, job->question.measure, effort);
    job_part_clear(other);
}

/* Adds to the part of a case what the one at `path` has more. False if the limits did not let the
 * kernel check that, so that it may be the better one. */
static bool take_in_part(struct job_part *part, const char *path, const struct job *job,
                         const struct effort *effort)
{
    if (is_stream(path) || job_part_is_finished(part, job))
        return true;
    struct job_part earlier = {0};
    struct fault fault;
    if (load_part(path, job, &earlier, effort, &fault) &&
        ((part->refutation && earlier.lower <= part->lower) ||
         job_part_check(&earlier, job, effort, &fault))) {
        merge_parts(part, &earlier, job, effort);
        return true;
    }
    job_part_clear(&earlier);
    return fault.kind != FAULT_RESOURCES;
}

static enum saving write_part(const struct options *options, struct draft *file,
                              const struct job_part *part, struct fault *fault)
{
    if (!part->refutation && !part->answer.certificate)
        return SAVING_NOTHING;
    struct text text;
    job_part_write(text_open(&text), part);
    text_close(&text);
    const bool written = write_output(options, options->output, file,
                                      (struct bytes){text.bytes, text.size}, NULL, fault);
    free(text.bytes);
    return written ? SAVING_DONE : SAVING_FAILED;
}

/* The search of a case starts afresh, unless the earlier part has left it nothing to do. */
static enum saving work_on_case(const struct options *options, const struct job *job,
                                struct job_part *part, const struct effort *effort,
                                struct fault *fault)
{
    struct job_part earlier = {0};
    take_in_part(&earlier, options->output, job, effort);
    if (!job_part_is_finished(&earlier, job))
        job_work(part, job, effort);
    const double seconds = part->refutation || part->answer.certificate ? processor_seconds() : 0;
    merge_parts(part, &earlier, job, effort);
    struct draft file = output_draft(options->output);
    const struct effort last = last_effort(effort);
    const bool is_best = take_in_part(part, options->output, job, &last);
    part->seconds += seconds;
    const enum saving saving =
        is_best ? write_part(options, &file, part, fault) : SAVING_KEPT_EARLIER;
    draft_discard(&file);
    return saving;
}

/* The part of a whole problem is just a certificate. */
static enum saving work_on_whole(const struct options *options, const struct job *job,
                                 struct job_part *part, const struct effort *effort,
                                 struct fault *fault)
{
    const char *path = options->output;
    take_in_earlier(&part->answer, path, job->task.problem, &job->question, effort);
    job_work(part, job, effort);
    take_in_earlier(&part->answer, path, job->task.problem, &job->question, effort);
    progress_end();
    return part->answer.certificate
               ? save_certificate(options, path, &part->answer, &job->question, effort, fault)
               : SAVING_NOTHING;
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
        fprintf(out, "%s >= %" PRId64 " in this case", measure_names[job->question.measure],
                part->lower);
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
    const enum saving saving = (job->scope == SCOPE_WHOLE ? work_on_whole : work_on_case)(
        options, job, &part, &effort, &fault);
    progress_end();
    enum status status = job_part_is_finished(&part, job) ? STATUS_DONE : STATUS_UNDECIDED;
    if (saving == SAVING_FAILED)
        status = report_fault(NULL, &fault);
    else
        print_part(is_standard(options->output) ? stderr : stdout, options->operands[0], job, &part,
                   saving == SAVING_KEPT_EARLIER);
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
               "job, the exit status is 3, and a later run builds on the part or keeps it.\n",
    .examples = "pagoda work jobs/007.job --time 3600\n"
                "parallel --joblog jobs/log --resume-failed pagoda work ::: jobs/*.job\n",
    .run = run_work,
};
