/* A refutation as a tree, with a node for each rule of doc/format.md. Nothing here is trusted:
 * print.h turns a tree into the text that the kernel reads, and parse.h turns text into a tree.
 *
 * Nodes count their owners, so that a subtree can stand in several proofs without being copied. A
 * function that is given a `struct proof *` to put into a tree takes that share of it over. */
#ifndef PAGODA_PROOF_PROOF_H
#define PAGODA_PROOF_PROOF_H

#include "kernel/certificate.h"

#include <stdatomic.h>

/* No rule: a case that is left to a job, and later holds that job's refutation. */
#define RULE_OPEN ((enum rule)RULE_KINDS)

enum split_kind { SPLIT_FINISH, SPLIT_FIRST, SPLIT_LAST, SPLIT_JUMP, SPLIT_VACANCY, SPLIT_UNDO };
enum { SPLIT_KINDS = SPLIT_UNDO + 1 };

extern const char *const split_names[SPLIT_KINDS];

struct proof_case {
    int64_t *places; /* a jump, or a hole for a finish, a vacancy or a part; NULL for `otherwise` */

    /* How often the jump of a `split jump` is made. For a part, `low` is the pegs that it keeps,
     * and for a vacancy the bound that the case proves. Under `tails`, `high` is the budget. */
    struct range times;
    struct proof *proof;
};

struct proof {
    enum rule rule;
    atomic_size_t owners;

    /* A leaf is kept as text, which takes a thirtieth of the memory that its numbers would: the
     * rest of the rule's line, and the lines after it. leaves.h writes and reads both. */
    char *head, *body;
    uint64_t ticks; /* that the kernel will take over it, beyond reading it */

    /* A lemma's refutation, a symmetry's lemma, the rule whose weighting or pattern this one
     * reuses, or what fills an open case. Otherwise NULL. */
    struct proof *cited;

    enum split_kind split;
    bool has_bounds;   /* a split on the vacancy, under a claim about a measure */
    size_t case_count; /* of a split, of `parts`, or of `tails` with a budget */
    struct proof_case *cases;
};

/* With no text and no cases yet. */
struct proof *proof_new(enum rule rule);
struct proof *proof_split(enum split_kind kind);

/* A node that cites another. */
struct proof *proof_citing(enum rule rule, struct proof *cited);

/* Each of these takes NULL. */
struct proof *proof_share(struct proof *proof);
void proof_free(struct proof *proof);

/* Copies the places. */
void proof_add_case(struct proof *proof, const struct problem *problem, struct proof_case added);

/* Whether its rule has `keep` and `reuse`. */
bool proof_can_reuse(const struct proof *proof);

/* The node whose body it reuses, or else itself. */
const struct proof *proof_original(const struct proof *proof);

/* Whether its cases are holes, and not jumps. */
bool proof_has_hole_cases(const struct proof *proof);

/* Initialises `narrowed` as what a case must refute, if the whole node refutes `task`. */
void proof_case_task(const struct proof *proof, size_t number, const struct task *task,
                     struct task *narrowed);

/* Calls `visit` for each open case that nothing fills, in order, with its task, while that is true.
 * Says whether it always was. */
bool proof_each_open(struct proof *proof, const struct task *task,
                     bool (*visit)(void *context, struct proof *open, const struct task *task),
                     void *context);

/* Figures for a whole tree. */
struct proof_size {
    size_t uses[RULE_KINDS + 1]; /* of each rule, and of open cases */
    bool needs_format_2;
    size_t cases, depth; /* in all, and one inside another */
    uint64_t ticks;      /* that the kernel will take, roughly */
};

struct proof_size proof_size(const struct proof *proof);

#endif
