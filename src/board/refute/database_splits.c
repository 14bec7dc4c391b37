/* Refutes a task by pattern databases, and splits it, depth first, wherever there is none: on the
 * finish, and then on the first or the last jump. A database never rises in any play, so each is
 * tried on every later case, and most cases need none of their own. Where the way to one goal
 * position has too many cases that have none, a survey takes it over. */
#include "board/methods.h"

#include "base/tuning.h"
#include "board/refute/colouring.h"
#include "board/refute/narrowing.h"
#include "board/refute/pattern_database.h"
#include "board/refute/projection.h"
#include "board/survey/survey.h"
#include "kernel/memory.h"
#include "proof/leaves.h"

#include <stdlib.h>

enum {
    MOST_DEPTH = MAX_NESTING / 8, /* a lemma nests too, and so do other methods' splits */
    HOLES_PER_TICK = 2,
};

/* A task that is open, and how it is to be split. Must not move. */
struct node {
    struct task task;
    struct cases cases;
    struct proof *otherwise; /* for a split on the finish */
    size_t current;          /* the cases before this leader are refuted */
    size_t depth;
    size_t failures; /* of the splitter, when it was entered */
    struct node *parent;
};

struct learnt {
    struct pattern pattern;
    struct proof *leaf;
};

struct splitter {
    struct node *node;   /* the innermost */
    struct mixer *mixer; /* that is at work on it, or NULL */
    size_t learnt_count;
    struct learnt *learnt;
    size_t case_count, failures;
    struct random random;
    struct survey *survey; /* once one has been needed */
    bool is_surveying;     /* the innermost task */
};

static void leave(struct splitter *splitter)
{
    struct node *node = splitter->node;
    splitter->node = node->parent;
    cases_clear(&node->cases);
    task_clear(&node->task);
    proof_free(node->otherwise);
    free(node);
}

static void clear(void *state)
{
    struct splitter *splitter = state;
    mixer_free(splitter->mixer);
    survey_free(splitter->survey);
    while (splitter->node)
        leave(splitter);
    for (size_t i = 0; i < splitter->learnt_count; i++) {
        pattern_clear(&splitter->learnt[i].pattern);
        proof_free(splitter->learnt[i].leaf);
    }
    free(splitter->learnt);
}

/* The latest is the likeliest to serve. */
static struct proof *known_refutation(const struct splitter *splitter, const struct task *task,
                                      const struct effort *effort)
{
    effort_charge(effort,
                  (1 + splitter->learnt_count) * task->problem->board.hole_count / HOLES_PER_TICK);
    if (task_is_void(task))
        return proof_new(RULE_VOID);
    for (size_t i = splitter->learnt_count; i-- > 0;) {
        const struct learnt *learnt = &splitter->learnt[i];
        if (pattern_value(&learnt->pattern, task->start) <
            pattern_value(&learnt->pattern, task->goal))
            return proof_citing(RULE_PATTERN, proof_share(learnt->leaf));
    }
    return NULL;
}

static bool is_refuted(const struct splitter *splitter, struct cases *cases, size_t number,
                       const struct effort *effort)
{
    struct leader *leader = &cases->leaders[number];
    if (!leader->refutation) {
        struct task task;
        cases_task(cases, number, &task);
        leader->refutation = known_refutation(splitter, &task, effort);
        task_clear(&task);
    }
    return leader->refutation;
}

/* Takes the end at which fewer cases are left open. */
static void split_on_jump(const struct splitter *splitter, struct node *node,
                          const struct effort *effort)
{
    struct cases ends[2];
    for (size_t end = 0; end < 2; end++) {
        cases_init_jumps(&ends[end], &node->task, end ? SPLIT_LAST : SPLIT_FIRST);
        for (size_t i = 0; i < ends[end].leader_count && !effort_spent(effort); i++)
            is_refuted(splitter, &ends[end], i, effort);
    }
    const bool fewer = cases_open(&ends[1]) < cases_open(&ends[0]);
    node->cases = ends[fewer];
    cases_clear(&ends[!fewer]);
}

static void begin_database(struct splitter *splitter, const struct effort *effort)
{
    const struct task *task = &splitter->node->task;
    struct hole_lists windows;
    projections_choose(&windows, &task->problem->board, WINDOW_TRIES, &splitter->random, effort);
    splitter->mixer = mixer_new(task, &windows, 0);
    hole_lists_clear(&windows);
}

