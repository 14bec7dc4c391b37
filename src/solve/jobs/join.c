#include "solve/jobs/join.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "proof/parse.h"
#include "proof/write.h"

#include <stdlib.h>
#include <string.h>

/* The text has been through a reader before, so there can be no fault yet. */
static struct reader read_refutation(const struct job_part *part, struct fault *fault)
{
    struct reader in;
    const char *text = part->refutation ? part->refutation : "";
    reader_init(&in, text, strlen(text), fault);
    return in;
}

size_t frame_job_count(const struct job_part *frame)
{
    size_t count = 0;
    for (struct reader in = read_refutation(frame, NULL); reader_more(&in); skip_line(&in))
        count += reader_take(&in, "job");
    return count;
}

static bool is_shorter(const struct play *play, const struct play *other)
{
    return play && (!other || play->length < other->length);
}

struct answer *best_answer(const struct job *whole, struct job_part *frame, struct job_part *parts,
                           size_t count)
{
    struct answer *best = &frame->answer;
    for (size_t i = 0; i < count && !answer_settles(best, &whole->question); i++)
        if (answer_settles(&parts[i].answer, &whole->question) ||
            is_shorter(answer_play(&parts[i].answer), answer_play(best)))
            best = &parts[i].answer;
    return best;
}

/* What refutes the plays below some bound also refutes those below a lower one. */
static struct claim joint_claim(const struct play *play, const struct job_part *frame,
                                const struct job_part *parts, size_t count)
{
    int64_t lower = frame->lower;
    for (size_t i = 0; i < count; i++)
        lower = parts[i].lower < lower ? parts[i].lower : lower;
    if (play && (int64_t)play->length <= lower)
        return (struct claim){CLAIM_EXACTLY, MEASURE_JUMPS, (int64_t)play->length};
    return lower == UNBOUNDED ? (struct claim){.kind = CLAIM_IMPOSSIBLE}
                              : (struct claim){CLAIM_AT_LEAST, MEASURE_JUMPS, lower};
}

/* NULL unless the part is one refutation and nothing else. */
static struct proof *parse_part(const struct job_part *part, const struct task *task,
                                struct fault *fault)
{
    struct reader in = read_refutation(part, fault);
    struct proof *proof = proof_parse(&in, task);
    if (proof && (!reader_more(&in) || reader_expected(&in, "\"end\"")))
        return proof;
    fault->line += part->lines_before;
    proof_free(proof);
    return NULL;
}

struct joining {
    const struct job_part *parts;
    size_t next;
    const struct effort *effort;
    struct fault *fault;
};

static bool fill_case(void *context, struct proof *open, const struct task *task)
{
    struct joining *joining = context;
    open->cited = parse_part(&joining->parts[joining->next], task, joining->fault);
    joining->next += open->cited != NULL;
    return open->cited;
}

static bool check_case(void *context, struct proof *open, const struct task *task)
{
    (void)open;
    struct joining *joining = context;
    const bool holds = job_part_check(&joining->parts[joining->next], &(struct job){.task = *task},
                                      joining->effort, joining->fault);
    joining->next += holds;
    return holds;
}

bool join_parts(struct answer *answer, const struct job *whole, const struct job_part *frame,
                const struct job_part *parts, size_t count, const struct effort *effort,
                size_t *culprit, struct fault *fault)
{
    struct proof *proof = parse_part(frame, &whole->task, fault);
    struct joining joining = {parts, proof ? 0 : count, effort, fault};
    bool accepted = proof && proof_each_open(proof, &whole->task, fill_case, &joining);
    if (accepted) {
        struct text text;
        const struct play *play = answer_play(answer);
        write_certificate(text_open(&text), whole->task.problem,
                          joint_claim(play, frame, parts, count), play, proof);
        text_close(&text);
        accepted = answer_accept(answer, text.bytes, text.size, effort, fault);
        if (!accepted && fault->kind != FAULT_RESOURCES) {
            proof_free(proof);
            proof = parse_part(frame, &whole->task, fault);
            joining.next = 0;
            if (proof_each_open(proof, &whole->task, check_case, &joining))
                fault_set(fault, FAULT_WRONG, "the kernel refuses the frame");
        }
    }
    *culprit = joining.next;
    proof_free(proof);
    return accepted;
}
