/* The fewest pegs that can be left, by asking whether so many can be. */
#include "solve/methods.h"
#include "solve/scheduler.h"

static enum progress probe(struct turn *turn, int64_t most)
{
    struct schedule **piece = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    if (!*piece || (*piece)->subproblem.task.most != most) {
        const struct request request = turn_request(turn, MEASURE_NONE, ROLE_REFUTE);
        struct task task;
        task_leaving(&task, &subproblem->task, most);
        schedule_free(*piece);
        *piece = schedule_new(&task, &request);
        task_clear(&task);
    }
    const enum progress progress = turn_delegate(turn, *piece);
    turn->urgency = schedule_urgency(*piece);
    const struct subproblem *found = &(*piece)->subproblem;
    if (found->upper != UNBOUNDED)
        offer_play(subproblem, &found->play);
    offer_bound(subproblem, most + 1, proof_share(found->refutation));
    return found->is_settled ? GOING : progress;
}

static enum progress ascend(struct turn *turn)
{
    return probe(turn, turn->subproblem->lower);
}

/* The best play is often as good as can be, so the number just below it may settle all. */
static enum progress descend(struct turn *turn)
{
    const int64_t most = subproblem_enough(turn->subproblem) - 1;
    if (most > turn->subproblem->lower)
        return probe(turn, most);
    turn->report[0] = '\0';
    return FINISHED;
}

const struct method ascent_method = {ascend, sizeof(struct schedule *), clear_piece,
                                     .is_parallel = true};
const struct method descent_method = {descend, sizeof(struct schedule *), clear_piece,
                                      .is_parallel = true};
