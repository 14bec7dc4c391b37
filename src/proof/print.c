#include "proof/print.h"

#include "kernel/memory.h"
#include "proof/write.h"

#include <inttypes.h>
#include <stdlib.h>

enum { NO_LABEL = -1 };

/* For lemmas, or for what is reused. Each is taken back after its last use, so few are needed. */
struct labels {
    struct set nodes; /* their addresses */
    struct use {
        size_t left;
        int64_t label;
        bool is_cited;
    } * uses;
    size_t spare_count;
    int64_t next, *spare;
};

struct printer {
    FILE *out;
    const struct problem *problem;
    struct labels lemmas, weightings;
    size_t jobs;
};

static struct use *use_of(struct labels *labels, const struct proof *node)
{
    const size_t known = labels->nodes.count;
    const size_t number = set_add(&labels->nodes, &(int64_t){(intptr_t)node});
    if (number == known) {
        labels->uses = grow(labels->uses, known, sizeof *labels->uses);
        labels->uses[known] = (struct use){.label = NO_LABEL};
    }
    return &labels->uses[number];
}

static int64_t give_label(struct labels *labels, struct use *use)
{
    if (use->label == NO_LABEL)
        use->label = labels->spare_count ? labels->spare[--labels->spare_count] : labels->next++;
    return use->label;
}

static int64_t use_label(struct labels *labels, struct use *use)
{
    if (--use->left == 0) {
        labels->spare = reallocate(labels->spare, labels->spare_count + 1, sizeof *labels->spare);
        labels->spare[labels->spare_count++] = use->label;
    }
    return use->label;
}

static void labels_clear(struct labels *labels)
{
    set_clear(&labels->nodes);
    free(labels->uses);
    free(labels->spare);
}

static void count_uses(struct printer *printer, const struct proof *proof)
{
    if (proof_can_reuse(proof)) {
        struct use *use = use_of(&printer->weightings, proof_original(proof));
        use->left++;
        use->is_cited |= proof->cited != NULL;
    } else if (proof->rule == RULE_SYMMETRY) {
        use_of(&printer->lemmas, proof->cited)->left++;
    } else if (proof->cited) {
        count_uses(printer, proof->cited);
    }
    for (size_t i = 0; i < proof->case_count; i++)
        count_uses(printer, proof->cases[i].proof);
}

static void print_weighting(struct printer *printer, const struct proof *weighting)
{
    struct labels *labels = &printer->weightings;
    struct use *use = use_of(labels, weighting);
    if (use->label != NO_LABEL) {
        fprintf(printer->out, "reuse %" PRId64 "\n", use_label(labels, use));
        return;
    }
    /* A pattern that is only shared leaves the proof in format 1. */
    const bool may_keep = weighting->rule != RULE_PATTERN || use->is_cited;
    if (may_keep && --use->left > 0 && (labels->spare_count > 0 || labels->next <= MAX_LABEL))
        fprintf(printer->out, "keep %" PRId64 "\n", give_label(labels, use));
    fputs(weighting->body, printer->out);
}

static void print_leaf(struct printer *printer, const struct proof *proof)
{
    FILE *out = printer->out;
    fputs(rule_names[proof->rule], out);
    if (proof->rule == RULE_SYMMETRY)
        fprintf(out, " %" PRId64,
                use_label(&printer->lemmas, use_of(&printer->lemmas, proof->cited)));
    else if (proof->head)
        fprintf(out, " %s", proof->head);
    fputc('\n', out);
    if (proof_can_reuse(proof))
        print_weighting(printer, proof_original(proof));
    else if (proof->body)
        fputs(proof->body, out);
}

static void print_heading(const struct printer *printer, const struct proof *proof,
                          const struct proof_case *chosen)
{
    FILE *out = printer->out;
    if (!chosen->places) {
        fputs("otherwise", out);
    } else if (proof_has_hole_cases(proof)) {
        fputs(proof->rule == RULE_PARTS ? "part " : "case ", out);
        write_place(out, printer->problem, chosen->places);
    } else if (proof->split == SPLIT_JUMP) {
        fputs(chosen->times.high == UNBOUNDED ? "case at-least" : "case at-most", out);
    } else {
        fputs("case ", out);
        write_jump(out, printer->problem, chosen->places);
    }
    if (proof->has_bounds && chosen->times.low == UNBOUNDED)
        fputs(" impossible", out);
    else if (proof->has_bounds || proof->rule == RULE_PARTS)
        fprintf(out, " %" PRId64, chosen->times.low);
    fputc('\n', out);
}

static void print_node(struct printer *printer, const struct proof *proof);

static void print_cases(struct printer *printer, const struct proof *proof)
{
    FILE *out = printer->out;
    fputs(rule_names[proof->rule], out);
    if (proof->rule == RULE_SPLIT)
        fprintf(out, " %s", split_names[proof->split]);
    else if (proof->head)
        fprintf(out, " %s", proof->head);
    if (proof->split == SPLIT_JUMP) {
        const struct range times = proof->cases->times;
        fputc(' ', out);
        write_jump(out, printer->problem, proof->cases->places);
        fprintf(out, " %" PRId64, times.high == UNBOUNDED ? times.low - 1 : times.high);
    }
    fprintf(out, "\n%s", proof->body ? proof->body : "");
    for (size_t i = 0; i < proof->case_count; i++) {
        print_heading(printer, proof, &proof->cases[i]);
        print_node(printer, proof->cases[i].proof);
    }
    fputs(proof->rule == RULE_PARTS ? "total\n" : "", out);
}

static void print_node(struct printer *printer, const struct proof *proof)
{
    if (proof->rule == RULE_LEMMA) {
        struct use *use = use_of(&printer->lemmas, proof);
        if (use->left > 0)
            fprintf(printer->out, "lemma %" PRId64 "\n", give_label(&printer->lemmas, use));
    }
    if (proof->rule == RULE_OPEN && !proof->cited)
        fprintf(printer->out, "job %zu\n", ++printer->jobs);
    else if (proof->rule == RULE_OPEN || proof->rule == RULE_LEMMA)
        print_node(printer, proof->cited);
    else if (proof->rule == RULE_SPLIT || proof->rule == RULE_PARTS || proof->case_count > 0)
        print_cases(printer, proof);
    else
        print_leaf(printer, proof);
}

void proof_print(FILE *out, const struct problem *problem, const struct proof *proof)
{
    struct printer printer = {.out = out, .problem = problem};
    set_init(&printer.lemmas.nodes, 1);
    set_init(&printer.weightings.nodes, 1);
    count_uses(&printer, proof);
    print_node(&printer, proof);
    labels_clear(&printer.lemmas);
    labels_clear(&printer.weightings);
}
