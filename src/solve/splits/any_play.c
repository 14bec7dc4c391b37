/* Before the fewest jumps or moves: is there any solution at all? */
#include "solve/methods.h"
#include "solve/scheduler.h"

static enum progress step(struct turn *turn)
{
    struct schedule **piece = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    if (subproblem->upper != UNBOUNDED || subproblem->request.keeps_budget) {
        turn->report[0] = '\0';
        return FINISHED;
    }
    if (turn->is_first) {
        const struct request request = turn_request(turn, MEASURE_NONE, ROLE_BOTH);
        struct task task = subproblem->task;
        task.measure = MEASURE_NONE;
        task.budget = 0;
        *piece = schedule_new(&task, &request);
    }
    const enum progress progress = turn_delegate(turn, *piece);
    const struct subproblem *found = &(*piece)->subproblem;
    if (found->upper != UNBOUNDED)
        offer_play(subproblem, &found->play);
    offer_refutation(subproblem, proof_share(found->refutation));
    return progress;
}

const struct method any_play_method = {step, sizeof(struct schedule *), clear_piece,
                                       .is_parallel = true};
