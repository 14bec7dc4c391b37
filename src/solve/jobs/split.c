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

/* Takes over a refutation of the whole, and makes a job of each of its open cases. */
static bool make_frame(struct job_list *list, const struct job *whole, struct proof *frame,
                       struct fault *fault)
{
    const bool fits = is_within_limit(proof_size(frame).uses[RULE_OPEN], fault);
    if (fits) {
        proof_each_open(frame, &whole->task, add_case, &(struct cutter){list, whole});
        job_part_refute(&list->frame, whole->task.problem, whole->bound, frame);
    }
    proof_free(frame);
    return fits;
}

static struct proof *split_vacancies(const struct task *task)
{
    struct cases cases;
    cases_init_vacancy(&cases, task);
    for (struct leader *leader = cases.leaders; leader < cases.leaders + cases.leader_count;
         leader++) {
        leader->refutation = proof_new(RULE_OPEN);
        leader->lower = UNBOUNDED;
    }
    struct proof *frame = cases_proof(&cases, NULL);
    cases_clear(&cases);
    return frame;
}

bool split_board(struct job_list *list, const struct job *whole, const struct effort *effort,
                 struct fault *fault)
{
    const struct task *task = &whole->task;
    if (task->any_vacancy)
        return make_frame(list, whole,
                          task_is_void(task) ? proof_new(RULE_VOID) : split_vacancies(task), fault);
    if (task->stuck || task->unjumps)
        return fail(fault, FAULT_MALFORMED,
                    "with %s, only --vacancy any or a table divides; use pagoda prove",
                    task->stuck ? "the goal \"stuck\"" : "unjumps");
    if (!task_has_finishes(task))
        return fail(fault, FAULT_MALFORMED,
                    "only --vacancy any, or a goal that leaves the last peg a choice of holes, "
                    "such as --finish any, "
                    "divides without overlap; use pagoda prove");
    if (task_starts_at_goal(task)) {
        solve(&list->frame.answer, task->problem, &whole->question, effort);
        return true;
    }
    uint64_t *class_of = question_allows(&whole->question, BY_COLOURING)
                             ? classes_find(&task->problem->board, task->start)
                             : NULL;
    struct cases cases;
    struct proof *otherwise = split_finishes(&cases, task, class_of, effort);
    for (size_t i = 0; i < cases.leader_count; i++)
        cases.leaders[i].refutation = proof_new(RULE_OPEN);
    struct proof *frame = cases.leader_count ? cases_proof(&cases, otherwise) : otherwise;
    cases_clear(&cases);
    free(class_of);
    return make_frame(list, whole, frame, fault);
}

/* Makes a play, which may be NULL, the frame's if it is no longer than the bound. */
static void take_play(struct job_list *list, struct job *whole, const struct play *play,
                      const struct effort *effort)
{
    if (play && (int64_t)play->length <= whole->bound &&
        answer_certify_bounds(&list->frame.answer, whole->task.problem, MEASURE_JUMPS, play, 0,
                              NULL, effort))
        whole->bound = (int64_t)play->length;
}

/* False if the search has left nothing to branch on. */
static bool find_bound(struct job_list *list, struct job *whole, const struct effort *effort)
{
    struct answer found = {0};
    const struct effort share = effort_part(effort, PLAY_SHARE);
    solve(&found, whole->task.problem, &whole->question, &share);
    if (answer_verdict(&found) == VERDICT_IMPOSSIBLE || answer_upper(&found) == 0) {
        list->frame.answer = found;
        return false;
    }
    take_play(list, whole, answer_play(&found), effort);
    answer_clear(&found);
    return true;
}

bool split_army(struct job_list *list, struct job *whole, size_t wanted,
                const struct effort *effort, struct fault *fault)
{
    if (!is_within_limit(wanted, fault))
        return false;
    if ((whole->bound == UNBOUNDED || task_starts_at_goal(&whole->task)) &&
        !find_bound(list, whole, effort))
        return true;
    struct play play;
    play_init(&play, problem_width(whole->task.problem));
    struct proof *frame = army_cases(&whole->task, wanted, &whole->bound, &play, effort);
    take_play(list, whole, play.length > 0 ? &play : NULL, effort);
    play_clear(&play);
    return frame ? make_frame(list, whole, frame, fault)
                 : fail(fault, FAULT_RESOURCES,
                        "a proof by cases could not be put into exact numbers");
}
