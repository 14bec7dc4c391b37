#include "board/refute/finishes.h"

#include "base/text.h"
#include "board/engine/classes.h"
#include "board/refute/pagoda.h"
#include "board/refute/separation.h"

#include <stdlib.h>

enum { CHEAP_HOLES_TIMES_CASES = 256 };

/* Once a case has resisted, only a search can finish the work, and it may well find a play. */
static bool worth_going_on(const struct ends *ends, enum method method)
{
    const size_t holes = ends->cases.task->problem->board.hole_count;
    return method == METHOD_ANY && holes * ends->cases.leader_count <= CHEAP_HOLES_TIMES_CASES;
}

bool task_has_ends(const struct task *task)
{
    const struct range extra = task_extra_pegs(task);
    return extra.low == 1 && extra.high == 1;
}

void narrow_ends(struct task *task, const uint64_t *class_of)
{
    if (!task_has_ends(task))
        return;
    const uint64_t missing = classes_missing(class_of, task);
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        if (task->goal[hole] == MARK_FREE && class_of[hole] != missing)
            task->goal[hole] = MARK_EMPTY;
}

/* Refutes the ends that are not free in `marks`. */
static char *otherwise_text(const struct task *task, const char *marks, const uint64_t *class_of,
                            const struct effort *effort)
{
    struct task rest;
    task_copy(&rest, task);
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        if (marks[hole] == MARK_FREE)
            rest.goal[hole] = MARK_EMPTY;
    char *text = argue_at_once(&rest, class_of, METHOD_COLOURING, effort);
    task_clear(&rest);
    return text;
}

void ends_init(struct ends *ends, const struct task *task, const uint64_t *class_of,
               enum method method, const struct effort *effort)
{
    struct task narrow;
    task_copy(&narrow, task);
    if (method_allows(method, METHOD_COLOURING))
        narrow_ends(&narrow, class_of);
    *ends = (struct ends){.otherwise = otherwise_text(task, narrow.goal, class_of, effort)};
    cases_init_finish(&ends->cases, task, ends->otherwise ? narrow.goal : task->goal);
    if (!ends->otherwise)
        ends->otherwise = otherwise_text(task, task->goal, class_of, effort);
    task_clear(&narrow);
    /* Golden weights wait for ends_by_weights, which shares them between cases. */
    const enum method at_once = method == METHOD_ANY ? METHOD_COLOURING : method;
    for (size_t i = 0; i < ends->cases.leader_count && !effort_spent(effort); i++) {
        struct task end;
        cases_task(&ends->cases, i, &end);
        ends->cases.leaders[i].refutation = argue_at_once(&end, class_of, at_once, effort);
        task_clear(&end);
        if (!ends->cases.leaders[i].refutation && !worth_going_on(ends, method))
            break;
    }
}

void ends_clear(struct ends *ends)
{
    cases_clear(&ends->cases);
    free(ends->otherwise);
}

/* Closes case number `first` with these weights, and each later one that they refute too. */
static void close_with(struct ends *ends, size_t first, struct weights *weights,
                       const struct effort *effort)
{
    struct cases *cases = &ends->cases;
    const unsigned label = ends->kept + 1;
    for (size_t i = first + 1; i < cases->leader_count && !effort_spent(effort); i++) {
        if (cases->leaders[i].refutation)
            continue;
        struct task end;
        cases_task(cases, i, &end);
        if (start_is_lighter(weights, &end)) {
            cases->leaders[i].refutation = text_format("pagoda\nreuse %u\n", label);
            ends->kept = label;
        }
        task_clear(&end);
    }
    cases->leaders[first].refutation =
        pagoda_text(weights, cases->task->problem, ends->kept == label ? label : 0);
    weights_clear(weights);
}

void ends_by_weights(struct ends *ends, enum method method, const struct effort *effort)
{
    for (size_t i = 0; i < ends->cases.leader_count && !effort_spent(effort); i++) {
        if (ends->cases.leaders[i].refutation)
            continue;
        struct task end;
        struct weights weights;
        cases_task(&ends->cases, i, &end);
        const bool found = argue_by_weights(&weights, &end, method, effort);
        task_clear(&end);
        if (found)
            close_with(ends, i, &weights, effort);
        else if (!worth_going_on(ends, method))
            break;
    }
}

void ends_by_argument(struct ends *ends, argument *argue, enum method method,
                      const struct effort *effort)
{
    for (size_t i = 0; i < ends->cases.leader_count && !effort_spent(effort); i++) {
        if (ends->cases.leaders[i].refutation)
            continue;
        struct task end;
        cases_task(&ends->cases, i, &end);
        ends->cases.leaders[i].refutation = argue(&end, method, effort);
        task_clear(&end);
        if (!ends->cases.leaders[i].refutation && !worth_going_on(ends, method))
            break;
    }
}

char *ends_text(const struct ends *ends)
{
    return cases_open(&ends->cases) ? NULL
                                    : cases_text(&ends->cases, FINISH_LEMMA, ends->otherwise);
}
