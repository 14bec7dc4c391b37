/* A theorem for each node of a refutation. Node N refutes `endsN` within `limitsN`, which are
 * defined from its parent's by the functions that the rules' theorems mention. */
#include "show/export/lean.h"

#include "kernel/memory.h"
#include "proof/leaves.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define TEST " (by test)"

enum { WEIGHTS_PER_LINE = 8, CELLS_PER_LINE = 4 };

struct writer {
    FILE *out;
    const struct problem *problem;
    size_t nodes;      /* numbered so far */
    struct set lemmas; /* by address */
    size_t *lemma_numbers;
};

static void write_step(struct writer *writer, const struct proof *proof, size_t number);

static void begin_theorem(const struct writer *writer, size_t number)
{
    fprintf(writer->out,
            writer->problem->is_army ? "theorem step%zu : Refuted (problem.aimedAt ends%zu)"
                                     : "theorem step%zu : Refuted ends%zu.game",
            number, number);
    fprintf(writer->out, " limits%zu :=\n  ", number);
}

/* Integers are much quicker for the kernel than Z[φ] is. */
static void write_number(FILE *out, const struct zphi *value, bool with_phi)
{
    gmp_fprintf(out, with_phi ? "⟨%Zd, %Zd⟩" : "%Zd", value->whole, value->phi);
}

static void write_count(struct writer *writer, const struct proof *leaf, size_t number)
{
    const struct problem *problem = writer->problem;
    FILE *out = writer->out;
    struct weights weights;
    struct zphi gain;
    leaf_weights(leaf, problem, &weights, &gain);
    bool with_phi = mpz_sgn(gain.phi) != 0;
    for (size_t i = 0; i < weights.places.count; i++)
        with_phi |= mpz_sgn(weights.values[i].phi) != 0;
    fprintf(out, "noncomputable def weights%zu : List (%s%s) :=\n   ", number,
            problem->is_army ? "Vec × " : "", with_phi ? "ZPhi" : "Int");
    struct lean_list list = lean_open(out, problem->is_army ? CELLS_PER_LINE : WEIGHTS_PER_LINE);
    for (int64_t hole = 0; hole < problem->board.hole_count; hole++)
        write_number(lean_item(&list), weights_at(&weights, &hole), with_phi);
    for (size_t i = 0; problem->is_army && i < weights.places.count; i++) {
        fputc('(', lean_item(&list));
        lean_integers(out, set_key(&weights.places, i), weights.places.width);
        fputs(", ", out);
        write_number(out, &weights.values[i], with_phi);
        fputc(')', out);
    }
    lean_close(&list);
    fputc('\n', out);
    begin_theorem(writer, number);
    if (problem->is_army)
        fprintf(out, "Army.count ⟨%zu, weights%zu⟩ ", weights.fold, number);
    else
        fprintf(out, "Ends.count (weights%zu.getD · 0) ", number);
    write_number(out, &gain, with_phi);
    fputs(problem->is_army ? TEST TEST TEST TEST TEST : TEST TEST TEST, out);
    weights_clear(&weights);
    zphi_clear(&gain);
}

static void write_golden(const struct writer *writer, const struct proof *leaf)
{
    const struct army *army = &writer->problem->army;
    struct golden golden;
    leaf_golden(leaf, army, &golden);
    const bool exact = leaf->rule == RULE_GOLDEN && golden.precision == 0;
    fprintf(writer->out, "Army.%s ⟨.%s, ",
            leaf->rule == RULE_GREEDY ? "greedy"
            : exact                   ? "goldenExact"
                                      : "goldenWithin",
            lattice_names[golden.metric]);
    lean_integers(writer->out, golden.centre, army->dimension);
    if (exact)
        fputs("⟩" TEST " rfl" TEST, writer->out);
    else
        fprintf(writer->out, "⟩ %" PRId64 TEST TEST, golden.radius);
}

static void write_colouring(const struct writer *writer, const struct proof *leaf)
{
    const uint32_t holes = writer->problem->board.hole_count;
    struct colouring colouring;
    leaf_colouring(leaf, writer->problem, &colouring);
    uint32_t *residues = allocate(holes, sizeof *residues), unit = 1;
    fputs("Ends.colouring ", writer->out);
    struct lean_list list = lean_open(writer->out, 1);
    for (size_t i = 0; i < colouring.modulus_count; unit *= colouring.moduli[i++]) {
        for (uint32_t hole = 0; hole < holes; hole++)
            residues[hole] = colouring.class_of[hole] / unit % colouring.moduli[i];
        fprintf(lean_item(&list), "(%" PRIu32 ", #", colouring.moduli[i]);
        lean_holes(writer->out, residues, holes);
        fputc(')', writer->out);
    }
    lean_close(&list);
    fputs(TEST TEST, writer->out);
    free(residues);
    colouring_clear(&colouring);
}

