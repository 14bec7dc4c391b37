/* A start whose vacancy the player chooses: each choice, up to symmetry, is a subproblem. The best
 * play of any counts, and the least of their bounds. */
#include "base/tuning.h"
#include "board/refute/cases.h"
#include "kernel/memory.h"
#include "solve/methods.h"
#include "solve/scheduler.h"

#include <math.h>
#include <stdlib.h>

/* Each holds copies of the board's marks. A further one waits until one of them is done. */
enum { MOST_OPEN = 64 };

struct vacancies {
    struct cases cases;
    size_t begun, open_count;
    struct open_case {
        struct leader *leader;
        struct schedule *schedule;
    } open[MOST_OPEN];
    bool was_starved;
};

static void clear(void *state)
{
    struct vacancies *vacancies = state;
    for (size_t i = 0; i < vacancies->open_count; i++)
        schedule_free(vacancies->open[i].schedule);
    cases_clear(&vacancies->cases);
}

static void begin_case(struct vacancies *vacancies, const struct turn *turn)
{
    struct task task;
    cases_task(&vacancies->cases, vacancies->begun, &task);
    vacancies->open[vacancies->open_count++] =
        (struct open_case){&vacancies->cases.leaders[vacancies->begun++],
                           schedule_new(&task, &turn->subproblem->request)};
    task_clear(&task);
}

static void take_news(const struct cases *cases, struct open_case open,
                      struct subproblem *subproblem)
{
    struct subproblem *found = &open.schedule->subproblem;
    if (found->upper < subproblem->upper) {
        found->play.vacancy = (uint32_t)*set_key(&cases->keys, open.leader->key);
        offer_play(subproblem, &found->play);
    }
    proof_free(open.leader->refutation);
    open.leader->refutation = proof_share(found->refutation);
    open.leader->lower = found->lower;
}

/* Only the least bound counts, so a case that is ahead has a smaller share. It may still hold the
 * best play. */
static bool is_due_before(const struct schedule *one, const struct schedule *other)
{
    const double lead = (double)(one->subproblem.lower - other->subproblem.lower);
    return (double)one->ticks * pow(LEAD_DISCOUNT, fmax(fmin(lead, 1), -1)) < (double)other->ticks;
}

/* Each case gets a turn before any gets another. None need prove more than the best play. */
static void work_on_case(struct vacancies *vacancies, struct turn *turn)
{
    if (vacancies->begun < vacancies->cases.leader_count && vacancies->open_count < MOST_OPEN)
        begin_case(vacancies, turn);
    struct open_case *next = &vacancies->open[vacancies->open_count - 1];
    for (struct open_case *open = vacancies->open; open < vacancies->open + vacancies->open_count;
         open++)
        next = is_due_before(open->schedule, next->schedule) ? open : next;
    subproblem_lower_aim(&next->schedule->subproblem, subproblem_enough(turn->subproblem));
    const enum progress progress = turn_delegate(turn, next->schedule);
    take_news(&vacancies->cases, *next, turn->subproblem);
    vacancies->was_starved |= progress == STARVED;
    if (progress != GOING) {
        schedule_free(next->schedule);
        *next = vacancies->open[--vacancies->open_count];
    }
}

static enum progress step(struct turn *turn)
{
    struct vacancies *vacancies = turn->state;
    struct cases *cases = &vacancies->cases;
    struct subproblem *subproblem = turn->subproblem;
    if (turn->is_first)
        cases_init_vacancy(cases, &subproblem->task);
    bool is_over;
    do {
        work_on_case(vacancies, turn);
        is_over = vacancies->open_count == 0 && vacancies->begun == cases->leader_count;
    } while (!is_over && turn_goes_on(turn));
    int64_t lower = UNBOUNDED;
    for (size_t i = 0; i < cases->leader_count; i++)
        lower = cases->leaders[i].lower < lower ? cases->leaders[i].lower : lower;
    if (lower > subproblem->lower) {
        struct proof *split = cases_proof(cases, NULL);
        split->has_bounds = lower != UNBOUNDED;
        offer_bound(subproblem, lower, split);
    }
    return !is_over ? GOING : vacancies->was_starved ? STARVED : FINISHED;
}

const struct method vacancies_method = {step, sizeof(struct vacancies), clear, .is_parallel = true};
