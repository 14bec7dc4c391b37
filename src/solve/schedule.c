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

static bool is_settled(const struct inquiry *inquiry)
{
    return inquiry->finding.outcome != OUTCOME_UNKNOWN;
}

static void conclude(struct inquiry *inquiry, char *refutation)
{
    if (!refutation)
        return;
    inquiry->finding.outcome = OUTCOME_REFUTED;
    inquiry->finding.refutation = refutation;
}

static void find_play(struct inquiry *inquiry, uint64_t work, const struct effort *effort)
{
    if (is_settled(inquiry) || task_is_void(&inquiry->narrow) || effort_spent(effort))
        return;
    finding_clear(&inquiry->finding);
    search_find(&inquiry->finding, &inquiry->narrow, work, effort);
}

static void refute_whole(struct inquiry *inquiry, uint64_t work, const struct effort *effort)
{
    if (is_settled(inquiry) || effort_spent(effort))
        return;
    finding_clear(&inquiry->finding);
    if (inquiry->method == METHOD_EXHAUST)
        search_exhaust(&inquiry->finding, &inquiry->task, work, effort);
    else
        search_refute(&inquiry->finding, &inquiry->task, work, effort);
}

static uint64_t start_pegs(const struct inquiry *inquiry)
{
    return board_count(&inquiry->task.problem->board, inquiry->task.start, MARK_PEG);
}

/* With few pegs on a large board, even an enumeration may cost less than a linear programme. */
static void glance(struct inquiry *inquiry, const struct effort *effort)
{
    if (inquiry->method != METHOD_ANY)
        return;
    const uint64_t whole = glance_work(&inquiry->task.problem->board);
    const uint64_t pegs = start_pegs(inquiry);
    for (uint64_t work = LEAST_GLANCE; pegs <= FEW_PEGS && work < whole / WORK_GROWTH;
         work = more_work(work)) {
        find_play(inquiry, work, effort);
        refute_whole(inquiry, work, effort);
    }
    find_play(inquiry, whole, effort);
}

/* Where a glance was short, these searches are cheaper than rich patterns and branching, and a
 * small enumeration is no harder to follow. */
static void look_again(struct inquiry *inquiry, const struct effort *effort)
{
    const uint64_t work = glance_work(&inquiry->task.problem->board);
    if (inquiry->method != METHOD_ANY || work >= SECOND_LOOK / WORK_GROWTH)
        return;
    refute_whole(inquiry, work, effort);
    find_play(inquiry, SECOND_LOOK, effort);
}

static void weigh_whole(struct inquiry *inquiry, const struct effort *effort)
{
    struct weights weights;
    if (!argue_by_weights(&weights, &inquiry->task, inquiry->method, effort))
        return;
    conclude(inquiry, pagoda_text(&weights, inquiry->task.problem, 0));
    weights_clear(&weights);
}

static void weigh_ends(struct inquiry *inquiry, const struct effort *effort)
{
    inquiry->is_split = task_has_ends(&inquiry->task) && inquiry->method != METHOD_EXHAUST &&
                        inquiry->method != METHOD_PLAY;
    if (!inquiry->is_split)
        return;
    ends_init(&inquiry->ends, &inquiry->task, inquiry->class_of, inquiry->method, effort);
    ends_by_weights(&inquiry->ends, inquiry->method, effort);
    conclude(inquiry, ends_text(&inquiry->ends));
}

static void argue_each_end(struct inquiry *inquiry, argument *argue, const struct effort *effort)
{
    if (inquiry->is_split) {
        ends_by_argument(&inquiry->ends, argue, inquiry->method, effort);
        conclude(inquiry, ends_text(&inquiry->ends));
    } else {
        conclude(inquiry, argue(&inquiry->task, inquiry->method, effort));
    }
}

static void split_up(struct inquiry *inquiry, const struct effort *effort)
{
    argue_each_end(inquiry, argue_by_cases, effort);
}

static void try_rich_patterns(struct inquiry *inquiry, const struct effort *effort)
{
    argue_each_end(inquiry, argue_by_rich_pattern, effort);
}

static void branch(struct inquiry *inquiry, const struct effort *effort)
{
    if (!inquiry->is_split || cases_open(&inquiry->ends.cases) <= MOST_BRANCHED_ENDS)
        argue_each_end(inquiry, argue_by_branching, effort);
}

