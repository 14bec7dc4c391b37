/* A theorem for each node of a refutation. Node N refutes `endsN` within `limitsN`, which are
 * defined from its parent's by the functions that the rules' theorems mention. */
#include "base/text.h"
#include "kernel/memory.h"
#include "show/export/lean.h"

#include <inttypes.h>
#include <stdlib.h>

struct writer {
    FILE *out;
    const struct problem *problem;
    const char *trait; /* of the task on a board that is being written */
    size_t nodes;      /* numbered so far */
    struct set lemmas; /* by address */
    size_t *lemma_numbers;
};

static void write_step(struct writer *writer, const struct proof *proof, size_t number);

static void begin_theorem(const struct writer *writer, size_t number)
{
    fprintf(writer->out, "theorem step%zu : Refuted ", number);
    if (writer->problem->is_army)
        fprintf(writer->out, "(problem.aimedAt ends%zu)", number);
    else
        fprintf(writer->out, "(ends%zu.gameWith %s)", number, writer->trait);
    fprintf(writer->out, " limits%zu :=\n  ", number);
}

/* Defines a new node's task as far as its ends, which the caller goes on to write. */
static size_t begin_case(struct writer *writer)
{
    fprintf(writer->out, "noncomputable def ends%zu := ", ++writer->nodes);
    return writer->nodes;
}

static void write_split_jump(struct writer *writer, const struct proof *split, size_t number)
{
    size_t cases[2] = {0};
    int64_t most = 0;
    for (size_t i = 0; i < 2; i++) {
        const struct proof_case *own = &split->cases[i];
        const bool many = own->times.high == UNBOUNDED;
        most = many ? own->times.low - 1 : own->times.high;
        cases[many] = begin_case(writer);
        fprintf(writer->out, "ends%zu\nnoncomputable def limits%zu := limits%zu.%s ", number,
                cases[many], number, many ? "moreThan" : "atMost");
        lean_jump(writer->out, writer->problem, own->places);
        fprintf(writer->out, " %" PRId64 "\n", most);
        write_step(writer, own->proof, cases[many]);
    }
    begin_theorem(writer, number);
    fputs("splitJump ", writer->out);
    lean_jump(writer->out, writer->problem, split->cases->places);
    fprintf(writer->out, " %" PRId64 " step%zu step%zu", most, cases[0], cases[1]);
}

/* The cases from number `first` on, as a split in two: a peg on the first hole, or none. */
static void write_finishes(struct writer *writer, const struct proof *split, size_t first,
                           size_t number)
{
    const struct proof_case *own = &split->cases[first];
    if (!own->places) {
        write_step(writer, own->proof, number);
        return;
    }
    size_t cases[2];
    for (size_t empty = 0; empty < 2; empty++) {
        cases[empty] = begin_case(writer);
        fprintf(writer->out,
                "ends%zu.finish %" PRId64 " .%s\nnoncomputable def limits%zu := limits%zu\n",
                number, *own->places, empty ? "empty" : "peg", cases[empty], number);
        if (empty)
            write_finishes(writer, split, first + 1, cases[empty]);
        else
            write_step(writer, own->proof, cases[empty]);
    }
    begin_theorem(writer, number);
    fprintf(writer->out, "Ends.splitFinish %" PRId64 " step%zu step%zu\n\n", *own->places, cases[0],
            cases[1]);
}

static void write_peeling(struct writer *writer, const struct proof *split, size_t number)
{
    const bool army = writer->problem->is_army, first = split->split == SPLIT_FIRST;
    const char *kind = army ? "Army" : "Ends";
    size_t *cases = allocate(split->case_count, sizeof *cases);
    for (size_t i = 0; i < split->case_count; i++) {
        cases[i] = begin_case(writer);
        fprintf(writer->out, "%s.%s ends%zu ", kind, first ? "afterFirst" : "beforeLast", number);
        lean_jump(writer->out, writer->problem, split->cases[i].places);
        fprintf(writer->out, "\nnoncomputable def limits%zu := limits%zu.peel\n", cases[i], number);
        write_step(writer, split->cases[i].proof, cases[i]);
    }
    begin_theorem(writer, number);
    fprintf(writer->out, "%s.split%s" TEST " <| Each.cover (", kind, first ? "First" : "Last");
    for (size_t i = 0; i < split->case_count; i++) {
        fputs("\n    .case (", writer->out);
        lean_jump(writer->out, writer->problem, split->cases[i].places);
        fprintf(writer->out, " : Jump %s) step%zu <|", army ? "Vec" : "Nat", cases[i]);
    }
    fputs(" .done)" TEST, writer->out);
    free(cases);
}

