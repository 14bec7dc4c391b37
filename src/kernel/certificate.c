/* The frame of a certificate: its problem, claim, play and refutation. */
#include "kernel/certificate.h"

#include <inttypes.h>

enum { RELATION_COUNT = 3 };
static const char *const relations[RELATION_COUNT] = {">=", "<=", "="};

struct label claim_label(struct claim claim)
{
    struct label label;
    if (claim.kind < CLAIM_AT_LEAST)
        snprintf(label.text, sizeof label.text, "%s",
                 claim.kind == CLAIM_SOLVABLE ? "solvable" : "impossible");
    else
        snprintf(label.text, sizeof label.text, "%s %s %" PRId64, measure_names[claim.measure],
                 relations[claim.kind - CLAIM_AT_LEAST], claim.value);
    return label;
}

static bool read_claim(struct reader *in, const struct problem *problem, struct claim *claim)
{
    if (reader_take(in, "impossible")) {
        claim->kind = CLAIM_IMPOSSIBLE;
        return true;
    }
    if (reader_take(in, "solvable")) {
        claim->kind = CLAIM_SOLVABLE;
        return true;
    }
    size_t measure, relation;
    if (!read_choice(in, problem->is_army ? "a claim about an army" : "a claim",
                     measure_names + MEASURE_JUMPS, problem->is_army ? 1 : 3, &measure) ||
        !read_choice(in, ">=, <= or =", relations, RELATION_COUNT, &relation))
        return false;
    claim->measure = (enum measure)(MEASURE_JUMPS + measure);
    claim->kind = (enum claim_kind)(CLAIM_AT_LEAST + relation);
    if (problem->unjumps && claim->measure == MEASURE_MOVES)
        return refuse(in, FAULT_MALFORMED, "moves are not counted where jumps may be undone");
    return read_integer(in, "a bound", 0, MAX_COUNT, &claim->value);
}

static bool judge_play(struct reader *heading, const struct certificate *certificate)
{
    const struct claim claim = certificate->claim;
    const int64_t count = certificate->replay.count[claim.measure];
    if (!certificate->replay.at_goal && claim.measure != MEASURE_PEGS_LEFT)
        return refuse(heading, FAULT_WRONG, "the play does not meet the goal");
    if ((claim.kind == CLAIM_AT_MOST || claim.kind == CLAIM_EXACTLY) && count > claim.value)
        return refuse(heading, FAULT_WRONG, "the play has %s = %" PRId64,
                      measure_names[claim.measure], count);
    return true;
}

static bool check_play(struct reader *in, struct certificate *certificate,
                       const struct limits *limits)
{
    const struct problem *problem = &certificate->problem;
    struct reader heading = *in;
    certificate->has_play = true;
    play_init(&certificate->play, problem_width(problem));
    if (problem->any_vacancy && !read_vacancy(in, problem, &certificate->play.vacancy))
        return false;
    if (!read_line_end(in))
        return false;
    while (reader_take(in, "jump")) {
        int64_t jump[3 * MAX_DIMENSION];
        if (!in_time(limits, in->fault) || !read_jump(in, problem, jump) || !read_line_end(in))
            return false;
        play_append(&certificate->play, jump);
    }
    if (play_replay(problem, &certificate->play, &certificate->replay, in->fault))
        return judge_play(&heading, certificate);
    for (size_t i = 0; i <= certificate->replay.legal; i++) { /* on to the illegal jump */
        heading.at = heading.line_end;
        read_line_end(&heading);
    }
    in->fault->line = heading.line;
    return false;
}

static bool refute_claim(struct reader *in, struct certificate *certificate,
                         const struct limits *limits)
{
    struct task task;
    task_init(&task, &certificate->problem, certificate->claim.measure, certificate->claim.value);
    const bool refuted = check_refutation(in, &task, limits, &certificate->positions);
    task_clear(&task);
    return refuted;
}

static bool check_all(struct reader *in, struct certificate *certificate,
                      const struct limits *limits)
{
    if (!read_keyword(in, "pagoda-certificate"))
        return false;
    in->format = reader_take(in, "1") ? 1 : reader_take(in, "2") ? 2 : 0;
    if (in->format == 0)
        return reader_expected(in, "format 1 or 2");
    if (!read_line_end(in) || !read_problem(in, &certificate->problem))
        return false;
    certificate->has_problem = true;
    if (!read_keyword(in, "claim") || !read_claim(in, &certificate->problem, &certificate->claim) ||
        !read_line_end(in))
        return false;

    const enum claim_kind kind = certificate->claim.kind;
    const bool needs_play = kind != CLAIM_IMPOSSIBLE && kind != CLAIM_AT_LEAST;
    const bool needs_refutation = kind != CLAIM_SOLVABLE && kind != CLAIM_AT_MOST;
    if (needs_play && !read_keyword(in, "play"))
        return false;
    if ((needs_play || (kind == CLAIM_AT_LEAST && reader_take(in, "play"))) &&
        !check_play(in, certificate, limits))
        return false;
    if (needs_refutation && !refute_claim(in, certificate, limits))
        return false;
    return read_keyword(in, "end") && read_line_end(in) &&
           (!reader_more(in) || reader_expected(in, "nothing after \"end\""));
}

bool certificate_check(struct certificate *certificate, const char *text, size_t size,
                       const struct limits *limits, struct fault *fault)
{
    struct reader in;
    *certificate = (struct certificate){0};
    *fault = (struct fault){0};
    if (reader_init(&in, text, size, fault) && check_all(&in, certificate, limits))
        return fault->kind == FAULT_NONE; /* so that a refusal stands even if a caller lost it */
    if (fault->line == 0)
        fault->line = in.line;
    return false;
}

void certificate_clear(struct certificate *certificate)
{
    problem_clear(&certificate->problem);
    play_clear(&certificate->play);
    replay_clear(&certificate->replay);
}
