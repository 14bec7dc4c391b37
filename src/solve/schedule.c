/* A quick look for a play comes before any linear programme, so that a solvable problem pays next
 * to nothing for the refuters. The arguments follow, most readable first, and the searches last. */
#include "solve/schedule.h"

#include "board/engine/classes.h"
#include "board/refute/arguments.h"
#include "board/refute/pagoda.h"

#include <stdlib.h>

/* A linear programme costs about as much as this work for each pair of holes. */
enum { WORK_PER_PAIR = 4, LEAST_GLANCE = 30000, SECOND_LOOK = 200000 };
static const uint64_t MOST_COUNTED_WORK = UINT64_C(1) << 40;

/* Pagodas prune far better towards one end than towards several, but each end repeats the search
 * from the start. Past this many ends, they are searched together. */
enum { MOST_SEPARATE_ENDS = 8 };

/* With more pegs than this, an enumeration seldom ends. */
enum { FEW_PEGS = 48 };

/* Of more ends than this that have resisted every other argument, one is likely to have a play. */
enum { MOST_BRANCHED_ENDS = 3 };

uint64_t glance_work(const struct board *board)
{
    return LEAST_GLANCE + (uint64_t)WORK_PER_PAIR * board->hole_count * board->hole_count;
}

uint64_t more_work(uint64_t work)
{
    return work < MOST_COUNTED_WORK ? work * WORK_GROWTH : ANY_WORK;
}

static bool is_settled(const struct schedule *schedule)
{
    return schedule->finding.outcome != OUTCOME_UNKNOWN;
}

static void conclude(struct schedule *schedule, char *refutation)
{
    if (!refutation)
        return;
    schedule->finding.outcome = OUTCOME_REFUTED;
    schedule->finding.refutation = refutation;
}

static void find_play(struct schedule *schedule, uint64_t work, const struct effort *effort)
{
    if (is_settled(schedule) || task_is_void(&schedule->narrow) || effort_spent(effort))
        return;
    finding_clear(&schedule->finding);
    search_find(&schedule->finding, &schedule->narrow, work, effort);
}

static void refute_whole(struct schedule *schedule, uint64_t work, const struct effort *effort)
{
    if (is_settled(schedule) || effort_spent(effort))
        return;
    finding_clear(&schedule->finding);
    if (schedule->method == METHOD_EXHAUST)
        search_exhaust(&schedule->finding, &schedule->task, work, effort);
    else
        search_refute(&schedule->finding, &schedule->task, work, effort);
}

static uint64_t start_pegs(const struct schedule *schedule)
{
    return board_count(&schedule->task.problem->board, schedule->task.start, MARK_PEG);
}

/* With few pegs on a large board, even an enumeration may cost less than a linear programme. */
static void glance(struct schedule *schedule, const struct effort *effort)
{
    if (schedule->method != METHOD_ANY)
        return;
    const uint64_t whole = glance_work(&schedule->task.problem->board);
    const uint64_t pegs = start_pegs(schedule);
    for (uint64_t work = LEAST_GLANCE; pegs <= FEW_PEGS && work < whole / WORK_GROWTH;
         work = more_work(work)) {
        find_play(schedule, work, effort);
        refute_whole(schedule, work, effort);
    }
    find_play(schedule, whole, effort);
}

/* Where a glance was short, these searches are cheaper than rich patterns and branching, and a
 * small enumeration is no harder to follow. */
static void look_again(struct schedule *schedule, const struct effort *effort)
{
    const uint64_t work = glance_work(&schedule->task.problem->board);
    if (schedule->method != METHOD_ANY || work >= SECOND_LOOK / WORK_GROWTH)
        return;
    refute_whole(schedule, work, effort);
    find_play(schedule, SECOND_LOOK, effort);
}

static void weigh_whole(struct schedule *schedule, const struct effort *effort)
{
    struct weights weights;
    if (!argue_by_weights(&weights, &schedule->task, schedule->method, effort))
        return;
    conclude(schedule, pagoda_text(&weights, schedule->task.problem, 0));
    weights_clear(&weights);
}

static void weigh_ends(struct schedule *schedule, const struct effort *effort)
{
    schedule->is_split = task_has_ends(&schedule->task) && schedule->method != METHOD_EXHAUST &&
                         schedule->method != METHOD_PLAY;
    if (!schedule->is_split)
        return;
    ends_init(&schedule->ends, &schedule->task, schedule->class_of, schedule->method, effort);
    ends_by_weights(&schedule->ends, schedule->method, effort);
    conclude(schedule, ends_text(&schedule->ends));
}

static void argue_each_end(struct schedule *schedule, argument *argue, const struct effort *effort)
{
    if (schedule->is_split) {
        ends_by_argument(&schedule->ends, argue, schedule->method, effort);
        conclude(schedule, ends_text(&schedule->ends));
    } else {
        conclude(schedule, argue(&schedule->task, schedule->method, effort));
    }
}

static void split_up(struct schedule *schedule, const struct effort *effort)
{
    argue_each_end(schedule, argue_by_cases, effort);
}