/* The steps before the long searches, each with its cost in glances. */
static const struct stage {
    void (*run)(struct inquiry *inquiry, const struct effort *effort);
    uint64_t glances;
} stages[] = {
    {glance, 1},      {weigh_whole, 4},        {weigh_ends, 4}, {split_up, 4},
    {look_again, 16}, {try_rich_patterns, 16}, {branch, 64},
};
enum { STAGE_COUNT = sizeof stages / sizeof *stages };

void inquiry_init(struct inquiry *inquiry, const struct task *task, enum method method,
                  const struct effort *effort)
{
    *inquiry = (struct inquiry){.method = method,
                                .class_of = classes_find(&task->problem->board, task->start)};
    task_copy(&inquiry->task, task);
    task_copy(&inquiry->narrow, task);
    narrow_ends(&inquiry->narrow, inquiry->class_of);
    if (!task_is_void(task) && task_starts_at_goal(task))
        inquiry->finding.outcome = OUTCOME_PLAY;
    else
        conclude(inquiry, argue_at_once(task, inquiry->class_of, method, effort));
}

void inquiry_clear(struct inquiry *inquiry)
{
    finding_clear(&inquiry->finding);
    if (inquiry->is_split)
        ends_clear(&inquiry->ends);
    task_clear(&inquiry->task);
    task_clear(&inquiry->narrow);
    free(inquiry->class_of);
}

/* A refutation closes the end, and anything else speaks for the whole task. */
static void search_end(struct inquiry *inquiry, size_t leader, uint64_t work,
                       const struct effort *effort)
{
    struct finding *finding = &inquiry->finding;
    struct task end;
    cases_task(&inquiry->ends.cases, leader, &end);
    finding_clear(finding);
    if (work == ANY_WORK && cases_open(&inquiry->ends.cases) == 1)
        search_settle(finding, &end, effort);
    else
        search_refute(finding, &end, work, effort);
    task_clear(&end);
    if (finding->outcome != OUTCOME_REFUTED)
        return;
    inquiry->ends.cases.leaders[leader].refutation = finding->refutation;
    finding->refutation = NULL;
    finding_clear(finding);
    conclude(inquiry, ends_text(&inquiry->ends));
}

static void search_open_ends(struct inquiry *inquiry, uint64_t work, const struct effort *effort)
{
    for (size_t i = 0; i < inquiry->ends.cases.leader_count && !is_settled(inquiry); i++)
        if (!inquiry->ends.cases.leaders[i].refutation && !effort_spent(effort))
            search_end(inquiry, i, work, effort);
}

/* The finder and the refuters take turns, each on all the threads. */
static void search_round(struct inquiry *inquiry, uint64_t work, const struct effort *effort)
{
    const size_t open = inquiry->is_split ? cases_open(&inquiry->ends.cases) : 0;
    find_play(inquiry, work, effort);
    if (open > 0 && open <= MOST_SEPARATE_ENDS)
        search_open_ends(inquiry, work, effort);
    else
        refute_whole(inquiry, start_pegs(inquiry) <= FEW_PEGS ? work : work / WORK_GROWTH, effort);
}

/* Rounds of growing work, until a single task is left and may take all the time there is. */
static void search(struct inquiry *inquiry, uint64_t work, const struct effort *effort)
{
    while (!is_settled(inquiry) && inquiry->searched < work && !effort_spent(effort)) {
        const uint64_t last = inquiry->searched;
        inquiry->searched = work;
        if (work != ANY_WORK) {
            search_round(inquiry, work, effort);
        } else if (!inquiry->is_split) {
            finding_clear(&inquiry->finding);
            search_settle(&inquiry->finding, &inquiry->task, effort);
        } else if (cases_open(&inquiry->ends.cases) == 1) {
            search_open_ends(inquiry, ANY_WORK, effort);
        } else {
            inquiry->searched = more_work(last ? last : glance_work(&inquiry->task.problem->board));
            search_round(inquiry, inquiry->searched, effort);
        }
    }
}

bool inquiry_pursue(struct inquiry *inquiry, uint64_t work, const struct effort *effort)
{
    const uint64_t glances = work / glance_work(&inquiry->task.problem->board);
    while (!is_settled(inquiry) && inquiry->stage < STAGE_COUNT) {
        if (stages[inquiry->stage].glances > glances || effort_spent(effort))
            return false;
        stages[inquiry->stage++].run(inquiry, effort);
    }
    if (is_settled(inquiry))
        return true;
    if (inquiry->method == METHOD_ANY)
        search(inquiry, work, effort);
    else if (inquiry->method == METHOD_PLAY)
        find_play(inquiry, work, effort);
    else if (inquiry->method == METHOD_EXHAUST)
        refute_whole(inquiry, work, effort);
    return is_settled(inquiry);
}
