/* The table of rules, and the rule `void`. A lemma has no words of its own. */
#include "show/explain/rules.h"

extern const struct rule_account diagram_account, colouring_account, pagoda_account, count_account,
    golden_account, greedy_account, pattern_account, exhaust_account, symmetry_account,
    parts_account, split_account, tails_account;

static void tell_void(struct explainer *explainer)
{
    const struct task *task = explainer->task;
    if (task->measure != MEASURE_NONE && task->budget < 0)
        say(explainer, "That would take fewer than no %s.", measure_names[task->measure]);
    else
        say(explainer, "No position that fits the goal has a number of pegs that a play "
                       "could leave.");
}

static const struct rule_account void_account = {.tell = tell_void, .means = "at once"},
                                 lemma_account;

const struct rule_account *account_of(enum rule rule)
{
    static const struct rule_account *const accounts[RULE_KINDS] = {
        [RULE_COLOURING] = &colouring_account, [RULE_PAGODA] = &pagoda_account,
        [RULE_COUNT] = &count_account,         [RULE_GOLDEN] = &golden_account,
        [RULE_GREEDY] = &greedy_account,       [RULE_PATTERN] = &pattern_account,
        [RULE_EXHAUST] = &exhaust_account,     [RULE_DIAGRAM] = &diagram_account,
        [RULE_VOID] = &void_account,           [RULE_SYMMETRY] = &symmetry_account,
        [RULE_LEMMA] = &lemma_account,         [RULE_PARTS] = &parts_account,
        [RULE_SPLIT] = &split_account,         [RULE_TAILS] = &tails_account,
    };
    return accounts[rule];
}
