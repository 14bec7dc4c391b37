#include "solve/jobs/split.h"

#include "army/linear/best_first.h"
#include "base/text.h"
#include "kernel/memory.h"
#include "solve/schedule.h"
#include "solve/table.h"

#include <stdlib.h>

static const double PLAY_SHARE = 0.5; /* of the time, to find the bound that is to be proved */
enum { SMALL_STEP = 20 };             /* less work than a node takes */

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

/* Gives the frame's line for the case, as a new string. */
static char *add_case(struct job_list *list, const struct job *whole, const struct task *task)
{
    struct job job = *whole;
    job.task = *task;
    add_job(list, &job);
    return text_format("job %zu\n", list->count);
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
    if (!table_init(&table, whole->task.problem, &whole->question, fault))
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

/* The frame keeps no weighting, which a part's own could replace. Its lemmas are safe: each is
 * remembered after the part inside it, and used before the next part. */
static char *frame_of_ends(struct job_list *list, const struct job *whole,
                           const struct schedule *schedule, const struct effort *effort,
                           struct fault *fault)
{
    struct ends ends;
    ends_init(&ends, &whole->task, schedule->class_of, whole->question.method, effort);
    const bool fits = is_within_limit(cases_open(&ends.cases), fault);
    for (size_t i = 0; fits && i < ends.cases.leader_count; i++) {
        if (ends.cases.leaders[i].refutation)
            continue;
        struct task end;
        cases_task(&ends.cases, i, &end);
        ends.cases.leaders[i].refutation = add_case(list, whole, &end);
        task_clear(&end);
    }
    char *frame = ends_text(&ends);
    ends_clear(&ends);
    return frame;
}

bool split_finishes(struct job_list *list, const struct job *whole, const struct effort *effort,
                    struct fault *fault)
{
    if (!task_has_ends(&whole->task))
        return fail(fault, FAULT_MALFORMED,
                    "only a goal that leaves the last peg a choice of holes, such as --finish any, "
                    "divides without overlap; use pagoda prove");
    struct schedule schedule;
    schedule_init(&schedule, &whole->task, whole->question.method, effort);
    struct job_part *frame = &list->frame;
    frame->lower = UNBOUNDED;
    if (schedule.finding.outcome == OUTCOME_UNKNOWN)
        frame->refutation = frame_of_ends(list, whole, &schedule, effort, fault);
    else if (schedule.finding.outcome == OUTCOME_REFUTED)
        frame->refutation = text_format("%s", schedule.finding.refutation);
    else
        solve(&frame->answer, whole->task.problem, &whole->question, effort);
    schedule_clear(&schedule);
    return frame->refutation || frame->answer.certificate;
}

struct cutter {
    struct job_list *list;
    const struct job *whole;
};

static bool write_open_case(void *context, FILE *out, const struct task *open_case)
{
    const struct cutter *cutter = context;
    char *line = add_case(cutter->list, cutter->whole, open_case);
    fputs(line, out);
    free(line);
    return true;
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
    struct effort alone = *effort; /* so that the tree grows a node at a time */
    alone.threads = 1;
    struct army_tree *tree = army_tree_new(&whole->task, &alone);
    army_tree_broaden(tree);
    army_tree_limit(tree, whole->bound);
    while (army_tree_open_cases(tree) < wanted && !effort_spent(effort) &&
           army_tree_grow(tree, SMALL_STEP, &alone) == TREE_GROWING)
        effort_progress(effort, "%zu of %zu cases", army_tree_open_cases(tree), wanted);
    take_play(list, whole, army_tree_play(tree), effort);

    struct text text;
    const struct case_writer writer = {write_open_case, &(struct cutter){list, whole}};
    const bool written = army_tree_write(tree, whole->bound, &writer, text_open(&text));
    list->frame.refutation = text_close(&text);
    list->frame.lower = whole->bound;
    army_tree_free(tree);
    return written ||
           fail(fault, FAULT_RESOURCES, "a proof by cases could not be put into exact numbers");
}
