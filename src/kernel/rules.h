/* What the rules share. A rule reads the rest of its text, and returns true only if it has shown
 * that the task, which is not void, has no play. doc/rules.md says why each is sound. */
#ifndef PAGODA_KERNEL_RULES_H
#define PAGODA_KERNEL_RULES_H

#include "kernel/certificate.h"
#include "kernel/pattern.h"
#include "kernel/tails.h"

struct checker {
    struct reader *in;
    struct fault *fault;
    const struct limits *limits;

    size_t nesting; /* of rules */
    struct shelf weightings, patterns;
    struct set labels;   /* of the lemmas */
    struct task *lemmas; /* each proved empty */
    uint64_t positions;
};

/* What a task can be. A rule applies only if it serves each of these that the task is. */
enum { BOARDS = 1, ARMIES = 2, ANY_VACANCY = 4, DEAD_ENDS = 8, UNJUMPS = 16, TRAIT_COUNT = 5 };
enum { ALL_TRAITS = (1 << TRAIT_COUNT) - 1 };

bool check_serves(const struct checker *checker, const struct task *task, const char *rule,
                  unsigned serves);

typedef bool rule_function(struct checker *checker, const struct task *task);

/* Applies whichever rule comes next. A fault that has no line is given the rule's. */
rule_function refute;

/* Refutes a case, from the end of its heading, and clears it. Even a void one takes time to make.
 */
bool refute_case(struct checker *checker, struct task *narrowed);

rule_function rule_colouring, rule_pagoda, rule_count, rule_golden, rule_greedy, rule_pattern,
    rule_exhaust, rule_diagram, rule_tails, rule_symmetry, rule_lemma, rule_parts, rule_split;

/* Verifies that no jump gains more than `allowed`, unless the task limits how often it is made. */
bool check_gains(struct checker *checker, const struct task *task, const struct weights *weights,
                 const struct zphi *allowed);

/* Verifies that no jump raises the pattern. */
bool check_falls(struct checker *checker, const struct problem *problem,
                 const struct pattern *pattern);

/* Verifies that no weight in an army is negative. */
bool check_signs(const struct problem *problem, const struct weights *weights, struct fault *fault);

/* Verifies that weights with tails, whose table lies in their box, refute the task. */
bool check_tails(struct checker *checker, const struct task *task, const struct tails *tails);

/* The rest of a `map` line, which must be a symmetry of the board. */
bool read_hole_map(struct reader *in, const struct board *board, uint32_t *image);

#endif
