#include "solve/jobs/join.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "proof/parse.h"
#include "proof/write.h"

#include <inttypes.h>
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

/* Of the answer's play, or UNBOUNDED. */
static int64_t count_of(const struct job *whole, const struct answer *answer)
{
    const struct play *play = answer_play(answer);
    return play ? play_measure(play, &whole->task, whole->question.measure) : UNBOUNDED;
}

struct answer *best_answer(const struct job *whole, struct job_part *frame, struct job_part *parts,
                           size_t count)
{
    struct answer *best = &frame->answer;
    for (size_t i = 0; i < count && !answer_settles(best, &whole->question); i++)
        if (answer_settles(&parts[i].answer, &whole->question) ||
            count_of(whole, &parts[i].answer) < count_of(whole, best))
            best = &parts[i].answer;
    return best;
}

static int64_t least_bound(int64_t lower, const struct job_part *parts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        lower = parts[i].lower < lower ? parts[i].lower : lower;
    return lower;
}

static struct claim joint_claim(enum measure measure, int64_t lower, int64_t upper)
{
    if (upper != UNBOUNDED && upper <= lower)
        return (struct claim){CLAIM_EXACTLY, measure, upper};
    return lower == UNBOUNDED ? (struct claim){.kind = CLAIM_IMPOSSIBLE}
                              : (struct claim){CLAIM_AT_LEAST, measure, lower};
}

/* Each vacancy states the bound that its parts prove, and the images that follow it do the same. Of
 * moves, no more than the claim is stated, as that is much quicker to check. */
static void state_bounds(struct proof *split, const struct job_part *parts, struct claim claim)
{
    int64_t lower = UNBOUNDED;
    split->has_bounds = claim.measure != MEASURE_NONE;
    for (struct proof_case *vacancy = split->cases; vacancy < split->cases + split->case_count;
         vacancy++) {
        const size_t count = proof_size(vacancy->proof).uses[RULE_OPEN];
        if (vacancy->proof->rule != RULE_SYMMETRY)
            lower = least_bound(UNBOUNDED, parts, count);
        vacancy->times.low =
            claim.measure == MEASURE_MOVES && lower != UNBOUNDED ? claim.value : lower;
        parts += count;
    }
}

/* What refutes some number of moves also refutes fewer, but an enumeration may not go further back
 * than its budget. */
static void limit_depths(struct proof *proof, int64_t budget)
{
    if (proof->rule == RULE_EXHAUST && proof->head && strtoll(proof->head, NULL, 10) > budget) {
        free(proof->head);
        proof->head = text_format("%" PRId64, budget);
    }
    if (proof->rule == RULE_LEMMA)
        limit_depths(proof->cited, budget);
    for (size_t i = 0; i < proof->case_count; i++)
        limit_depths(proof->cases[i].proof, budget);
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
    const struct job *whole;
    const struct job_part *parts;
    size_t next;
    const struct effort *effort;
    struct fault *fault;
};

static bool fill_case(void *context, struct proof *open, const struct task *task)
{
    struct joining *joining = context;
    open->cited = parse_part(&joining->parts[joining->next], task, joining->fault);
    if (open->cited && task->measure == MEASURE_MOVES)
        limit_depths(open->cited, task->budget);
    joining->next += open->cited != NULL;
    return open->cited;
}

static bool check_case(void *context, struct proof *open, const struct task *task)
{
    (void)open;
    struct joining *joining = context;
    const struct job job = {joining->whole->question, .task = *task};
    const bool holds =
        job_part_check(&joining->parts[joining->next], &job, joining->effort, joining->fault);
    joining->next += holds;
    return holds;
}

/* The frame as it has to be for the claim, once `visit` has been through its cases; or NULL. */
static struct proof *visit_frame(struct joining *joining, const struct job_part *frame,
                                 struct claim claim,
                                 bool (*visit)(void *, struct proof *, const struct task *))
{
    struct proof *proof = parse_part(frame, &joining->whole->task, joining->fault);
    if (!proof)
        return NULL;
    if (proof->split == SPLIT_VACANCY)
        state_bounds(proof, joining->parts, claim);
    struct task task;
    task_init(&task, joining->whole->task.problem, claim.measure, claim.value);
    joining->next = 0;
    const bool is_whole = proof_each_open(proof, &task, visit, joining);
    task_clear(&task);
    if (is_whole)
        return proof;
    proof_free(proof);
    return NULL;
}

bool join_parts(struct answer *answer, const struct job *whole, const struct job_part *frame,
                const struct job_part *parts, size_t count, const struct effort *effort,
                size_t *culprit, struct fault *fault)
{
    const struct claim claim = joint_claim(
        whole->question.measure, least_bound(frame->lower, parts, count), count_of(whole, answer));
    struct joining joining = {whole, parts, count, effort, fault};
    struct proof *proof = visit_frame(&joining, frame, claim, fill_case);
    bool accepted = false;
    if (proof) {
        struct text text;
        write_certificate(text_open(&text), whole->task.problem, claim, answer_play(answer), proof);
        text_close(&text);
        accepted = answer_accept(answer, text.bytes, text.size, effort, fault);
    }
    if (proof && !accepted && fault->kind != FAULT_RESOURCES) {
        proof_free(proof);
        if ((proof = visit_frame(&joining, frame, claim, check_case)))
            fault_set(fault, FAULT_WRONG, "the kernel refuses the frame");
    }
    *culprit = joining.next;
    proof_free(proof);
    return accepted;
}
