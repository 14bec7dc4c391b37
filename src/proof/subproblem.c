#include "proof/subproblem.h"

#include "base/jumps.h"
#include "kernel/memory.h"

#include <stdlib.h>

void subproblem_init(struct subproblem *subproblem, const struct task *task,
                     const struct request *request)
{
    *subproblem = (struct subproblem){.request = *request, .upper = UNBOUNDED};
    pthread_mutex_init(&subproblem->lock, NULL);
    task_copy(&subproblem->task, task);
    play_init(&subproblem->play, problem_width(task->problem));
    if (request->question.measure != MEASURE_NONE)
        subproblem->refutation = proof_new(RULE_VOID);
    if (request->question.measure == MEASURE_PEGS_LEFT && task->unjumps)
        subproblem->lower = task->least;
    if (task_is_void(task))
        offer_refutation(subproblem, proof_new(RULE_VOID));
    else if (!task->any_vacancy && task_starts_at_goal(task))
        offer_play(subproblem, &(struct play){.width = subproblem->play.width});
}

void subproblem_drop_tools(struct subproblem *subproblem)
{
    while (subproblem->tool_count > 0) {
        const size_t last = --subproblem->tool_count;
        subproblem->tools[last].kind->clear(subproblem->tools[last].made);
        free(subproblem->tools[last].made);
    }
}

void subproblem_clear(struct subproblem *subproblem)
{
    subproblem_drop_tools(subproblem);
    proof_free(subproblem->refutation);
    play_clear(&subproblem->play);
    task_clear(&subproblem->task);
    pthread_mutex_destroy(&subproblem->lock);
}

int64_t subproblem_enough(const struct subproblem *subproblem)
{
    const int64_t upper = subproblem->upper, high = subproblem->request.aim.high;
    return upper < high ? upper : high;
}

/* Ends an offer. */
static void unlock(struct subproblem *subproblem)
{
    subproblem->is_settled = subproblem->lower >= subproblem_enough(subproblem) ||
                             subproblem->upper <= subproblem->request.aim.low;
    pthread_mutex_unlock(&subproblem->lock);
}

void subproblem_lower_aim(struct subproblem *subproblem, int64_t high)
{
    pthread_mutex_lock(&subproblem->lock);
    subproblem->request.aim.high = high;
    unlock(subproblem);
}

bool offer_bound(struct subproblem *subproblem, int64_t lower, struct proof *refutation)
{
    pthread_mutex_lock(&subproblem->lock);
    const bool is_better = refutation && lower > subproblem->lower;
    struct proof *worse = is_better ? subproblem->refutation : refutation;
    if (is_better) {
        subproblem->refutation = refutation;
        subproblem->lower = lower;
    }
    unlock(subproblem);
    proof_free(worse);
    return is_better;
}

bool offer_refutation(struct subproblem *subproblem, struct proof *refutation)
{
    return offer_bound(subproblem, UNBOUNDED, refutation);
}

bool offer_play(struct subproblem *subproblem, const struct play *play)
{
    const int64_t upper =
        play_measure(play, &subproblem->task, subproblem->request.question.measure);
    pthread_mutex_lock(&subproblem->lock);
    const bool is_better = upper < subproblem->upper;
    if (is_better) {
        play_clear(&subproblem->play);
        play_init(&subproblem->play, problem_width(subproblem->task.problem));
        play_extend(&subproblem->play, play);
        subproblem->play.vacancy = play->vacancy;
        subproblem->upper = upper;
    }
    unlock(subproblem);
    return is_better;
}

void subproblem_play(struct subproblem *subproblem, struct play *play)
{
    play_init(play, problem_width(subproblem->task.problem));
    pthread_mutex_lock(&subproblem->lock);
    play_extend(play, &subproblem->play);
    play->vacancy = subproblem->play.vacancy;
    pthread_mutex_unlock(&subproblem->lock);
}

void *subproblem_tool(struct subproblem *subproblem, const struct tool *kind)
{
    pthread_mutex_lock(&subproblem->lock);
    size_t i = 0;
    while (i < subproblem->tool_count && subproblem->tools[i].kind != kind)
        i++;
    if (i == subproblem->tool_count) {
        subproblem->tools[subproblem->tool_count++].kind = kind;
        subproblem->tools[i].made = allocate(1, kind->size);
        if (kind->init)
            kind->init(subproblem->tools[i].made, &subproblem->task, &subproblem->request);
    }
    pthread_mutex_unlock(&subproblem->lock);
    return subproblem->tools[i].made;
}

/* Whether a jump is made or undone, its three holes change. */
static int64_t pegs_after(const struct play *play, const struct task *task)
{
    const struct board *board = &task->problem->board;
    char *marks = duplicate(task->start, board->hole_count, 1);
    if (task->any_vacancy)
        marks[play->vacancy] = MARK_EMPTY;
    for (size_t i = 0; i < play->length; i++)
        make_jump(marks, jump_from_places(play_jump(play, i)));
    const int64_t pegs = board_count(board, marks, MARK_PEG);
    free(marks);
    return pegs;
}

int64_t play_measure(const struct play *play, const struct task *task, enum measure measure)
{
    int64_t count = measure == MEASURE_NONE ? 0 : (int64_t)play->length;
    if (measure == MEASURE_PEGS_LEFT)
        return pegs_after(play, task);
    for (size_t i = 1; measure == MEASURE_MOVES && i < play->length; i++)
        count -= play_jump(play, i)[0] == play_jump(play, i - 1)[2];
    return count;
}

void task_leaving(struct task *narrowed, const struct task *task, int64_t most)
{
    task_copy(narrowed, task);
    if (task->least == task->most &&
        !task->unjumps) /* the whole board, on which the kernel counts exactly */
        narrowed->least = most;
    narrowed->most = most;
}