static void try_rich_patterns(struct schedule *schedule, const struct effort *effort)
{
    argue_each_end(schedule, argue_by_rich_pattern, effort);
}

static void branch(struct schedule *schedule, const struct effort *effort)
{
    if (!schedule->is_split || cases_open(&schedule->ends.cases) <= MOST_BRANCHED_ENDS)
        argue_each_end(schedule, argue_by_branching, effort);
}

/* The steps before the long searches, each with its cost in glances. */
static const struct stage {
    void (*run)(struct schedule *schedule, const struct effort *effort);
    uint64_t glances;
} stages[] = {
    {glance, 1},      {weigh_whole, 4},        {weigh_ends, 4}, {split_up, 4},
    {look_again, 16}, {try_rich_patterns, 16}, {branch, 64},
};
enum { STAGE_COUNT = sizeof stages / sizeof *stages };

void schedule_init(struct schedule *schedule, const struct task *task, enum method method,
                   const struct effort *effort)
{
    *schedule = (struct schedule){.method = method,
                                  .class_of = classes_find(&task->problem->board, task->start)};
    task_copy(&schedule->task, task);
    task_copy(&schedule->narrow, task);
    narrow_ends(&schedule->narrow, schedule->class_of);
    if (!task_is_void(task) && task_starts_at_goal(task))
        schedule->finding.outcome = OUTCOME_PLAY;
    else
        conclude(schedule, argue_at_once(task, schedule->class_of, method, effort));
}

void schedule_clear(struct schedule *schedule)
{
    finding_clear(&schedule->finding);
    if (schedule->is_split)
        ends_clear(&schedule->ends);
    task_clear(&schedule->task);
    task_clear(&schedule->narrow);
    free(schedule->class_of);
}

/* A refutation closes the end, and anything else speaks for the whole task. */
static void search_end(struct schedule *schedule, size_t leader, uint64_t work,
                       const struct effort *effort)
{
    struct finding *finding = &schedule->finding;
    struct task end;
    cases_task(&schedule->ends.cases, leader, &end);
    finding_clear(finding);
    if (work == ANY_WORK && cases_open(&schedule->ends.cases) == 1)
        search_settle(finding, &end, effort);
    else
        search_refute(finding, &end, work, effort);
    task_clear(&end);
    if (finding->outcome != OUTCOME_REFUTED)
        return;
    schedule->ends.cases.leaders[leader].refutation = finding->refutation;
    finding->refutation = NULL;
    finding_clear(finding);
    conclude(schedule, ends_text(&schedule->ends));
}

static void search_open_ends(struct schedule *schedule, uint64_t work, const struct effort *effort)
{
    for (size_t i = 0; i < schedule->ends.cases.leader_count && !is_settled(schedule); i++)
        if (!schedule->ends.cases.leaders[i].refutation && !effort_spent(effort))
            search_end(schedule, i, work, effort);
}

/* The restarted beam and the refuters take turns, each on all the threads. */
static void search_round(struct schedule *schedule, uint64_t work, const struct effort *effort)
{
    const size_t open = schedule->is_split ? cases_open(&schedule->ends.cases) : 0;
    find_play(schedule, work, effort);
    if (open > 0 && open <= MOST_SEPARATE_ENDS)
        search_open_ends(schedule, work, effort);
    else
        refute_whole(schedule, start_pegs(schedule) <= FEW_PEGS ? work : work / WORK_GROWTH,
                     effort);
}

/* Rounds of growing work, until a single task is left and may take all the time there is. */
static void search(struct schedule *schedule, uint64_t work, const struct effort *effort)
{
    while (!is_settled(schedule) && schedule->searched < work && !effort_spent(effort)) {
        const uint64_t last = schedule->searched;
        schedule->searched = work;
        if (work != ANY_WORK) {
            search_round(schedule, work, effort);
        } else if (!schedule->is_split) {
            finding_clear(&schedule->finding);
            search_settle(&schedule->finding, &schedule->task, effort);
        } else if (cases_open(&schedule->ends.cases) == 1) {
            search_open_ends(schedule, ANY_WORK, effort);
        } else {
            schedule->searched =
                more_work(last ? last : glance_work(&schedule->task.problem->board));
            search_round(schedule, schedule->searched, effort);
        }
    }
}

bool schedule_pursue(struct schedule *schedule, uint64_t work, const struct effort *effort)
{
    const uint64_t glances = work / glance_work(&schedule->task.problem->board);
    while (!is_settled(schedule) && schedule->stage < STAGE_COUNT) {
        if (stages[schedule->stage].glances > glances || effort_spent(effort))
            return false;
        stages[schedule->stage++].run(schedule, effort);
    }
    if (is_settled(schedule))
        return true;
    if (schedule->method == METHOD_ANY)
        search(schedule, work, effort);
    else if (schedule->method == METHOD_PLAY)
        find_play(schedule, work, effort);
    else if (schedule->method == METHOD_EXHAUST)
        refute_whole(schedule, work, effort);
    return is_settled(schedule);
}