static void write_pattern(const struct writer *writer, const struct proof *leaf)
{
    struct pattern pattern;
    leaf_pattern(leaf, &writer->problem->board, &pattern);
    fputs("Ends.pattern ", writer->out);
    struct lean_list list = lean_open(writer->out, 1);
    for (const struct term *term = pattern.terms; list.count < pattern.term_count; term++) {
        fputs("⟨", lean_item(&list));
        lean_holes(writer->out, term->holes, term->size);
        fputs(", #", writer->out);
        lean_integers(writer->out, term->values, (size_t)1 << term->size);
        fputs("⟩", writer->out);
    }
    lean_close(&list);
    fputs(TEST TEST, writer->out);
    pattern_clear(&pattern);
}

static void write_symmetry(const struct writer *writer, const struct proof *leaf)
{
    const struct problem *problem = writer->problem;
    const size_t width = problem_width(problem);
    const size_t places = problem->is_army ? width : problem->board.hole_count;
    FILE *out = writer->out;
    struct reader in;
    struct fault fault;
    int64_t place[MAX_DIMENSION];
    reader_init(&in, leaf->body, strlen(leaf->body), &fault);
    reader_take(&in, "map");
    fputs(problem->is_army ? "Army.symmetry ⟨" : "Ends.symmetry (.ofList ", out);
    struct lean_list list = lean_open(out, 2 * (size_t)WEIGHTS_PER_LINE);
    while (list.count < places && read_place(&in, problem, place))
        if (problem->is_army)
            lean_integers(lean_item(&list), place, width);
        else
            fprintf(lean_item(&list), "%" PRId64, *place);
    lean_close(&list);
    if (problem->is_army && read_place(&in, problem, place)) { /* the shift */
        fputs(", ", out);
        lean_integers(out, place, width);
    }
    const size_t lemma = set_find(&writer->lemmas, &(int64_t){(intptr_t)leaf->cited});
    fprintf(out, "%s step%zu" TEST TEST TEST TEST, problem->is_army ? "⟩" : ")",
            writer->lemma_numbers[lemma]);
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
    fprintf(writer->out, "%s.split%s" TEST " <| Cases.cover (", kind, first ? "First" : "Last");
    for (size_t i = 0; i < split->case_count; i++) {
        fputs("\n    .case ", writer->out);
        lean_jump(writer->out, writer->problem, split->cases[i].places);
        fprintf(writer->out, " step%zu <|", cases[i]);
    }
    fputs(" .done)" TEST, writer->out);
    free(cases);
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

static void write_leaf(const struct writer *writer, const struct proof *leaf)
{
    if (leaf->rule == RULE_COLOURING)
        write_colouring(writer, leaf);
    else if (leaf->rule == RULE_PATTERN)
        write_pattern(writer, leaf);
    else if (leaf->rule == RULE_SYMMETRY)
        write_symmetry(writer, leaf);
    else if (leaf->rule == RULE_EXHAUST)
        fputs("Ends.exhaustPlainly" TEST, writer->out);
    else if (leaf->rule == RULE_VOID)
        fputs(writer->problem->is_army ? "Limits.void" TEST : "Ends.void" TEST, writer->out);
    else
        write_golden(writer, leaf);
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
    if (proof->rule == RULE_SPLIT) {
        (proof->split == SPLIT_JUMP ? write_split_jump : write_peeling)(writer, proof, number);
    } else if (proof->rule == RULE_PARTS) {
        write_parts(writer, proof, number);
    } else if (proof->rule == RULE_PAGODA || proof->rule == RULE_COUNT) {
        write_count(writer, proof, number);
    } else {
        begin_theorem(writer, number);
        write_leaf(writer, proof);
    }
    fputs("\n\n", writer->out);
}

void lean_refutation(FILE *out, const struct problem *problem, const struct proof *proof)
{
    struct writer writer = {.out = out, .problem = problem, .nodes = 1};
    set_init(&writer.lemmas, 1);
    write_step(&writer, proof, 1);
    set_clear(&writer.lemmas);
    free(writer.lemma_numbers);
}
