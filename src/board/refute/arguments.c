#include "board/refute/arguments.h"

#include "base/text.h"
#include "board/refute/branch.h"
#include "board/refute/cases.h"
#include "board/refute/colouring.h"
#include "board/refute/golden.h"
#include "board/refute/pagoda.h"
#include "board/refute/pattern.h"
#include "board/refute/separator.h"

#include <stdlib.h>

/* Sizes of boards, in holes. */
enum {
    QUICK_PROGRAMME = 128,  /* a pagoda's programme takes a few milliseconds at most */
    QUICK_PATTERN = 64,     /* and so does a pattern's, or a tree of a hundred pagodas */
    QUICK_ENUMERATION = 25, /* enumerating is cheaper than rich patterns or branching */
};

/* How far to go with patterns and splits. */
struct reach {
    enum pattern_terms terms;
    size_t most_cases;   /* of one split, up to symmetry */
    unsigned most_depth; /* of splits with a choice; a forced jump is free */
    unsigned attempts;   /* at refuting a case */
};

static const struct reach PLAIN_REACH = {TERMS_MAJORITY, 4, 2, 12},
                          RICH_REACH = {TERMS_ALL, 2, 1, 2}, FULL_REACH = {TERMS_ALL, 16, 6, 1000},
                          BRANCHING_REACH = {.most_cases = 6, .most_depth = 2, .attempts = 16};
enum { MOST_BRANCHES = 3000 };

struct splitter {
    enum method method;
    struct reach left;
    struct jump_tree *tree; /* if there is one, it takes the place of patterns */
    const struct effort *effort;
};

static char *take_text(struct weights *weights, const struct task *task)
{
    char *text = pagoda_text(weights, task->problem, 0);
    weights_clear(weights);
    return text;
}

static char *stuck_text(const struct task *task)
{
    struct set first, last;
    task_first_jumps(task, &first);
    task_last_jumps(task, &last);
    char *text = first.count && last.count
                     ? NULL
                     : text_format("split %s\n", first.count ? "last" : "first");
    set_clear(&first);
    set_clear(&last);
    return text;
}

/* Elsewhere small integers are easier to read, and cheap to find. */
static bool prefers_golden(const struct task *task)
{
    return task_extra_pegs(task).high > 0 || task->problem->board.hole_count > QUICK_PROGRAMME;
}

char *argue_at_once(const struct task *task, const uint64_t *class_of, enum method method,
                    const struct effort *effort)
{
    if (task_is_void(task))
        return text_format("void\n");
    char *text = NULL;
    if (method_allows(method, METHOD_COLOURING))
        text = colouring_refutation(task, class_of, effort);
    if (text || method != METHOD_ANY)
        return text;
    struct weights weights;
    if (prefers_golden(task) && golden_pagoda(&weights, task))
        return take_text(&weights, task);
    return stuck_text(task);
}

bool argue_by_weights(struct weights *weights, const struct task *task, enum method method,
                      const struct effort *effort)
{
    if (method == METHOD_GOLDEN)
        return golden_pagoda(weights, task);
    if (!method_allows(method, METHOD_PAGODA))
        return false;
    const bool is_large = task->problem->board.hole_count > QUICK_PROGRAMME;
    return (is_large && golden_pagoda(weights, task)) ||
           pagoda_find(weights, task, method == METHOD_PAGODA, effort) ||
           (!is_large && golden_pagoda(weights, task));
}

static char *beyond_pagodas(const struct splitter *splitter, const struct task *task)
{
    if (splitter->tree)
        return branch_refutation(splitter->tree, task, splitter->effort);
    if (splitter->method == METHOD_ANY && task->problem->board.hole_count > QUICK_PATTERN)
        return NULL;
    return pattern_refutation(task, splitter->left.terms, splitter->effort);
}

static char *split_either_end(struct splitter *splitter, const struct task *task, unsigned depth);

static char *refute_case(struct splitter *splitter, const struct task *task, unsigned depth)
{
    if (task_is_void(task))
        return text_format("void\n");
    if (splitter->left.attempts == 0 || task_starts_at_goal(task))
        return NULL;
    splitter->left.attempts--;
    char *text = stuck_text(task);
    struct weights weights;
    if (!text && splitter->method == METHOD_ANY &&
        pagoda_find(&weights, task, false, splitter->effort))
        text = take_text(&weights, task);
    if (!text)
        text = beyond_pagodas(splitter, task);
    return text ? text : split_either_end(splitter, task, depth);
}

static char *refute_cases(struct splitter *splitter, struct cases *cases, unsigned depth)
{
    depth += cases->leader_count > 1;
    if (cases->leader_count > splitter->left.most_cases || depth > splitter->left.most_depth)
        return NULL;
    for (size_t i = 0; i < cases->leader_count; i++) {
        struct task task;
        cases_task(cases, i, &task);
        cases->leaders[i].refutation = refute_case(splitter, &task, depth);
        task_clear(&task);
        if (!cases->leaders[i].refutation)
            return NULL;
    }
    return cases_text(cases, FINISH_LEMMA + 1 + depth, NULL);
}

/* Tries the end with fewer cases first. If that is one case, the other end is tried inside it. */
static char *split_either_end(struct splitter *splitter, const struct task *task, unsigned depth)
{
    if (splitter->left.attempts == 0 || effort_spent(splitter->effort))
        return NULL;
    struct cases ends[2];
    cases_init_jumps(&ends[0], task, SPLIT_FIRST);
    cases_init_jumps(&ends[1], task, SPLIT_LAST);
    const bool fewer = ends[1].leader_count < ends[0].leader_count;
    char *text = refute_cases(splitter, &ends[fewer], depth);
    if (!text && ends[fewer].leader_count != 1)
        text = refute_cases(splitter, &ends[!fewer], depth);
    cases_clear(&ends[0]);
    cases_clear(&ends[1]);
    return text;
}

static char *refute_root(struct splitter splitter, const struct task *task)
{
    char *text = beyond_pagodas(&splitter, task);
    return text ? text : split_either_end(&splitter, task, 0);
}

char *argue_by_cases(const struct task *task, enum method method, const struct effort *effort)
{
    const bool is_quick = task->problem->board.hole_count <= QUICK_PROGRAMME;
    if (method == METHOD_PATTERN || (method == METHOD_ANY && is_quick))
        return refute_root((struct splitter){method, PLAIN_REACH, NULL, effort}, task);
    return NULL;
}

char *argue_by_rich_pattern(const struct task *task, enum method method,
                            const struct effort *effort)
{
    const uint32_t holes = task->problem->board.hole_count;
    if (method == METHOD_PATTERN)
        return refute_root((struct splitter){method, FULL_REACH, NULL, effort}, task);
    if (method == METHOD_ANY && holes > QUICK_ENUMERATION && holes <= QUICK_PATTERN)
        return refute_root((struct splitter){method, RICH_REACH, NULL, effort}, task);
    return NULL;
}

char *argue_by_branching(const struct task *task, enum method method, const struct effort *effort)
{
    const uint32_t holes = task->problem->board.hole_count;
    if (method != METHOD_ANY || holes <= QUICK_ENUMERATION || holes > QUICK_PATTERN)
        return NULL;
    struct jump_tree tree;
    jump_tree_init(&tree, &task->problem->board, MOST_BRANCHES);
    char *text = refute_root((struct splitter){method, BRANCHING_REACH, &tree, effort}, task);
    jump_tree_clear(&tree);
    return text;
}
