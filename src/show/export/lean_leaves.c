/* The rules that end a branch, each as an application of its theorem. */
#include "kernel/memory.h"
#include "proof/leaves.h"
#include "show/export/lean.h"
#include "show/number.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PAIRS_PER_LINE = 8, CELLS_PER_LINE = 4 };

/* Integers are much quicker for the kernel than Z[φ] is. */
static void write_number(FILE *out, const struct zphi *value, bool with_phi)
{
    gmp_fprintf(out, with_phi ? "⟨%Zd, %Zd⟩" : "%Zd", value->whole, value->phi);
}

static void write_cell_weights(FILE *out, const struct weights *weights, bool with_phi)
{
    for (size_t i = 0; lean_item(out, i, weights->places.count, CELLS_PER_LINE); i++) {
        fputc('(', out);
        lean_integers(out, set_key(&weights->places, i), weights->places.width);
        fputs(", ", out);
        write_number(out, &weights->values[i], with_phi);
        fputc(')', out);
    }
}

static void write_count(FILE *out, const struct problem *problem, const struct proof *leaf)
{
    struct weights weights;
    struct zphi gain;
    leaf_weights(leaf, problem, &weights, &gain);
    const bool with_phi = mpz_sgn(gain.phi) != 0 || weights_use_phi(&weights);
    fprintf(out, "%s.count (R := %s) ", problem->is_army ? "Army" : "Ends",
            with_phi ? "ZPhi" : "Int");
    if (problem->is_army) {
        fprintf(out, "⟨%zu,\n   ", weights.fold);
        write_cell_weights(out, &weights, with_phi);
        fputs("⟩ ", out);
    } else {
        fputs("(List.getD\n   ", out);
        for (uint32_t hole = 0; lean_item(out, hole, problem->board.hole_count, PAIRS_PER_LINE);
             hole++)
            write_number(out, weights_at(&weights, &(int64_t){hole}), with_phi);
        fputs(" · 0) ", out);
    }
    write_number(out, &gain, with_phi);
    fputs(problem->is_army ? TEST TEST TEST TEST TEST : TEST TEST TEST, out);
    weights_clear(&weights);
    zphi_clear(&gain);
}

void lean_tails(FILE *out, const struct problem *problem, const struct proof *proof)
{
    struct tails tails;
    leaf_tails(proof, problem, &tails);
    fputs(proof->case_count ? "Army.census " : "Army.tails ", out);
    for (size_t i = 0; lean_item(out, i, tails.dimension, CELLS_PER_LINE); i++)
        fprintf(out, "⟨%" PRId64 ", %" PRId64 ", %" PRId64 "⟩", tails.sides[i].low,
                tails.sides[i].high, tails.falls[i]);
    if (proof->case_count) {
        fprintf(out, " %" PRId64 TEST TEST TEST, proof->cases->times.high);
    } else {
        fputs("\n   ", out);
        write_cell_weights(out, &tails.table, true);
        fputs(TEST TEST TEST TEST TEST TEST, out);
    }
    tails_clear(&tails);
}

static void write_golden(FILE *out, const struct problem *problem, const struct proof *leaf)
{
    const struct army *army = &problem->army;
    struct golden golden;
    leaf_golden(leaf, army, &golden);
    const bool exact = leaf->rule == RULE_GOLDEN && golden.precision == 0;
    fprintf(out, "Army.%s ⟨.%s, ",
            leaf->rule == RULE_GREEDY ? "greedy"
            : exact                   ? "goldenExact"
                                      : "goldenWithin",
            lattice_names[golden.metric]);
    lean_integers(out, golden.centre, army->dimension);
    if (exact)
        fputs("⟩" TEST " rfl" TEST, out);
    else
        fprintf(out, "⟩ %" PRId64 TEST TEST, golden.radius);
}

static void write_colouring(FILE *out, const struct problem *problem, const struct proof *leaf,
                            const char *trait)
{
    const uint32_t holes = problem->board.hole_count;
    struct colouring colouring;
    leaf_colouring(leaf, problem, &colouring);
    uint32_t *residues = allocate(holes, sizeof *residues), unit = 1;
    fprintf(out, "Ends.colouring %s ", trait);
    for (size_t i = 0; lean_item(out, i, colouring.modulus_count, 1);
         unit *= colouring.moduli[i++]) {
        for (uint32_t hole = 0; hole < holes; hole++)
            residues[hole] = colouring.class_of[hole] / unit % colouring.moduli[i];
        fprintf(out, "(%" PRIu32 ", #", colouring.moduli[i]);
        lean_holes(out, residues, holes);
        fputc(')', out);
    }
    fputs(TEST TEST, out);
    free(residues);
    colouring_clear(&colouring);
}

