#include "solve/jobs/join.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "proof/parse.h"
#include "proof/write.h"

#include <stdlib.h>
#include <string.h>

/* Passes on to the frame's next line `job N`, copying what comes before it if there is an `out`. */
static bool find_place(struct reader *in, FILE *out)
{
    for (; reader_more(in); skip_line(in)) {
        if (reader_take(in, "job")) {
            skip_line(in);
            return true;
        }
        if (out)
            fwrite(in->at, 1, (size_t)(in->next_line - in->at), out);
    }
    return false;
}

/* The text has been through a reader before, so there can be no fault. */
static struct reader read_frame(const struct job_part *frame)
{
    struct reader in;
    const char *text = frame->refutation ? frame->refutation : "";
    reader_init(&in, text, strlen(text), NULL);
    return in;
}

size_t frame_job_count(const struct job_part *frame)
{
    size_t count = 0;
    for (struct reader in = read_frame(frame); find_place(&in, NULL);)
        count++;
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

static size_t count_lines(const char *text, size_t size)
{
    size_t lines = 0;
    for (size_t i = 0; i < size; i++)
        lines += text[i] == '\n';
    return lines;
}

/* Notes at which byte each part begins. */
static void fill_frame(struct text *text, const struct job_part *frame,
                       const struct job_part *parts, size_t *begins)
{
    FILE *out = text_open(text);
    struct reader in = read_frame(frame);
    for (size_t i = 0; find_place(&in, out); i++) {
        begins[i] = (size_t)ftell(out);
        fputs(parts[i].refutation, out);
    }
    text_close(text);
}

/* `line` counts from the refutation's first. */
static size_t part_at_line(const char *refutation, const size_t *begins,
                           const struct job_part *parts, size_t count, size_t *line)
{
    for (size_t i = 0, passed = 0, before = 0; i < count; passed = begins[i++]) {
        before += count_lines(refutation + passed, begins[i] - passed);
        const size_t lines = count_lines(parts[i].refutation, strlen(parts[i].refutation));
        if (before < *line && *line <= before + lines) {
            *line = *line - before + parts[i].lines_before;
            return i;
        }
    }
    *line = 0;
    return count;
}

bool join_parts(struct answer *answer, const struct job *whole, const struct job_part *frame,
                const struct job_part *parts, size_t count, const struct effort *effort,
                size_t *culprit, struct fault *fault)
{
    struct text refutation, text;
    size_t *begins = allocate(count + 1, sizeof *begins);
    fill_frame(&refutation, frame, parts, begins);
    const struct play *play = answer_play(answer);
    write_certificate(text_open(&text), whole->task.problem, joint_claim(play, frame, parts, count),
                      play, refutation.bytes);
    text_close(&text);
    const size_t heading = count_lines(text.bytes, text.size - refutation.size - strlen("end\n"));
    const bool accepted = answer_accept(answer, text.bytes, text.size, effort, fault);
    if (!accepted) {
        fault->line = fault->line > heading ? fault->line - heading : 0;
        *culprit = part_at_line(refutation.bytes, begins, parts, count, &fault->line);
    }
    free(refutation.bytes);
    free(begins);
    return accepted;
}
