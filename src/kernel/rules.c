/* Chooses the rule that a refutation names. */
#include "kernel/rules.h"

#include <stdlib.h>

const char *const rule_names[RULE_KINDS] = {
    [RULE_COLOURING] = "colouring", [RULE_PAGODA] = "pagoda", [RULE_COUNT] = "count",
    [RULE_GOLDEN] = "golden",       [RULE_GREEDY] = "greedy", [RULE_PATTERN] = "pattern",
    [RULE_EXHAUST] = "exhaust",     [RULE_VOID] = "void",     [RULE_SYMMETRY] = "symmetry",
    [RULE_LEMMA] = "lemma",         [RULE_PARTS] = "parts",   [RULE_SPLIT] = "split",
};

enum { BOARDS = 1, ARMIES = 2 };

static const struct {
    rule_function *apply;
    unsigned serves;
} rules[RULE_KINDS] = {
    [RULE_COLOURING] = {rule_colouring, BOARDS},
    [RULE_PAGODA] = {rule_pagoda, BOARDS | ARMIES},
    [RULE_COUNT] = {rule_count, BOARDS | ARMIES},
    [RULE_GOLDEN] = {rule_golden, ARMIES},
    [RULE_GREEDY] = {rule_greedy, ARMIES},
    [RULE_PATTERN] = {rule_pattern, BOARDS},
    [RULE_EXHAUST] = {rule_exhaust, BOARDS},
    [RULE_SYMMETRY] = {rule_symmetry, BOARDS | ARMIES},
    [RULE_LEMMA] = {rule_lemma, BOARDS | ARMIES},
    [RULE_PARTS] = {rule_parts, BOARDS},
    [RULE_SPLIT] = {rule_split, BOARDS | ARMIES},
};

static bool apply(struct checker *checker, enum rule rule, const struct task *task)
{
    if (checker->nesting > MAX_NESTING)
        return fail(checker->fault, FAULT_MALFORMED, "rules have a nesting limit of %d",
                    MAX_NESTING);
    if (task_is_void(task) != (rule == RULE_VOID))
        return fail(checker->fault, FAULT_WRONG, "this case %s",
                    rule == RULE_VOID ? "is not void" : "is void, and takes the rule \"void\"");
    if (rule == RULE_VOID)
        return read_line_end(checker->in);
    if (!(rules[rule].serves & (task->problem->is_army ? ARMIES : BOARDS)))
        return fail(checker->fault, FAULT_WRONG, "the rule \"%s\" is not for %s", rule_names[rule],
                    task->problem->is_army ? "armies" : "boards");
    return in_time(checker->limits, checker->fault) && rules[rule].apply(checker, task);
}

bool refute(struct checker *checker, const struct task *task)
{
    const size_t line = checker->in->line;
    size_t rule;
    checker->nesting++;
    const bool refuted = read_choice(checker->in, "a rule", rule_names, RULE_KINDS, &rule) &&
                         apply(checker, (enum rule)rule, task);
    checker->nesting--;
    if (!refuted && checker->fault->line == 0)
        checker->fault->line = line;
    return refuted;
}

bool refute_case(struct checker *checker, struct task *narrowed)
{
    const bool refuted = read_line_end(checker->in) && refute(checker, narrowed);
    task_clear(narrowed);
    return refuted;
}

bool check_refutation(struct reader *in, const struct task *task, const struct limits *limits,
                      uint64_t *positions)
{
    struct checker checker = {.in = in, .fault = in->fault, .limits = limits};
    set_init(&checker.labels, 1);
    const bool refuted = refute(&checker, task);
    *positions = checker.positions;
    for (size_t i = 0; i < checker.labels.count; i++)
        task_clear(&checker.lemmas[i]);
    free(checker.lemmas);
    set_clear(&checker.labels);
    shelf_clear(&checker.shelf);
    return refuted;
}
