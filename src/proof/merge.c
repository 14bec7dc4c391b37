#include "proof/merge.h"

#include "base/text.h"
#include "proof/parse.h"
#include "proof/write.h"

#include <stdlib.h>
#include <string.h>

static char *problem_text(const struct problem *problem)
{
    struct text text;
    write_problem(text_open(&text), problem);
    return text_close(&text);
}

bool is_same_problem(const struct problem *one, const struct problem *other)
{
    char *first = problem_text(one), *second = problem_text(other);
    const bool is_same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return is_same;
}

/* A verdict bears on a count of jumps or moves, but pegs-left ignores the goal. */
bool claim_bears_on(struct claim claim, enum measure measure)
{
    return claim.measure == measure ||
           (claim.measure == MEASURE_NONE && measure != MEASURE_PEGS_LEFT);
}

static bool never(const void *context)
{
    (void)context;
    return false;
}

/* The kernel is given the text without its refutation, and fills in what it read before refusing
 * that. */
bool certificate_preview(struct certificate *certificate, const char *text, size_t size)
{
    struct reader in;
    struct fault fault;
    *certificate = (struct certificate){0};
    if (!reader_init(&in, text, size, &fault))
        return false;
    skip_to_refutation(&in);
    certificate_check(certificate, text, (size_t)(in.at - text), &(struct limits){.expired = never},
                      &fault);
    return certificate->has_problem;
}

/* What is known of a measure that the claim bears on. If there is no solution, both ends are
 * UNBOUNDED. */
static struct range bounds_of(const struct certificate *certificate, enum measure measure)
{
    struct range bounds = {NO_BOUND, UNBOUNDED};
    if (!certificate)
        return bounds;
    const struct claim claim = certificate->claim;
    if (claim.kind == CLAIM_IMPOSSIBLE)
        bounds.low = UNBOUNDED;
    if (claim.kind == CLAIM_AT_LEAST || claim.kind == CLAIM_EXACTLY)
        bounds.low = claim.value;
    if (certificate->has_play)
        bounds.high = measure == MEASURE_NONE ? 0 : certificate->replay.count[measure];
    return bounds;
}

bool answer_covers(const struct answer *answer, const struct certificate *certificate)
{
    const enum measure measure = certificate->claim.measure;
    if (!answer->certificate)
        return false;
    if (measure == MEASURE_NONE)
        return answer_verdict(answer) != VERDICT_UNKNOWN;
    const struct range mine = bounds_of(answer->certificate, measure),
                       theirs = bounds_of(certificate, measure);
    return claim_bears_on(answer->certificate->claim, measure) && mine.low >= theirs.low &&
           mine.high <= theirs.high;
}

static void certify_both(struct answer *answer, const struct answer *lower,
                         const struct answer *upper, enum measure measure,
                         const struct effort *effort)
{
    struct task task = {0};
    struct proof *refutation = answer_refutation(lower, &task);
    answer_certify_bounds(answer, &upper->certificate->problem, measure, answer_play(upper),
                          answer_lower(lower), refutation, effort);
    proof_free(refutation);
    task_clear(&task);
}

/* The notes stay, as they are about the run and not the certificate. */
static void swap_certificates(struct answer *answer, struct answer *other)
{
    const struct answer was = *answer;
    *answer = *other;
    *other = was;
    other->notes = answer->notes;
    answer->notes = was.notes;
}

void answer_merge(struct answer *answer, struct answer *other, enum measure measure,
                  const struct effort *effort)
{
    const struct range mine = bounds_of(answer->certificate, measure),
                       theirs = bounds_of(other->certificate, measure);
    const bool gains = theirs.low > mine.low || theirs.high < mine.high;
    const bool would_lose = theirs.low < mine.low || theirs.high > mine.high;
    if (gains && would_lose)
        certify_both(answer, theirs.low > mine.low ? other : answer,
                     theirs.high < mine.high ? other : answer, measure, effort);
    else if (gains)
        swap_certificates(answer, other);
    if (measure != MEASURE_NONE && answer->certificate &&
        answer->certificate->claim.kind == CLAIM_SOLVABLE)
        certify_both(answer, answer, answer, measure, effort); /* to state the play's length */
    answer_clear(other);
}