static void write_split_undo(struct writer *writer, const struct proof *split, size_t number)
{
    const char *trait = writer->trait;
    const size_t own = begin_case(writer);
    fprintf(writer->out, "ends%zu\nnoncomputable def limits%zu := limits%zu\n", number, own,
            number);
    writer->trait = ".plain";
    write_step(writer, split->cases->proof, own);
    writer->trait = trait;
    begin_theorem(writer, number);
    fprintf(writer->out, "Ends.splitUndo %s" TEST " step%zu", trait, own);
}

static void write_census(struct writer *writer, const struct proof *census, size_t number)
{
    const size_t own = begin_case(writer);
    fprintf(writer->out,
            "ends%zu\nnoncomputable def limits%zu := { limits%zu with budget := .jumps %" PRId64
            " }\n",
            number, own, number, census->cases->times.high);
    write_step(writer, census->cases->proof, own);
    begin_theorem(writer, number);
    lean_tails(writer->out, writer->problem, census);
    fprintf(writer->out, " step%zu", own);
}

static void write_parts(struct writer *writer, const struct proof *parts, size_t number)
{
    const struct board *board = &writer->problem->board;
    FILE *out = writer->out;
    uint32_t *part_of = allocate(board->hole_count, sizeof *part_of);
    size_t *cases = allocate(parts->case_count, sizeof *cases);
    board_parts(board, part_of);
    fprintf(out, "noncomputable def partOf%zu (hole : Nat) := ", number);
    lean_holes(out, part_of, board->hole_count);
    fprintf(out, ".getD hole 0\ntheorem parted%zu : layout.Parted partOf%zu := by test\n", number,
            number);
    for (size_t i = 0; i < parts->case_count; i++) {
        const struct proof_case *own = &parts->cases[i];
        cases[i] = begin_case(writer);
        fprintf(out,
                "ends%zu.inPart partOf%zu %" PRIu32 " %" PRId64 "\n"
                "noncomputable def limits%zu : Limits Nat := { budget := limits%zu.budget }\n",
                number, number, part_of[*own->places], own->times.low, cases[i], number);
        write_step(writer, own->proof, cases[i]);
    }
    begin_theorem(writer, number);
    fprintf(out, "Ends.parts (Tally.start parted%zu", number);
    for (size_t i = 0; i < parts->case_count; i++)
        fprintf(out, "\n    |>.record %" PRIu32 " %" PRId64 " (.refuted parted%zu step%zu)",
                part_of[*parts->cases[i].places], parts->cases[i].times.low, number, cases[i]);
    fputs(")" TEST, out);
    free(cases);
    free(part_of);
}

static void write_step(struct writer *writer, const struct proof *proof, size_t number)
{
    if (proof->rule == RULE_LEMMA) {
        write_step(writer, proof->cited, number);
        const size_t known = writer->lemmas.count;
        writer->lemma_numbers = grow(writer->lemma_numbers, known, sizeof number);
        writer->lemma_numbers[set_add(&writer->lemmas, &(int64_t){(intptr_t)proof})] = number;
        return;
    }
    if (proof->rule == RULE_SPLIT && proof->split == SPLIT_FINISH) {
        write_finishes(writer, proof, 0, number);
        return;
    }
    if (proof->rule == RULE_SPLIT && proof->split == SPLIT_UNDO) {
        write_split_undo(writer, proof, number);
    } else if (proof->rule == RULE_SPLIT) {
        (proof->split == SPLIT_JUMP ? write_split_jump : write_peeling)(writer, proof, number);
    } else if (proof->case_count > 0 || proof->rule == RULE_PARTS) {
        (proof->rule == RULE_PARTS ? write_parts : write_census)(writer, proof, number);
    } else if (proof->rule == RULE_SYMMETRY) {
        const size_t lemma = set_find(&writer->lemmas, &(int64_t){(intptr_t)proof->cited});
        begin_theorem(writer, number);
        lean_symmetry(writer->out, writer->problem, proof, writer->trait,
                      writer->lemma_numbers[lemma]);
    } else {
        begin_theorem(writer, number);
        lean_leaf(writer->out, writer->problem, proof, writer->trait);
    }
    fputs("\n\n", writer->out);
}