/* Takes the task over. False if it cannot be refuted, or only by too large a proof. */
static bool enter(struct splitter *splitter, struct task task, const struct turn *turn)
{
    struct node *node = allocate(1, sizeof *node), *parent = splitter->node;
    *node = (struct node){task, .depth = parent ? parent->depth + 1 : 0,
                          .failures = splitter->failures, .parent = parent};
    splitter->node = node;
    if (task_starts_at_goal(&task) || node->depth > MOST_DEPTH ||
        splitter->case_count > MOST_DATABASE_CASES)
        return false;
    if (!parent && task_has_finishes(&task)) {
        node->otherwise = split_finishes(&node->cases, &node->task,
                                         subproblem_classes(turn->subproblem), turn->effort);
    } else {
        split_on_jump(splitter, node, turn->effort);
        if (!parent || cases_open(&node->cases) > 1)
            begin_database(splitter, turn->effort);
    }
    splitter->case_count += node->cases.keys.count;
    return true;
}

/* Hands the innermost task's refutation on. False if that was the whole. */
static bool conclude(struct splitter *splitter, struct proof *refutation, const struct turn *turn)
{
    leave(splitter);
    struct node *node = splitter->node;
    if (node)
        node->cases.leaders[node->current].refutation = refutation;
    else
        offer_refutation(turn->subproblem, refutation);
    return node;
}

/* Goes back to the whole task, or to its case for one finish, if it is time to survey that. */
static void consider_survey(struct splitter *splitter, const struct effort *effort)
{
    const struct node *top = splitter->node;
    while (top->parent && top->parent->cases.kind != SPLIT_FINISH)
        top = top->parent;
    if (splitter->failures - top->failures < SURVEY_AFTER || !survey_suits(&top->task))
        return;
    while (splitter->node != top)
        leave(splitter);
    if (!splitter->survey)
        splitter->survey = survey_new(&top->task.problem->board, effort);
    survey_take_up(splitter->survey, &top->task);
    splitter->is_surveying = true;
}

static enum progress survey_on(struct splitter *splitter, struct turn *turn)
{
    struct proof *refutation = NULL;
    const enum progress progress = survey_step(splitter->survey, turn, &refutation);
    splitter->is_surveying = progress == GOING;
    return refutation && conclude(splitter, refutation, turn) ? GOING : progress;
}

static bool seek_database(struct splitter *splitter, const struct turn *turn)
{
    struct pattern pattern = {0};
    if (mixer_step(splitter->mixer, &pattern, turn->effort))
        return true;
    mixer_free(splitter->mixer);
    splitter->mixer = NULL;
    if (pattern.term_count == 0) {
        splitter->failures++;
        consider_survey(splitter, turn->effort);
        return true;
    }
    struct proof *leaf = proof_pattern(&splitter->node->task.problem->board, &pattern);
    splitter->learnt = grow(splitter->learnt, splitter->learnt_count, sizeof *splitter->learnt);
    splitter->learnt[splitter->learnt_count++] = (struct learnt){pattern, proof_share(leaf)};
    return conclude(splitter, leaf, turn);
}

static bool take_next_case(struct splitter *splitter, const struct turn *turn)
{
    struct node *node = splitter->node;
    if (node->current == node->cases.leader_count)
        return conclude(splitter, cases_proof(&node->cases, proof_share(node->otherwise)), turn);
    if (is_refuted(splitter, &node->cases, node->current, turn->effort)) {
        node->current++;
        return true;
    }
    struct task task;
    cases_task(&node->cases, node->current, &task);
    return enter(splitter, task, turn);
}

static enum progress step(struct turn *turn)
{
    struct splitter *splitter = turn->state;
    bool goes_on = true;
    if (turn->is_first) {
        struct task task;
        task_copy(&task, &turn->subproblem->task);
        goes_on = enter(splitter, task, turn);
    }
    if (splitter->is_surveying) {
        const enum progress progress = survey_on(splitter, turn);
        turn->is_parallel = splitter->is_surveying;
        return progress;
    }
    while (goes_on && !splitter->is_surveying && turn_goes_on(turn))
        goes_on = (splitter->mixer ? seek_database : take_next_case)(splitter, turn);
    if (splitter->mixer)
        mixer_park(splitter->mixer);
    turn->is_parallel = splitter->is_surveying;
    turn->urgency = DATABASE_PATIENCE / (DATABASE_PATIENCE + (double)splitter->failures);
    return goes_on ? GOING : FINISHED;
}

const struct method pattern_database_method = {step, sizeof(struct splitter), .clear = clear};
