/* The frame of the file: the problem, the play, and the theorem that the claim holds. */
#include "show/export/lean.h"

#include <inttypes.h>

enum { JUMPS_PER_LINE = 2 };

static const char *const measures[MEASURE_COUNT] = {".jumps", ".jumps", ".moves", ".pegsLeft"};

static void write_play(FILE *out, const struct certificate *certificate, const char *subject)
{
    const struct problem *problem = &certificate->problem;
    const struct claim claim = certificate->claim;
    fprintf(out, "noncomputable def play : List (Jump %s) :=\n   ",
            problem->is_army ? "Vec" : "Nat");
    struct lean_list jumps = lean_open(out, JUMPS_PER_LINE);
    for (size_t i = 0; i < certificate->play.length; i++)
        lean_jump(lean_item(&jumps), problem, play_jump(&certificate->play, i));
    lean_close(&jumps);
    fprintf(out,
            "\ntheorem upper : Statement.Holds ⟨%s, .atMost %s %" PRId64 "⟩ :=\n"
            "  %s play (by test)\n\n",
            subject, measures[claim.measure],
            claim.kind == CLAIM_SOLVABLE ? (int64_t)certificate->play.length : claim.value,
            problem->is_army ? "Army.atMost" : "Board.atMost same");
}

static void write_first_task(FILE *out, const struct certificate *certificate)
{
    const struct claim claim = certificate->claim;
    char below[64] = "";
    if (claim.measure != MEASURE_NONE)
        snprintf(below, sizeof below, " %s %" PRId64, measures[claim.measure], claim.value);
    if (certificate->problem.is_army)
        fputs("noncomputable def ends1 := problem.targets\n", out);
    else
        fprintf(out, "noncomputable def ends1 := problem.ends%s layout%s\n", *below ? "Below" : "",
                below);
    fprintf(out, "noncomputable def limits1 : Limits %s := { budget := %s%s }\n",
            certificate->problem.is_army ? "Vec" : "Nat", *below ? ".below" : ".unlimited", below);
}

static void write_result(FILE *out, const struct certificate *certificate, const char *subject)
{
    static const char *const kinds[] = {"impossible", "solvable", "atLeast", "atMost", "exactly"};
    const struct claim claim = certificate->claim;
    fprintf(out, "theorem result : Statement.Holds ⟨%s, .%s", subject, kinds[claim.kind]);
    if (claim.measure != MEASURE_NONE)
        fprintf(out, " %s %" PRId64, measures[claim.measure], claim.value);
    fputs("⟩ :=\n  ", out);
    if (claim.kind == CLAIM_SOLVABLE || claim.kind == CLAIM_AT_MOST)
        fputs(claim.kind == CLAIM_SOLVABLE ? "Problem.solvable upper" : "upper", out);
    else
        fprintf(out, "%s%s.%s%s step1",
                claim.kind == CLAIM_EXACTLY ? "Problem.exactly upper <| " : "",
                certificate->problem.is_army ? "Army" : "Board",
                claim.kind == CLAIM_IMPOSSIBLE ? "impossible" : "atLeast",
                certificate->problem.is_army ? "" : " same");
    fputs("\n\n#print axioms result\n", out);
}

static void write_file(FILE *out, const struct certificate *certificate, const struct proof *proof)
{
    const char *subject = certificate->problem.is_army ? ".army problem" : ".board problem";
    fputs("import Pagoda.Export\n\n"
          "/-! To check this, run `lake build` and then `lake env lean FILE` in Pagoda's lean/.\n"
          "What it says is `problem` and, at the end, `result`. The rest is proof. -/\n\n"
          "open Pagoda\nset_option maxRecDepth 100000\nset_option maxHeartbeats 0\n"
          "set_option Elab.async false -- one test at a time, to save memory\n"
          "macro \"test\" : tactic => `(tactic| decide +kernel)\n\n",
          out);
    lean_problem(out, &certificate->problem);
    if (certificate->has_play && certificate->claim.kind != CLAIM_AT_LEAST)
        write_play(out, certificate, subject);
    if (proof) {
        write_first_task(out, certificate);
        lean_refutation(out, &certificate->problem, proof);
    }
    write_result(out, certificate, subject);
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
