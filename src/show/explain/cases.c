/* The walk through a refutation: which cases are told, in what order, and under what numbers. */
#include "kernel/memory.h"
#include "show/explain/rules.h"

/* A proof is told whole up to so many leaves. Beyond that, a few leaves of each rule are. */
struct ration {
    size_t whole, of_each_rule, cases;
};
static const struct ration BRIEF = {0, 1, 1}, PAPER = {16, 3, 24}, PAGE = {64, 8, 64};

struct walk {
    struct explainer *explainer;
    bool is_whole;
    size_t leaves_left[RULE_KINDS], cases_left;
};

/* The cases under one heading. */
struct list {
    const char *prefix; /* of their numbers */
    size_t count;
    size_t passed_count; /* the last so many have not been told */
    struct leaves passed;
};

static void tell(struct walk *walk, const struct proof *node, const struct task *task,
                 const char *number);

static void count_leaves(struct leaves *leaves, const struct proof *node)
{
    while (node->rule == RULE_LEMMA)
        node = node->cited;
    leaves->count += node->case_count == 0;
    leaves->of_rule[node->rule] += node->case_count == 0;
    for (size_t i = 0; i < node->case_count; i++)
        count_leaves(leaves, node->cases[i].proof);
}

/* " by colouring", or ": 7 by golden weights and 6 by symmetry" */
static const char *means_words(struct explainer *explainer, const struct leaves *leaves)
{
    size_t kinds = 0, index = 0;
    for (size_t rule = 0; rule < RULE_KINDS; rule++)
        kinds += leaves->of_rule[rule] > 0;
    const char *list = kinds > 1 ? ": " : " ";
    for (size_t rule = 0; rule < RULE_KINDS; rule++) {
        const char *means = account_of((enum rule)rule)->means;
        if (leaves->of_rule[rule] > 0)
            list = listed(explainer, list, index++, kinds,
                          kinds > 1 ? phrase(explainer, "%zu %s", leaves->of_rule[rule], means)
                                    : means);
    }
    return list;
}

static void sum_up_passed(struct explainer *explainer, struct list *list)
{
    if (list->passed_count == 0)
        return;
    const size_t first = list->count - list->passed_count + 1, leaves = list->passed.count;
    const char *cases = first == list->count
                            ? phrase(explainer, "case %s%zu", list->prefix, first)
                            : phrase(explainer, "cases %s%zu to %s%zu", list->prefix, first,
                                     list->prefix, list->count);
    paragraph(explainer, "The certificate rules out %s%s%s.", cases,
              leaves > list->passed_count ? phrase(explainer, ", as %zu smaller ones", leaves) : "",
              means_words(explainer, &list->passed));
    list->passed_count = 0;
    list->passed = (struct leaves){0};
}

static bool is_wanted(const struct walk *walk, const struct proof *node)
{
    if (walk->is_whole || walk->cases_left == 0)
        return walk->is_whole;
    struct leaves leaves = {0};
    count_leaves(&leaves, node);
    for (size_t rule = 0; rule < RULE_KINDS; rule++)
        if (leaves.of_rule[rule] > 0 && walk->leaves_left[rule] > 0)
            return true;
    return false;
}

static void enter_case(struct walk *walk, const struct proof *node, size_t index,
                       const struct task *task, const char *number)
{
    struct explainer *explainer = walk->explainer;
    const struct peeled peeled = explainer->peeled;
    struct task narrowed;
    proof_case_task(node, index, task, &narrowed);
    if (is_peeling(node))
        peel(explainer, node, index, task, &narrowed);
    tell(walk, node->cases[index].proof, &narrowed, number);
    explainer->peeled = peeled;
    task_clear(&narrowed);
}

static void list_case(struct walk *walk, struct list *list, const struct proof *node, size_t index,
                      const struct task *task)
{
    struct explainer *explainer = walk->explainer;
    if (!is_wanted(walk, node->cases[index].proof)) {
        count_leaves(&list->passed, node->cases[index].proof);
        list->passed_count++;
        list->count++;
        return;
    }
    sum_up_passed(explainer, list);
    walk->cases_left -= walk->cases_left > 0;
    const char *number = phrase(explainer, "%s%zu", list->prefix, ++list->count);
    explainer->node = node;
    add_block(explainer, BLOCK_CASE,
              phrase(explainer, "Case %s: %s.", number,
                     account_of(node->rule)->heading(explainer, &node->cases[index])));
    explainer->depth++;
    enter_case(walk, node, index, task, number);
    explainer->depth--;
}

static bool is_counting(const struct proof *node)
{
    return node->rule == RULE_SPLIT && node->split == SPLIT_JUMP;
}

/* Where one case of a count of jumps is another such count, their cases make one list, in which
 * each supposes that those before it fail. Returns that case, or SIZE_MAX. The second case may be
 * told first only if it cannot cite the first. */
static size_t continuation(const struct proof *node)
{
    if (!is_counting(node))
        return SIZE_MAX;
    const struct proof *second = node->cases[1].proof;
    if (is_counting(second))
        return 1;
    const bool stands_alone =
        second->case_count == 0 && second->rule != RULE_LEMMA && second->rule != RULE_SYMMETRY;
    return stands_alone && is_counting(node->cases[0].proof) ? 0 : SIZE_MAX;
}

