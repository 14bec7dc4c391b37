/* The frame of the file: the problem, the play, and the theorem that the claim holds. */
#include "show/export/lean.h"

#include <inttypes.h>

enum { JUMPS_PER_LINE = 2 };

const char *const lean_measures[MEASURE_COUNT] = {".jumps", ".jumps", ".moves", ".pegsLeft"};

void lean_begin_claim(FILE *out, const char *name, const struct problem *problem,
                      struct claim claim)
{
    static const char *const kinds[] = {"impossible", "solvable", "atLeast", "atMost", "exactly"};
    fprintf(out, "theorem %s : Statement.Holds ⟨.%s problem, .%s", name,
            problem->is_army ? "army" : "board", kinds[claim.kind]);
    if (claim.measure != MEASURE_NONE)
        fprintf(out, " %s %" PRId64, lean_measures[claim.measure], claim.value);
    fputs("⟩ :=\n  ", out);
}

static void write_play(FILE *out, const struct certificate *certificate)
{
    const struct problem *problem = &certificate->problem;
    const struct play *play = &certificate->play;
    struct claim claim = {CLAIM_AT_MOST, certificate->claim.measure, certificate->claim.value};
    if (claim.measure == MEASURE_NONE)
        claim = (struct claim){CLAIM_AT_MOST, MEASURE_JUMPS, (int64_t)play->length};
    lean_begin_claim(out, "upper", problem, claim);
    if (problem->any_vacancy)
        fprintf(out, "Board.atMost same (some %" PRIu32 ")\n   ", play->vacancy);
    else
        fputs(problem->is_army ? "Army.atMost\n   " : "Board.atMost same none\n   ", out);
    for (size_t i = 0; lean_item(out, i, play->length, JUMPS_PER_LINE); i++)
        lean_jump(out, problem, play_jump(play, i));
    fputs(TEST "\n\n", out);
}

static void write_file(FILE *out, const struct certificate *certificate, const struct proof *proof)
{
    static const char *const results[] = {"lower", "Problem.solvable upper", "lower", "upper",
                                          "Problem.exactly upper lower"};
    const struct problem *problem = &certificate->problem;
    struct claim lower = certificate->claim;
    lower.kind = lower.kind == CLAIM_EXACTLY ? CLAIM_AT_LEAST : lower.kind;
    fputs("import Pagoda.Export\n\n"
          "/-! To check this, run `lake build` and then `lake env lean FILE` in Pagoda's lean/.\n"
          "What it says is `problem` and, at the end, `result`. The rest is proof. -/\n\n"
          "open Pagoda\nset_option maxRecDepth 100000\nset_option maxHeartbeats 0\n"
          "set_option Elab.async false -- one test at a time, to save memory\n"
          "macro \"test\" : tactic => `(tactic| decide +kernel)\n\n",
          out);
    lean_problem(out, problem);
    if (certificate->has_play && certificate->claim.kind != CLAIM_AT_LEAST)
        write_play(out, certificate);
    if (proof)
        lean_refutation(out, problem, lower, proof);
    lean_begin_claim(out, "result", problem, certificate->claim);
    fprintf(out, "%s\n\n#print axioms result\n", results[certificate->claim.kind]);
}

bool export_lean(FILE *out, const struct answer *answer, const struct limits *limits,
                 struct fault *fault)
{
    struct task task = {0};
    struct proof *proof = answer_refutation(answer, &task);
    const bool affordable = lean_is_affordable(answer->certificate, proof, &task, limits);
    if (affordable)
        write_file(out, answer->certificate, proof);
    proof_free(proof);
    task_clear(&task);
    return affordable ||
           (in_time(limits, fault) &&
            fail(fault, FAULT_RESOURCES,
                 "this proof is too large for Lean's kernel alone; check it with pagoda-verify"));
}
