/* Chooses the rule that a refutation names. */
#include "kernel/rules.h"

#include <stdlib.h>

const char *const rule_names[RULE_KINDS] = {
    [RULE_COLOURING] = "colouring", [RULE_PAGODA] = "pagoda", [RULE_COUNT] = "count",
    [RULE_GOLDEN] = "golden",       [RULE_GREEDY] = "greedy", [RULE_PATTERN] = "pattern",
    [RULE_EXHAUST] = "exhaust",     [RULE_VOID] = "void",     [RULE_SYMMETRY] = "symmetry",
    [RULE_LEMMA] = "lemma",         [RULE_PARTS] = "parts",   [RULE_SPLIT] = "split",
    [RULE_DIAGRAM] = "diagram",     [RULE_TAILS] = "tails",
};

static const struct {
    rule_function *apply;
    unsigned serves;
    int64_t format; /* the first that has it */
} rules[RULE_KINDS] = {
    [RULE_COLOURING] = {rule_colouring, BOARDS | UNJUMPS, 1},
    [RULE_PAGODA] = {rule_pagoda, BOARDS | ARMIES, 1},
    [RULE_COUNT] = {rule_count, BOARDS | ARMIES, 1},
    [RULE_GOLDEN] = {rule_golden, ARMIES, 1},
    [RULE_GREEDY] = {rule_greedy, ARMIES, 1},
    [RULE_PATTERN] = {rule_pattern, BOARDS, 1},
    [RULE_EXHAUST] = {rule_exhaust, BOARDS | DEAD_ENDS, 1},
    [RULE_DIAGRAM] = {rule_diagram, BOARDS | UNJUMPS, 2},
    [RULE_TAILS] = {rule_tails, ARMIES, 2},
    [RULE_SYMMETRY] = {rule_symmetry, ALL_TRAITS - ANY_VACANCY, 1},
    [RULE_LEMMA] = {rule_lemma, ALL_TRAITS - ANY_VACANCY, 1},
    [RULE_PARTS] = {rule_parts, BOARDS, 1},
    [RULE_SPLIT] = {rule_split, ALL_TRAITS, 1}, /* each kind of split asks for itself */
};

bool check_serves(const struct checker *checker, const struct task *task, const char *rule,
                  unsigned serves)
{
    static const char *const names[TRAIT_COUNT] = {"boards", "armies", "a start with any vacancy",
                                                   "dead ends", "jumps that may be undone"};
    const unsigned traits = (task->problem->is_army ? ARMIES : BOARDS) |
                            task->any_vacancy * ANY_VACANCY | task->stuck * DEAD_ENDS |
                            task->unjumps * UNJUMPS;
    return !(traits & ~serves) || fail(checker->fault, FAULT_WRONG, "the rule \"%s\" is not for %s",
                                       rule, names[__builtin_ctz(traits & ~serves)]);
}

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
    if (rules[rule].format > checker->in->format)
        return fail(checker->fault, FAULT_MALFORMED, "the rule \"%s\" needs a later format",
                    rule_names[rule]);
    return check_serves(checker, task, rule_names[rule], rules[rule].serves) &&
           in_time(checker->limits, checker->fault) && rules[rule].apply(checker, task);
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
    const bool refuted = read_line_end(checker->in) && in_time(checker->limits, checker->fault) &&
                         refute(checker, narrowed);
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
    shelf_clear(&checker.weightings);
    shelf_clear(&checker.patterns);
    return refuted;
}