static void list_cases(struct walk *walk, struct list *list, const struct proof *node,
                       const struct task *task)
{
    const size_t rest = continuation(node);
    for (size_t i = 0; i < node->case_count; i++)
        if (i != rest)
            list_case(walk, list, node, i, task);
    if (rest == SIZE_MAX)
        return;
    struct task narrowed;
    proof_case_task(node, rest, task, &narrowed);
    list_cases(walk, list, node->cases[rest].proof, &narrowed);
    task_clear(&narrowed);
}

static void give_idea(struct explainer *explainer, enum rule rule)
{
    if (account_of(rule)->idea)
        account_of(rule)->idea(explainer);
}

/* Before the first division into cases: how they will be settled. */
static void give_plan(const struct walk *walk)
{
    struct explainer *explainer = walk->explainer;
    for (enum rule rule = 0; rule < (enum rule)RULE_KINDS; rule++)
        if (explainer->leaves.of_rule[rule] > 0)
            give_idea(explainer, rule);
    const size_t leaves = explainer->leaves.count;
    if (leaves > 1)
        paragraph(explainer, "The proof comes down to %zu cases, and rules them out%s.%s", leaves,
                  means_words(explainer, &explainer->leaves),
                  walk->is_whole
                      ? ""
                      : " Only a few are shown here, and the checker goes through them all.");
}

const char *case_that_told(const struct explainer *explainer, const struct proof *node)
{
    const size_t index = set_find(explainer->told, &(int64_t){(intptr_t)node});
    return index == SET_ABSENT ? NULL : explainer->told_cases[index];
}

static void note_told(struct explainer *explainer, const struct proof *node, const char *number)
{
    if (!number || case_that_told(explainer, node))
        return;
    const size_t index = set_add(explainer->told, &(int64_t){(intptr_t)node});
    explainer->told_cases = grow(explainer->told_cases, index, sizeof *explainer->told_cases);
    explainer->told_cases[index] = number;
}

/* `number` is that of the case which the node lies in, or NULL. */
static void tell(struct walk *walk, const struct proof *node, const struct task *task,
                 const char *number)
{
    struct explainer *explainer = walk->explainer;
    for (; node->rule == RULE_LEMMA; node = node->cited)
        note_told(explainer, node, number);
    explainer->node = node;
    explainer->task = task;
    const bool is_forced = (is_peeling(node) || node->rule == RULE_TAILS ||
                            (node->rule == RULE_SPLIT && node->split == SPLIT_UNDO)) &&
                           node->case_count == 1;
    if (!is_forced)
        show_peeled(explainer);
    if (!is_forced && node->case_count > 0 && !number && !explainer->is_brief)
        give_plan(walk);
    if (task->unjumps && node->rule == RULE_COLOURING)
        say_once(explainer, "What no jump changes, no undone jump changes either.");
    if (!is_forced)
        give_idea(explainer, node->rule);
    account_of(node->rule)->tell(explainer);
    if (node->rule == RULE_PATTERN)
        note_told(explainer, proof_original(node), number);
    walk->leaves_left[node->rule] -= node->case_count == 0 && walk->leaves_left[node->rule] > 0;
    if (is_forced) {
        enter_case(walk, node, 0, task, number);
        return;
    }
    if (!number && node->case_count > 0 && walk->cases_left == 0) {
        say(explainer, "The certificate rules out %s%s.",
            counted(explainer, (int64_t)explainer->leaves.count, "case"),
            means_words(explainer, &explainer->leaves));
        return;
    }
    struct list list = {.prefix = number ? phrase(explainer, "%s.", number) : ""};
    list_cases(walk, &list, node, task);
    sum_up_passed(explainer, &list);
}

static void suppose(struct explainer *explainer)
{
    const struct claim claim = explainer->certificate->claim;
    if (claim.measure == MEASURE_NONE || claim.value == 0)
        return;
    const char *amount = counted(explainer, claim.value - 1, unit_of(claim.measure));
    if (claim.measure == MEASURE_PEGS_LEFT)
        paragraph(explainer, "Suppose that a play left only %s, and call any such position a goal.",
                  amount);
    else
        paragraph(explainer, "Suppose that %s would do.", amount);
}

void explain_refutation(struct explainer *explainer, const struct proof *proof,
                        const struct task *task)
{
    const struct ration ration = explainer->is_brief ? BRIEF : explainer->is_page ? PAGE : PAPER;
    count_leaves(&explainer->leaves, proof);
    struct walk walk = {.explainer = explainer,
                        .is_whole = explainer->leaves.count <= ration.whole,
                        .cases_left = ration.cases};
    for (size_t rule = 0; rule < RULE_KINDS; rule++)
        walk.leaves_left[rule] = ration.of_each_rule;
    /* After a play, one case among many would add length and little else. */
    if (explainer->is_brief && explainer->certificate->has_play)
        walk.cases_left = 0;

    explainer->told = new_set(explainer, 1);
    suppose(explainer);
    tell(&walk, proof, task, NULL);
}
