#include "solve/jobs/part.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "proof/merge.h"
#include "proof/parse.h"
#include "proof/print.h"

#include <stdlib.h>
#include <string.h>

void job_part_clear(struct job_part *part)
{
    free(part->refutation);
    answer_clear(&part->answer);
    *part = (struct job_part){0};
}

void job_part_refute(struct job_part *part, const struct problem *problem, int64_t lower,
                     const struct proof *refutation)
{
    struct text text;
    proof_print(text_open(&text), problem, refutation);
    part->refutation = text_close(&text);
    part->lower = lower;
}

void job_part_take_refutation(struct job_part *part, struct job_part *other)
{
    if (!other->refutation || (part->refutation && other->lower <= part->lower))
        return;
    free(part->refutation);
    part->refutation = other->refutation;
    part->lower = other->lower;
    other->refutation = NULL;
}

bool certify_play(struct answer *answer, const struct job *job, const struct play *play,
                  const struct effort *effort)
{
    const enum measure measure = job->question.measure;
    const int64_t count = play_measure(play, &job->task, measure);
    struct task less;
    task_init(&less, job->task.problem, measure, count);
    struct proof *plain = task_is_void(&less) ? proof_new(RULE_VOID) : NULL;
    const bool accepted =
        answer_certify_bounds(answer, less.problem, measure, play, count, plain, effort);
    proof_free(plain);
    task_clear(&less);
    return accepted;
}

/* A comment, since nothing can check it. */
static const char WORK_COMMENT[] = "# milliseconds of work: ";

double stated_seconds(const char *text)
{
    const char *comment = strstr(text, WORK_COMMENT);
    return comment ? (double)strtoull(comment + strlen(WORK_COMMENT), NULL, 10) / 1000 : 0;
}

void job_part_write(FILE *out, const struct job_part *part)
{
    if (part->seconds > 0)
        fprintf(out, "%s%.0f\n", WORK_COMMENT, 1000 * part->seconds);
    if (part->refutation) {
        fputs("pagoda-part 1\n", out);
        write_bound(out, part->lower);
        fprintf(out, "%send\n", part->refutation);
    }
    if (part->answer.text)
        fwrite(part->answer.text, 1, part->answer.size, out);
}

static char *copy_text(const char *from, const char *to)
{
    return memcpy(allocate((size_t)(to - from) + 1, 1), from, (size_t)(to - from));
}

static bool read_refutation(struct reader *in, const struct job *job, struct job_part *part)
{
    if (job->scope != SCOPE_CASE)
        return refuse(in, FAULT_WRONG, "this is the part of another job");
    if (!read_format(in) || !read_bound(in, &job->question, &part->lower))
        return false;
    const struct reader first = *in;
    const char *last = in->at;
    for (; !reader_take(in, "end"); skip_line(in)) {
        if (!reader_more(in))
            return refuse(in, FAULT_MALFORMED, "the file is cut short");
        last = in->next_line;
    }
    part->refutation = copy_text(first.at, last);
    part->lines_before = first.line - 1;
    return read_line_end(in);
}

static bool read_certificate(struct reader *in, const struct job *job, struct answer *answer,
                             const struct effort *effort)
{
    if (!answer_accept(answer, copy_text(in->at, in->end), (size_t)(in->end - in->at), effort,
                       in->fault)) {
        in->fault->line += in->line - 1;
        return false;
    }
    const struct certificate *certificate = answer->certificate;
    if (!is_same_problem(&certificate->problem, job->task.problem))
        return fail(in->fault, FAULT_WRONG, "the certificate is about another problem");
    return claim_bears_on(certificate->claim, job->question.measure) ||
           fail(in->fault, FAULT_WRONG, "the claim \"%s\" answers another question",
                claim_label(certificate->claim).text);
}

bool job_part_read(struct reader *in, const struct job *job, struct job_part *part,
                   const struct effort *effort)
{
    if (!reader_more(in))
        return fail(in->fault, FAULT_MALFORMED, "the file holds no proof");
    if (reader_take(in, "pagoda-part") && !read_refutation(in, job, part))
        return false;
    return !reader_more(in) || read_certificate(in, job, &part->answer, effort);
}

bool job_part_check(const struct job_part *part, const struct job *job, const struct effort *effort,
                    struct fault *fault)
{
    if (!part->refutation)
        return true;
    struct task task;
    job_task(job, part->lower, &task);
    const struct limits limits = effort_limits(effort);
    struct reader in;
    *fault = (struct fault){0};
    const bool refuted = reader_init(&in, part->refutation, strlen(part->refutation), fault) &&
                         check_refutation(&in, &task, &limits, &(uint64_t){0}) &&
                         (!reader_more(&in) || reader_expected(&in, "\"end\""));
    fault->line += part->lines_before;
    task_clear(&task);
    return refuted;
}

struct range job_part_bounds(const struct job_part *part)
{
    const struct answer *answer = &part->answer;
    struct range bounds = {part->refutation ? part->lower : 0, UNBOUNDED};
    if (answer_lower(answer) > bounds.low)
        bounds.low = answer_lower(answer);
    if (answer_upper(answer) != NO_BOUND)
        bounds.high = answer_upper(answer);
    return bounds;
}

bool job_part_is_finished(const struct job_part *part, const struct job *job)
{
    return answer_settles(&part->answer, &job->question) ||
           (part->refutation &&
            (part->lower >= job->bound || part->lower >= job_part_bounds(part).high));
}
