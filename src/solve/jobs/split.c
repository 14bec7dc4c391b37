#include "solve/jobs/split.h"

#include "army/linear/branch.h"
#include "base/text.h"
#include "board/engine/classes.h"
#include "board/refute/narrowing.h"
#include "kernel/memory.h"
#include "solve/table.h"

#include <stdlib.h>

static const double PLAY_SHARE = 0.5; /* of the time, to find the bound that is to be proved */

void job_list_clear(struct job_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->texts[i]);
    free(list->texts);
    job_part_clear(&list->frame);
}

static void add_job(struct job_list *list, const struct job *job)
{
    struct text text;
    job_write(text_open(&text), JOB_HEADING, job);
    list->texts = grow(list->texts, list->count, sizeof *list->texts);
    list->texts[list->count++] = text_close(&text);
}

struct cutter {
    struct job_list *list;
    const struct job *whole;
};

static bool add_case(void *context, struct proof *open, const struct task *task)
{
    (void)open;
    const struct cutter *cutter = context;
    struct job job = *cutter->whole;
    job.task = *task;
    add_job(cutter->list, &job);
    return true;
}

static bool is_within_limit(size_t count, struct fault *fault)
{
    return count <= MAX_JOBS ||
           fail(fault, FAULT_MALFORMED,
                "a split has a limit of %d jobs, and this one would have %zu", MAX_JOBS, count);
}

bool split_table(struct job_list *list, const struct job *whole, struct fault *fault)
{
    struct table table;
    if (!table_init(&table, whole->task.problem, &whole->question, whole->scope == SCOPE_VACANCIES,
                    fault))
        return false;
    const bool fits = is_within_limit(table.class_count, fault);
    for (size_t i = 0; fits && i < table.class_count; i++) {
        struct problem problem;
        struct job job;
        table_problem(&table, table.classes[i].first, &problem);
        job_init(&job, &problem, whole->question, SCOPE_WHOLE);
        add_job(list, &job);
        job_clear(&job);
        table_problem_clear(&problem);
    }
    table_clear(&table);
    return fits;
}

/* Refutes a task that counts as one of `jobs`: by a colouring if it can, by a job for each class of
 * finishes if more jobs are wanted, and otherwise by one job. */
static struct proof *split_on_finish(const struct job *whole, const struct task *task, size_t *jobs,
                                     size_t wanted, const struct effort *effort)
{
    if (!finish_divides(task))
        return proof_new(RULE_OPEN);
    uint64_t *class_of = question_allows(&whole->question, BY_COLOURING)
                             ? classes_find(&task->problem->board, task->start)
                             : NULL;
    struct cases cases;
    struct proof *proof = split_finishes(&cases, task, class_of, effort);
    for (size_t i = 0; i < cases.leader_count; i++)
        cases.leaders[i].refutation = proof_new(RULE_OPEN);
    if (cases.leader_count == 0) {
        --*jobs;
    } else if (*jobs < wanted) {
        *jobs += cases.leader_count - 1;
        proof = cases_proof(&cases, proof);
    } else {
        proof_free(proof);
        proof = proof_new(RULE_OPEN);
    }
    cases_clear(&cases);
    free(class_of);
    return proof;
}

/* It holds for any bound. Join gives each vacancy the one that its parts have reached. */
static struct proof *board_cases(const struct job *whole, size_t wanted,
                                 const struct effort *effort)
{
    size_t jobs = 1;
    if (!whole->task.any_vacancy)
        return split_on_finish(whole, &whole->task, &jobs, wanted, effort);
    struct cases cases;
    cases_init_vacancy(&cases, &whole->task);
    jobs = cases.leader_count;
    for (size_t i = 0; i < cases.leader_count; i++) {
        struct task task;
        cases_task(&cases, i, &task);
        cases.leaders[i].refutation = split_on_finish(whole, &task, &jobs, wanted, effort);
        cases.leaders[i].lower = whole->task.bound;
        task_clear(&task);
    }
    struct proof *frame = cases_proof(&cases, NULL);
    frame->has_bounds = whole->question.measure != MEASURE_NONE;
    cases_clear(&cases);
    return frame;
}

