/* What the files that tell a proof share. */
#ifndef PAGODA_SHOW_EXPLAIN_EXPLAINER_H
#define PAGODA_SHOW_EXPLAIN_EXPLAINER_H

#include "proof/leaves.h"
#include "show/explain/account.h"
#include "show/number.h"

/* The jumps that the cases in hand have taken off the two ends of a play. */
struct peeled {
    size_t first, last;
};

/* The nodes that have no cases. */
struct leaves {
    size_t count, of_rule[RULE_KINDS];
};

struct explainer {
    struct document *document;
    const struct certificate *certificate;
    const struct problem *problem;
    const struct limits *limits;
    struct fault fault;
    struct leaves leaves; /* of the whole refutation */

    const struct proof *node; /* in hand */
    const struct task *task;  /* what it refutes */
    struct peeled peeled;
    struct peeled unshown; /* those of them that no figure has shown yet */
    struct scene story;    /* which will */

    size_t said_count; /* by say_once */
    const char **said;
    struct set lemmas;        /* the addresses of those that have been told */
    const char **lemma_cases; /* and the number of each one's case */
};

struct game;

/* How a rule is explained. Each function speaks of the node in hand, and all but `tell` may be
 * NULL. A new rule has a file that defines one of these, and a row in the table of rules.c. */
struct rule_account {
    /* What holds wherever the rule is used, by say_once. It may come long before any node. */
    void (*idea)(struct explainer *explainer);
    void (*tell)(struct explainer *explainer);

    const char *means; /* how a leaf of this rule ends a case: "by colouring" */

    /* What one of its cases supposes. */
    const char *(*heading)(struct explainer *explainer, const struct proof_case *one);

    /* Paints the board that the reader plays on, and says what to watch there. */
    void (*watch)(struct explainer *explainer, struct game *game);
};

const struct rule_account *account_of(enum rule rule);

void explain_play(struct explainer *explainer);
void explain_refutation(struct explainer *explainer, const struct proof *proof,
                        const struct task *task);

/* `proof` may be NULL. */
void explain_game(struct explainer *explainer, const struct proof *proof, const struct task *task);

/* Says a sentence unless it has been said, and returns whether it did. */
bool explainer_say_once(struct explainer *explainer, const char *sentence);
#define say_once(explainer, ...)                                                                   \
    explainer_say_once(explainer, phrase((explainer)->document, __VA_ARGS__))

/* Says what r and phi are, once. */
void define_r(struct explainer *explainer);
bool weights_use_phi(const struct weights *weights);

/* Says why weights that no jump raises refute a task, once. */
void give_pagoda_idea(struct explainer *explainer);

/* Words that last as long as the document. */
const char *place_words(struct document *document, const int64_t *place);
const char *hole_words(struct document *document, uint32_t hole);
const char *places_words(struct document *document, const struct set *places);
const char *jump_words(struct document *document, const int64_t *jump);
const char *axis_words(struct document *document, size_t axis);
/* An army's coordinates times these coefficients and the sign, plus a constant: "row - 2 column".
 */
const char *linear_words(struct document *document, const int64_t *coefficients, int64_t sign,
                         int64_t constant);
const char *times_words(struct document *document, struct range times); /* "at least twice" */
const char *exact_words(struct document *document, const struct zphi *number);
const char *factor_words(struct document *document,
                         const struct zphi *number); /* in ( ) if need be */
const char *total_words(struct document *document, const struct zphi *number);

/* As many terms as the document has room for. */
void begin_sum(const struct document *document, struct tally *tally);

/* "3 * 5 + 4 = 19". Clears the tally. */
const char *sum_words(struct document *document, struct tally *tally, const struct zphi *total);

/* "the target" or "the targets", and the same with the verb "weigh". */
const char *targets_words(const struct task *task);
const char *targets_weigh(const struct task *task);

/* "peg" or "soldier", and "hole" or "cell". */
const char *piece_of(const struct problem *problem);
const char *site_of(const struct problem *problem);

/* "move" or "peg"; and "jump" for jumps, or where nothing is counted. */
const char *unit_of(enum measure measure);

#endif
