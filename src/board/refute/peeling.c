/* Small splits on the first and the last jump, whose cases end in short arguments. The state
 * equation forgets the order of the jumps, so every weighting is stronger once a few are fixed. */
#include "board/methods.h"

#include "board/refute/branch.h"
#include "board/refute/cases.h"
#include "board/refute/pagoda.h"
#include "board/refute/pattern.h"

/* How far to go. */
struct reach {
    enum pattern_terms terms;
    size_t most_cases;   /* of one split, up to symmetry */
    unsigned most_depth; /* of splits with a choice; a forced jump is free */
    unsigned attempts;   /* at refuting a case */
};

static const struct reach PLAIN_REACH = {TERMS_MAJORITY, 4, 2, 12},
                          RICH_REACH = {TERMS_ALL, 2, 1, 2}, FULL_REACH = {TERMS_ALL, 16, 6, 1000},
                          BRANCHING_REACH = {.most_cases = 6, .most_depth = 2, .attempts = 16};

struct splitter {
    const struct turn *turn;
    struct reach left;
    struct state_equation *equation; /* if there is one, branching takes the place of patterns */
};

/* A split with no cases, if no jump can be first or none can be last. */
static struct proof *no_jump(const struct task *task)
{
    struct set first, last;
    task_first_jumps(task, &first);
    task_last_jumps(task, &last);
    struct proof *proof =
        first.count && last.count ? NULL : proof_split(first.count ? SPLIT_LAST : SPLIT_FIRST);
    set_clear(&first);
    set_clear(&last);
    return proof;
}

static struct proof *beyond_pagodas(const struct splitter *splitter, const struct task *task)
{
    const struct effort *effort = splitter->turn->effort;
    if (effort_spent(effort))
        return NULL;
    return splitter->equation ? branch_refutation(splitter->equation, task, effort)
                              : pattern_refutation(task, splitter->left.terms, effort);
}

static struct proof *split_either_end(struct splitter *splitter, const struct task *task,
                                      unsigned depth);

static struct proof *refute_case(struct splitter *splitter, const struct task *task, unsigned depth)
{
    if (task_is_void(task))
        return proof_new(RULE_VOID);
    if (splitter->left.attempts == 0 || task_starts_at_goal(task))
        return NULL;
    splitter->left.attempts--;
    struct proof *proof = no_jump(task);
    if (!proof && question_allows(&splitter->turn->subproblem->request.question, BY_PAGODA))
        proof = pagoda_refutation(task, false, splitter->turn->effort);
    if (!proof)
        proof = beyond_pagodas(splitter, task);
    return proof ? proof : split_either_end(splitter, task, depth);
}

static struct proof *refute_cases(struct splitter *splitter, struct cases *cases, unsigned depth)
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
    return cases_proof(cases, NULL);
}

/* Tries the end with fewer cases first. If that is one case, the other end is tried inside it. */
static struct proof *split_either_end(struct splitter *splitter, const struct task *task,
                                      unsigned depth)
{
    if (splitter->left.attempts == 0 || effort_spent(splitter->turn->effort))
        return NULL;
    struct cases ends[2];
    cases_init_jumps(&ends[0], task, SPLIT_FIRST);
    cases_init_jumps(&ends[1], task, SPLIT_LAST);
    const bool fewer = ends[1].leader_count < ends[0].leader_count;
    struct proof *proof = refute_cases(splitter, &ends[fewer], depth);
    if (!proof && ends[fewer].leader_count != 1)
        proof = refute_cases(splitter, &ends[!fewer], depth);
    cases_clear(&ends[0]);
    cases_clear(&ends[1]);
    return proof;
}

static enum progress attempt(struct splitter splitter)
{
    const struct task *task = &splitter.turn->subproblem->task;
    /* Branching on the whole task is a method of its own. */
    struct proof *proof = splitter.equation ? NULL : beyond_pagodas(&splitter, task);
    offer_refutation(splitter.turn->subproblem,
                     proof ? proof : split_either_end(&splitter, task, 0));
    equation_free(splitter.equation);
    return FINISHED;
}

static enum progress try_no_jump(struct turn *turn)
{
    offer_refutation(turn->subproblem, no_jump(&turn->subproblem->task));
    return FINISHED;
}

/* Patterns like the SAX count. */
static enum progress try_majorities(struct turn *turn)
{
    return attempt((struct splitter){turn, PLAIN_REACH, NULL});
}

/* Many more kinds of term, which takes about ten times as long. */
static enum progress try_thresholds(struct turn *turn)
{
    const bool is_asked_for = turn->subproblem->request.question.argument == BY_PATTERN;
    return attempt((struct splitter){turn, is_asked_for ? FULL_REACH : RICH_REACH, NULL});
}

/* The proof is long, but far shorter than an enumeration that takes as much time. */
static enum progress try_branching(struct turn *turn)
{
    const struct board *board = &turn->subproblem->task.problem->board;
    return attempt((struct splitter){turn, BRANCHING_REACH, equation_new(board)});
}

const struct method no_jump_method = {.step = try_no_jump};
const struct method majorities_method = {try_majorities, .first_attempt = USUAL_ATTEMPT};
const struct method thresholds_method = {try_thresholds, .first_attempt = USUAL_ATTEMPT};
const struct method peeled_branching_method = {try_branching, .first_attempt = 2 * USUAL_ATTEMPT};
