/* The kernel's entrance: is this text a proof, and of what? */
#ifndef PAGODA_KERNEL_CERTIFICATE_H
#define PAGODA_KERNEL_CERTIFICATE_H

#include "kernel/play.h"

enum claim_kind { CLAIM_IMPOSSIBLE, CLAIM_SOLVABLE, CLAIM_AT_LEAST, CLAIM_AT_MOST, CLAIM_EXACTLY };

struct claim {
    enum claim_kind kind;
    enum measure measure; /* MEASURE_NONE for the first two kinds */
    int64_t value;
};

enum rule {
    RULE_COLOURING,
    RULE_PAGODA,
    RULE_COUNT,
    RULE_GOLDEN,
    RULE_GREEDY,
    RULE_PATTERN,
    RULE_EXHAUST,
    RULE_DIAGRAM,
    RULE_TAILS,
    RULE_VOID,
    RULE_SYMMETRY,
    RULE_LEMMA,
    RULE_PARTS,
    RULE_SPLIT,
};
enum { RULE_KINDS = RULE_SPLIT + 1 };

extern const char *const rule_names[RULE_KINDS];

struct certificate {
    bool has_problem; /* set as soon as the problem has been read */
    struct problem problem;
    struct claim claim;

    bool has_play;
    struct play play;
    struct replay replay;

    uint64_t positions; /* enumerated by the rule `exhaust`, in all */
};

/* True only if the text proves its claim. Clear the certificate either way. */
bool certificate_check(struct certificate *certificate, const char *text, size_t size,
                       const struct limits *limits, struct fault *fault);
void certificate_clear(struct certificate *certificate);

/* The last part of a certificate's check: whether the text refutes the task. */
bool check_refutation(struct reader *in, const struct task *task, const struct limits *limits,
                      uint64_t *positions);

/* In words, what an accepted certificate does and does not show about its problem. */
void print_meaning(FILE *out, const struct certificate *certificate);

struct label claim_label(struct claim claim);

#endif