/* Other splits of a board lose a move, or search the same positions in each case. */
static bool divides(const struct task *task, struct fault *fault)
{
    if (task->problem->is_army || task->any_vacancy || finish_divides(task))
        return true;
    if (task->stuck || task->unjumps)
        return fail(fault, FAULT_MALFORMED, "with %s, only --vacancy any or a table divides",
                    task->stuck ? "the goal \"stuck\"" : "unjumps");
    if (task->claimed == MEASURE_JUMPS || task->claimed == MEASURE_PEGS_LEFT)
        return fail(fault, FAULT_MALFORMED,
                    "for a count of %s, only --vacancy any or a table divides; use pagoda bound",
                    measure_names[task->claimed]);
    return fail(
        fault, FAULT_MALFORMED,
        "only --vacancy any, or a goal that leaves the last peg a choice of holes, such as "
        "--finish any, divides%s",
        task->claimed == MEASURE_NONE
            ? " without overlap; use pagoda prove"
            : ": cases by the first or last jump can prove a move too few; use pagoda bound");
}

/* Makes a play, which may be NULL, the frame's if it is no longer than the bound. */
static void take_play(struct job_list *list, struct job *whole, const struct play *play,
                      const struct effort *effort)
{
    if (play && play_measure(play, &whole->task, whole->question.measure) <= whole->bound &&
        certify_play(&list->frame.answer, whole, play, effort))
        whole->bound = answer_upper(&list->frame.answer);
}

static void find_bound(struct job_list *list, struct job *whole, const struct effort *effort)
{
    struct answer found = {0};
    const struct effort share = effort_part(effort, PLAY_SHARE);
    solve(&found, whole->task.problem, &whole->question, &share);
    if (found.certificate && found.certificate->claim.measure == MEASURE_NONE) {
        list->frame.answer = found;
        return;
    }
    take_play(list, whole, answer_play(&found), effort);
    answer_clear(&found);
}

static struct proof *army_frame(struct job_list *list, struct job *whole, size_t wanted,
                                const struct effort *effort)
{
    struct play play;
    play_init(&play, problem_width(whole->task.problem));
    struct proof *frame = army_cases(&whole->task, wanted, &whole->bound, &play, effort);
    take_play(list, whole, play.length > 0 ? &play : NULL, effort);
    play_clear(&play);
    return frame;
}

bool split_cases(struct job_list *list, struct job *whole, size_t wanted,
                 const struct effort *effort, struct fault *fault)
{
    const struct problem *problem = whole->task.problem;
    if (!is_within_limit(wanted, fault) || !divides(&whole->task, fault))
        return false;
    if ((whole->question.measure != MEASURE_NONE && whole->bound == UNBOUNDED) ||
        (!whole->task.any_vacancy && task_starts_at_goal(&whole->task)))
        find_bound(list, whole, effort);
    if (answer_settles(&list->frame.answer, &whole->question)) {
        whole->bound = UNBOUNDED;
        return true;
    }
    struct task task;
    job_task(whole, whole->bound, &task);
    const bool is_void = task_is_void(&task);
    task_clear(&task);
    struct proof *frame = is_void            ? proof_new(RULE_VOID)
                          : problem->is_army ? army_frame(list, whole, wanted, effort)
                                             : board_cases(whole, wanted, effort);
    if (!frame)
        return fail(fault, FAULT_RESOURCES, "a proof by cases could not be put into exact numbers");
    const bool fits = is_within_limit(proof_size(frame).uses[RULE_OPEN], fault);
    if (fits) {
        proof_each_open(frame, &whole->task, add_case, &(struct cutter){list, whole});
        job_part_refute(&list->frame, problem,
                        is_void || problem->is_army ? whole->bound : UNBOUNDED, frame);
    }
    proof_free(frame);
    return fits;
}
