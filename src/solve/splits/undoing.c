/* Where jumps may be undone, a play that undoes none is still a play. And a play that does is two
 * jumps longer than the pegs alone demand, so any shorter one is an ordinary one. */
#include "kernel/memory.h"
#include "proof/leaves.h"
#include "solve/methods.h"
#include "solve/scheduler.h"

#include <stdlib.h>

static struct proof *without_undoing(const struct problem *problem, struct proof *refutation)
{
    struct proof *split = proof_split(SPLIT_UNDO);
    proof_add_case(split, problem, (struct proof_case){.proof = refutation});
    return split;
}

/* Each jump takes one peg. */
static void offer_count(struct subproblem *subproblem)
{
    const struct problem *problem = subproblem->task.problem;
    int64_t *weights = allocate(problem->board.hole_count, sizeof *weights);
    for (uint32_t hole = 0; hole < problem->board.hole_count; hole++)
        weights[hole] = -1;
    offer_bound(subproblem, task_jumps_with_undoing(&subproblem->task) - 2,
                without_undoing(problem, proof_hole_weights(problem, weights, 1)));
    free(weights);
}

static struct schedule *ordinary_piece(const struct turn *turn, enum measure measure,
                                       enum role roles, int64_t budget)
{
    const struct request request = turn_request(turn, measure, roles);
    struct task task = turn->subproblem->task;
    task_forbid_undoing(&task);
    task.budget = budget;
    return schedule_new(&task, &request);
}

static enum progress play_forward(struct turn *turn)
{
    struct schedule **piece = turn->state;
    if (turn->is_first)
        *piece = ordinary_piece(turn, turn->subproblem->request.question.measure, ROLE_FIND, 0);
    const enum progress progress = turn_delegate(turn, *piece);
    if ((*piece)->subproblem.upper != UNBOUNDED)
        offer_play(turn->subproblem, &(*piece)->subproblem.play);
    turn->report[0] = '\0';
    return progress;
}

static enum progress bound_forward(struct turn *turn)
{
    struct schedule **piece = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    if (turn->is_first)
        offer_count(subproblem);
    const int64_t undoing = task_jumps_with_undoing(&subproblem->task),
                  enough = subproblem_enough(subproblem);
    const int64_t budget = (undoing < enough ? undoing : enough) - 1;
    if (budget < subproblem->lower)
        return FINISHED;
    if (!*piece || (*piece)->subproblem.task.budget != budget) {
        schedule_free(*piece);
        *piece = ordinary_piece(turn, MEASURE_NONE, ROLE_BOTH, budget);
    }
    const enum progress progress = turn_delegate(turn, *piece);
    const struct subproblem *found = &(*piece)->subproblem;
    if (found->refutation)
        offer_bound(subproblem, budget + 1,
                    without_undoing(subproblem->task.problem, proof_share(found->refutation)));
    if (found->upper != UNBOUNDED)
        offer_play(subproblem, &found->play);
    return subproblem->upper <= budget ? GOING : progress;
}

const struct method play_forward_method = {play_forward, sizeof(struct schedule *), clear_piece,
                                           .is_parallel = true};
const struct method bound_forward_method = {bound_forward, sizeof(struct schedule *), clear_piece,
                                            .is_parallel = true};
