#include "cli/earlier.h"

#include "base/store.h"
#include "cli/process.h"
#include "proof/merge.h"

#include <math.h>
#include <stdlib.h>

bool preview_file(const char *path, struct bytes *text, struct certificate *preview)
{
    *text = (struct bytes){0};
    *preview = (struct certificate){0};
    return !is_stream(path) && file_read(path, MAX_CERTIFICATE_BYTES, text, &(struct fault){0}) &&
           certificate_preview(preview, text->data, text->size);
}

/* Whether the file claims something about the problem that the answer lacks. Only then is the
 * kernel's time spent on it. Free the text either way. */
static bool claims_more(const char *path, const struct problem *problem,
                        const struct answer *answer, struct bytes *text, struct claim *claim)
{
    struct certificate preview;
    const bool more = preview_file(path, text, &preview) &&
                      is_same_problem(&preview.problem, problem) &&
                      !answer_covers(answer, &preview);
    *claim = preview.claim;
    certificate_clear(&preview);
    return more;
}

/* The answer takes the text over. */
static bool check(struct answer *answer, struct bytes *text, const struct effort *effort,
                  struct fault *fault)
{
    const struct bytes taken = *text;
    *text = (struct bytes){0};
    return answer_accept(answer, taken.data, taken.size, effort, fault);
}

struct effort last_effort(const struct effort *effort)
{
    const double end =
        effort_spent(effort) ? fmin(seconds_now(), effort->deadline) : effort->deadline;
    return (struct effort){.deadline = end + GRACE_SECONDS, .memory = effort->memory};
}

bool take_in_earlier(struct answer *answer, const char *path, const struct problem *problem,
                     const struct question *question, const struct effort *effort)
{
    if (!path || question->argument != BY_ANY || answer_settles(answer, question))
        return false;
    struct effort patient = *effort;
    patient.deadline += GRACE_SECONDS;
    struct bytes text;
    struct claim claim;
    struct answer earlier = {0};
    const bool adds = claims_more(path, problem, answer, &text, &claim) &&
                      claim_bears_on(claim, question->measure) &&
                      check(&earlier, &text, &patient, &(struct fault){0});
    free(text.data);
    if (adds)
        answer_merge(answer, &earlier, question->measure, effort);
    return adds;
}

void resume(struct answer *answer, const char *path, const struct problem *problem,
            const struct question *question, const struct effort *effort)
{
    if (take_in_earlier(answer, path, problem, question, effort) && answer->certificate)
        remark(path, "starting from what it proves already: %s",
               claim_label(answer->certificate->claim).text);
}

/* A method's bound settles its question even if the method did not get to its end. */
static bool is_cut_short(const struct answer *answer, const struct question *question,
                         const struct effort *effort)
{
    return !answer_settles(answer, question) ||
           (answer->certificate->claim.kind == CLAIM_AT_LEAST &&
            (answer->notes || effort_spent(effort)));
}

bool earlier_is_kept(const struct answer *answer, const char *path, const struct question *question,
                     const struct effort *effort)
{
    if (!is_cut_short(answer, question, effort))
        return false;
    const struct effort last = last_effort(effort);
    struct bytes text;
    struct claim claim;
    struct answer earlier = {0};
    struct fault fault;
    const bool is_kept = claims_more(path, &answer->certificate->problem, answer, &text, &claim) &&
                         (check(&earlier, &text, &last, &fault) || fault.kind == FAULT_RESOURCES);
    if (is_kept)
        remark(path, "is kept, since this unfinished run did not prove all that it %s: %s",
               earlier.certificate ? "does"
                                   : "claims (which needs more --time or --memory to check)",
               claim_label(claim).text);
    answer_clear(&earlier);
    free(text.data);
    return is_kept;
}