/* Refutes the first task of `measure >= bound`, or with UNBOUNDED of `impossible`. On a board, goes
 * on to the claim for this vacancy, as `caseN`. Returns N. */
static size_t write_first_task(struct writer *writer, struct claim claim, const char *vacancy,
                               int64_t bound, const struct proof *proof)
{
    const bool army = writer->problem->is_army;
    FILE *out = writer->out;
    char below[64] = "";
    if (bound != UNBOUNDED)
        snprintf(below, sizeof below, " %s %" PRId64, lean_measures[claim.measure], bound);
    const size_t number = begin_case(writer);
    if (army)
        fputs("problem.targets", out);
    else
        fprintf(out, "problem.ends%s layout %s%s", *below ? "Below" : "", vacancy, below);
    fprintf(out, "\nnoncomputable def limits%zu : Limits %s := { budget := %s%s }\n", number,
            army ? "Vec" : "Nat", *below ? ".below" : ".unlimited", below);
    write_step(writer, proof, number);
    if (army)
        return number;
    if (claim.measure == MEASURE_NONE)
        fprintf(out, "theorem case%zu : problem.Lost %s :=\n  ", number, vacancy);
    else
        fprintf(out, "theorem case%zu : problem.Needs %s %" PRId64 " %s :=\n  ", number,
                lean_measures[claim.measure], claim.value, vacancy);
    fprintf(out, "(Board.%s same %s%s step%zu)%s\n\n", *below ? "needs" : "lost", vacancy, below,
            number,
            claim.measure == MEASURE_NONE ? ""
            : *below                      ? ".weaken" TEST
                                          : ".needs" TEST);
    return number;
}

/* A case for each vacancy, or the one for a start with no choice. */
static void write_vacancies(struct writer *writer, struct claim claim, int64_t bound,
                            const struct proof *proof)
{
    const struct problem *problem = writer->problem;
    const bool splits = problem->any_vacancy && proof->rule == RULE_SPLIT;
    const size_t count = splits                 ? proof->case_count
                         : problem->any_vacancy ? problem->board.hole_count
                                                : 1;
    struct text cases;
    text_open(&cases);
    for (size_t i = 0; i < count; i++) {
        const size_t hole = splits ? (size_t)*proof->cases[i].places : i;
        if (problem->any_vacancy && problem->start[hole] != MARK_PEG)
            continue;
        char *vacancy =
            problem->any_vacancy ? text_format("(some %zu)", hole) : text_format("none");
        const size_t number =
            write_first_task(writer, claim, vacancy, splits ? proof->cases[i].times.low : bound,
                             splits ? proof->cases[i].proof : proof);
        fprintf(cases.out, "\n    .case %s case%zu <|", vacancy, number);
        free(vacancy);
    }
    lean_begin_claim(writer->out, "lower", problem, claim);
    fprintf(writer->out, "Board.%s <| Each.cover (%s .done)" TEST "\n\n",
            bound == UNBOUNDED ? "impossible" : "atLeast", text_close(&cases));
    free(cases.bytes);
}

void lean_refutation(FILE *out, const struct problem *problem, struct claim claim,
                     const struct proof *proof)
{
    const bool stuck = problem->stuck && claim.measure != MEASURE_PEGS_LEFT;
    const int64_t bound = claim.kind == CLAIM_IMPOSSIBLE ? UNBOUNDED : claim.value;
    struct writer writer = {out, problem,
                            .trait = problem->unjumps ? ".unjumps"
                                     : stuck          ? ".stuck"
                                                      : ".plain"};
    set_init(&writer.lemmas, 1);
    if (problem->is_army) {
        const size_t number = write_first_task(&writer, claim, NULL, bound, proof);
        lean_begin_claim(out, "lower", problem, claim);
        fprintf(out, "Army.%s step%zu\n\n", bound == UNBOUNDED ? "impossible" : "atLeast", number);
    } else {
        write_vacancies(&writer, claim, bound, proof);
    }
    set_clear(&writer.lemmas);
    free(writer.lemma_numbers);
}
