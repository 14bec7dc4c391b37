/* What the files that tell a proof share. */
#ifndef PAGODA_SHOW_EXPLAIN_EXPLAINER_H
#define PAGODA_SHOW_EXPLAIN_EXPLAINER_H

#include "proof/leaves.h"
#include "show/explain/account.h"

struct explainer {
    struct document *document;
    const struct answer *answer;
    const struct problem *problem;
    const struct limits *limits;

    struct proof_size size;   /* of the whole refutation */
    const struct proof *node; /* in hand */
    const struct task *task;  /* what it refutes */
    struct fault fault;

    size_t steps_left, arguments_left; /* before the rest is summarised */
    bool is_cut_short;
    struct set lemmas;     /* the addresses of those told, in order */
    bool told[RULE_KINDS]; /* the idea of a rule is given only the first time */
    bool told_r;
};

typedef void explanation(struct explainer *explainer);

explanation explain_colouring, explain_pagoda, explain_count, explain_golden, explain_greedy,
    explain_pattern;
explanation explain_exhaust, explain_play, explain_refutation;

/* Says what r and phi are, if that has not been said. */
void define_r(struct explainer *explainer);

/* Gives the weight of an army's targets a line of its own. */
void weigh_targets(struct explainer *explainer, const struct zphi *weight);

/* Words that last as long as the document. */
const char *place_words(struct document *document, const struct problem *problem,
                        const int64_t *place);
const char *places_words(struct document *document, const struct problem *problem,
                         const struct set *places);
const char *jump_words(struct explainer *explainer, const int64_t *jump);
const char *exact_words(struct explainer *explainer, const struct zphi *number);
const char *factor_words(struct explainer *explainer,
                         const struct zphi *number); /* in ( ) if need be */
const char *total_words(struct explainer *explainer, const struct zphi *number);

/* "the target" or "the targets" */
const char *targets_words(const struct task *task);

/* "move" or "peg"; and "jump" for jumps, or where nothing is counted. */
const char *unit_of(enum measure measure);

#endif
