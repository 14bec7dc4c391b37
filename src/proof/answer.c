#include "proof/answer.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "proof/parse.h"
#include "proof/write.h"

#include <stdarg.h>
#include <stdlib.h>

const char *const verdict_names[3] = {"unknown", "solvable", "impossible"};

static void drop_certificate(struct answer *answer)
{
    if (answer->certificate)
        certificate_clear(answer->certificate);
    free(answer->certificate);
    free(answer->text);
}

void answer_clear(struct answer *answer)
{
    drop_certificate(answer);
    free(answer->notes);
    *answer = (struct answer){0};
}

static bool accept_within(struct answer *answer, char *text, size_t size,
                          const struct limits *limits, struct fault *fault)
{
    struct answer better = {.text = text, .size = size};
    better.certificate = allocate(1, sizeof *better.certificate);
    const double began = seconds_now();
    const bool accepted = certificate_check(better.certificate, text, size, limits, fault);
    answer->check_seconds += seconds_now() - began;
    if (!accepted) {
        drop_certificate(&better);
        return false;
    }
    better.notes = answer->notes;
    better.grace_ends = answer->grace_ends;
    better.check_seconds = answer->check_seconds;
    drop_certificate(answer);
    *answer = better;
    return true;
}

bool answer_accept(struct answer *answer, char *text, size_t size, const struct effort *effort,
                   struct fault *fault)
{
    const struct limits limits = effort_limits(effort);
    return accept_within(answer, text, size, &limits, fault);
}

struct grace {
    const struct effort *effort;
    double *deadline;
};

static bool grace_expired(const void *context)
{
    const struct grace *grace = context;
    if (*grace->deadline == 0 && effort_spent(grace->effort))
        *grace->deadline = seconds_now() + GRACE_SECONDS;
    return *grace->deadline != 0 && seconds_now() >= *grace->deadline;
}

bool answer_certify(struct answer *answer, const struct problem *problem, struct claim claim,
                    const struct play *play, const struct proof *refutation,
                    const struct effort *effort)
{
    struct text text;
    write_certificate(text_open(&text), problem, claim, play, refutation);
    text_close(&text);
    const struct grace grace = {effort, &answer->grace_ends};
    const struct limits limits = {effort->memory, grace_expired, &grace, effort->threads};
    struct fault fault;
    if (accept_within(answer, text.bytes, text.size, &limits, &fault))
        return true;
    if (fault.kind == FAULT_RESOURCES)
        answer_note(answer, "A proof was found but not confirmed: %s.", fault.reason);
    else
        answer_note(answer, "The kernel refused a proof (line %zu: %s). Please report this.",
                    fault.line, fault.reason);
    return false;
}

bool answer_certify_bounds(struct answer *answer, const struct problem *problem,
                           enum measure measure, const struct play *play, int64_t lower,
                           const struct proof *refutation, const struct effort *effort)
{
    struct claim claim = {CLAIM_AT_LEAST, measure, lower};
    if (play) {
        struct replay replay;
        play_replay(problem, play, &replay, &(struct fault){0});
        if (!refutation || replay.count[measure] == lower)
            claim = (struct claim){refutation ? CLAIM_EXACTLY : CLAIM_AT_MOST, measure,
                                   replay.count[measure]};
        replay_clear(&replay);
    }
    return (play || refutation) && answer_certify(answer, problem, claim, play, refutation, effort);
}

void answer_note(struct answer *answer, const char *format, ...)
{
    struct text text;
    FILE *out = text_open(&text);
    fputs(answer->notes ? answer->notes : "", out);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(out, format, arguments);
    va_end(arguments);
    fputc('\n', out);
    free(answer->notes);
    answer->notes = text_close(&text);
}

struct proof *answer_refutation(const struct answer *answer, struct task *task)
{
    const struct certificate *certificate = answer->certificate;
    if (!certificate || certificate->claim.kind == CLAIM_SOLVABLE ||
        certificate->claim.kind == CLAIM_AT_MOST)
        return NULL;
    struct reader in;
    struct fault fault;
    reader_init(&in, answer->text, answer->size, &fault);
    skip_to_refutation(&in);
    task_init(task, &certificate->problem, certificate->claim.measure, certificate->claim.value);
    return proof_parse(&in, task);
}

enum verdict answer_verdict(const struct answer *answer)
{
    const struct certificate *certificate = answer->certificate;
    if (!certificate)
        return VERDICT_UNKNOWN;
    if (certificate->claim.kind == CLAIM_IMPOSSIBLE)
        return VERDICT_IMPOSSIBLE;
    if (certificate->has_play && certificate->replay.at_goal)
        return VERDICT_SOLVABLE;
    /* Every goal position has fewer pegs than are proved to remain. */
    const struct problem *problem = &certificate->problem;
    if (certificate->claim.measure == MEASURE_PEGS_LEFT) {
        const struct board *board = &problem->board;
        const int64_t most =
            problem->most != ANY_NUMBER
                ? problem->most
                : board->hole_count - board_count(board, problem->goal, MARK_EMPTY);
        if (answer_lower(answer) > most)
            return VERDICT_IMPOSSIBLE;
    }
    return VERDICT_UNKNOWN;
}

int64_t answer_lower(const struct answer *answer)
{
    if (!answer->certificate)
        return NO_BOUND;
    const struct claim claim = answer->certificate->claim;
    return claim.kind == CLAIM_AT_LEAST || claim.kind == CLAIM_EXACTLY ? claim.value : NO_BOUND;
}

int64_t answer_upper(const struct answer *answer)
{
    if (!answer_play(answer) || answer->certificate->claim.measure == MEASURE_NONE)
        return NO_BOUND;
    return answer->certificate->replay.count[answer->certificate->claim.measure];
}

const struct play *answer_play(const struct answer *answer)
{
    return answer->certificate && answer->certificate->has_play ? &answer->certificate->play : NULL;
}