static void write_pattern(FILE *out, const struct problem *problem, const struct proof *leaf)
{
    struct pattern pattern;
    leaf_pattern(leaf, &problem->board, &pattern);
    fputs("Ends.pattern ", out);
    for (size_t i = 0; lean_item(out, i, pattern.term_count, 1); i++) {
        const struct term *term = &pattern.terms[i];
        fputs("⟨", out);
        lean_holes(out, term->holes, term->size);
        fputs(", #", out);
        lean_integers(out, term->values, (size_t)1 << term->size);
        fputs("⟩", out);
    }
    fputs(TEST TEST, out);
    pattern_clear(&pattern);
}

static void write_diagram(FILE *out, const struct board *board, const struct proof *leaf,
                          const char *trait)
{
    struct diagram diagram;
    leaf_diagram(leaf, board, &diagram);
    fprintf(out, "Ends.diagram %s ⟨\n   ", trait);
    for (size_t i = 0; lean_item(out, i, diagram.height, 1); i++) {
        const struct diagram_level *level = &diagram.levels[diagram.height - i];
        fprintf(out, "⟨%" PRIu32 ", #", level->hole);
        for (size_t k = 0; lean_item(out, k, level->width, PAIRS_PER_LINE); k++)
            fprintf(out, "(%" PRIu32 ", %" PRIu32 ")", level->children[k + 1][0],
                    level->children[k + 1][1]);
        fputs("⟩", out);
    }
    fprintf(out, ", %" PRIu32 ", ", *diagram.sets);
    lean_holes(out, diagram.sets + 1, diagram.set_count - 1);
    fputs("⟩" TEST TEST TEST, out);
    diagram_clear(&diagram);
}

void lean_symmetry(FILE *out, const struct problem *problem, const struct proof *leaf,
                   const char *trait, size_t lemma)
{
    const size_t width = problem_width(problem);
    if (problem->is_army) {
        int64_t *mirror = allocate((width + 1) * width, sizeof *mirror);
        leaf_mirror(leaf, &problem->army, mirror);
        fputs("Army.symmetry ⟨", out);
        for (size_t row = 0; lean_item(out, row, width, CELLS_PER_LINE); row++)
            lean_integers(out, mirror + row * width, width);
        fputs(", ", out);
        lean_integers(out, mirror + width * width, width);
        fputs("⟩", out);
        free(mirror);
    } else {
        uint32_t *image = allocate(problem->board.hole_count, sizeof *image);
        leaf_hole_map(leaf, &problem->board, image);
        fprintf(out, "Ends.symmetry %s (.ofList ", trait);
        lean_holes(out, image, problem->board.hole_count);
        fputc(')', out);
        free(image);
    }
    fprintf(out, " step%zu" TEST TEST TEST TEST, lemma);
}

void lean_leaf(FILE *out, const struct problem *problem, const struct proof *leaf,
               const char *trait)
{
    if (leaf->rule == RULE_PAGODA || leaf->rule == RULE_COUNT)
        write_count(out, problem, leaf);
    else if (leaf->rule == RULE_COLOURING)
        write_colouring(out, problem, leaf, trait);
    else if (leaf->rule == RULE_PATTERN)
        write_pattern(out, problem, leaf);
    else if (leaf->rule == RULE_DIAGRAM)
        write_diagram(out, &problem->board, leaf, trait);
    else if (leaf->rule == RULE_TAILS)
        lean_tails(out, problem, leaf);
    else if (leaf->rule == RULE_EXHAUST)
        fprintf(out, "Ends.exhaustPlainly %s rfl" TEST, trait);
    else if (leaf->rule == RULE_VOID && problem->is_army)
        fputs("Limits.void" TEST, out);
    else if (leaf->rule == RULE_VOID)
        fprintf(out, "Ends.void %s" TEST, trait);
    else
        write_golden(out, problem, leaf);
}
