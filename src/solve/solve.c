#include "solve/solve.h"

#include "base/text.h"
#include "solve/strategies.h"

#include <stdlib.h>

const char *const method_names[METHOD_COUNT] = {
    [METHOD_ANY] = "any",         [METHOD_COLOURING] = "colouring", [METHOD_PAGODA] = "pagoda",
    [METHOD_GOLDEN] = "golden",   [METHOD_PATTERN] = "pattern",     [METHOD_EXHAUST] = "exhaust",
    [METHOD_PLAY] = "play",       [METHOD_GREEDY] = "greedy",       [METHOD_LP] = "lp",
    [METHOD_REGIONS] = "regions",
};

enum {
    ANY = 1 << METHOD_ANY,
    GOLDEN = 1 << METHOD_GOLDEN,
    PLAY = 1 << METHOD_PLAY,
    EXHAUST = 1 << METHOD_EXHAUST,
    LP = 1 << METHOD_LP,
    BOARD_ARGUMENTS =
        1 << METHOD_COLOURING | 1 << METHOD_PAGODA | 1 << METHOD_PATTERN | GOLDEN | EXHAUST,
};

struct plan {
    strategy *run;
    unsigned methods;
};

static const struct plan board_plans[MEASURE_COUNT] = {
    [MEASURE_NONE] = {board_prove, ANY | BOARD_ARGUMENTS | PLAY},
    [MEASURE_JUMPS] = {board_bound_jumps, ANY | LP},
    [MEASURE_MOVES] = {board_bound_moves, ANY | 1 << METHOD_REGIONS},
    [MEASURE_PEGS_LEFT] = {board_bound_pegs_left, ANY | BOARD_ARGUMENTS},
};

static const struct plan army_plans[MEASURE_COUNT] = {
    [MEASURE_NONE] = {army_prove, ANY | GOLDEN | PLAY},
    [MEASURE_JUMPS] = {army_bound, ANY | 1 << METHOD_GREEDY | LP},
};

static struct plan plan_for(const struct question *question, const struct problem *problem)
{
    return (problem->is_army ? army_plans : board_plans)[question->measure];
}

enum measure usual_measure(const struct problem *problem)
{
    return problem->is_army ? MEASURE_JUMPS : MEASURE_MOVES;
}

bool question_fits(const struct question *question, const struct problem *problem,
                   struct fault *fault)
{
    const struct plan plan = plan_for(question, problem);
    if (!plan.run)
        return fail(fault, FAULT_MALFORMED, "an army has no count of %s; use --count jumps",
                    measure_names[question->measure]);
    if (plan.methods >> question->method & 1)
        return true;
    struct text choices;
    FILE *out = text_open(&choices);
    for (size_t method = METHOD_ANY + 1; method < METHOD_COUNT; method++)
        if (plan.methods >> method & 1)
            fprintf(out, "%s, ", method_names[method]);
    fault_set(fault, FAULT_MALFORMED, "--method %s does not %s%s %s; use %sor leave it out",
              method_names[question->method], question->measure ? "bound " : "settle",
              measure_names[question->measure],
              problem->is_army ? (question->measure ? "in an army" : "an army")
                               : (question->measure ? "on a board" : "a board"),
              text_close(&choices));
    free(choices.bytes);
    return false;
}

void solve(struct answer *answer, const struct problem *problem, const struct question *question,
           const struct effort *effort)
{
    if (!answer_settles(answer, question))
        plan_for(question, problem).run(answer, problem, question, effort);
}

bool answer_settles(const struct answer *answer, const struct question *question)
{
    if (!answer->certificate)
        return false;
    const enum claim_kind kind = answer->certificate->claim.kind;
    if (question->measure == MEASURE_NONE)
        return answer_verdict(answer) != VERDICT_UNKNOWN;
    return kind == CLAIM_IMPOSSIBLE || kind == CLAIM_EXACTLY ||
           (kind == CLAIM_AT_LEAST && question->method != METHOD_ANY);
}
