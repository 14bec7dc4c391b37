/* Takes the jumps that leave no choice off both ends of a task. The state equation forgets that
 * they must be made, so every weighting is stronger on what is left. */
#include "base/jumps.h"
#include "solve/methods.h"
#include "solve/scheduler.h"

enum { MOST_FORCED = 32 }; /* each nests the refutation one deeper */

struct forced {
    struct schedule *rest;
    size_t count;
    struct peeled {
        enum split_kind end;
        int64_t jump[3];
    } list[MOST_FORCED];
};

static bool peel(struct forced *forced, struct task *task, enum split_kind end)
{
    if (forced->count == MOST_FORCED || task_is_void(task) || task_starts_at_goal(task))
        return false;
    struct set jumps;
    (end == SPLIT_LAST ? task_last_jumps : task_first_jumps)(task, &jumps);
    const bool is_forced = jumps.count == 1;
    if (is_forced) {
        const int64_t *jump = set_key(&jumps, 0);
        forced->list[forced->count++] = (struct peeled){end, {jump[0], jump[1], jump[2]}};
        (end == SPLIT_LAST ? task_peel_last : task_peel_first)(task, jump);
    }
    set_clear(&jumps);
    return is_forced;
}

static void begin(struct forced *forced, struct turn *turn)
{
    const struct request request =
        turn_request(turn, MEASURE_NONE, turn->subproblem->request.roles);
    struct task task;
    task_copy(&task, &turn->subproblem->task);
    while (peel(forced, &task, SPLIT_FIRST) || peel(forced, &task, SPLIT_LAST))
        continue;
    /* A task with so many is a row of dominoes, and would be peeled again and again. */
    if (forced->count > 0 && forced->count < MOST_FORCED) {
        forced->rest = schedule_new(&task, &request);
        turn->takes_over = request.roles;
    }
    task_clear(&task);
}

static void offer_whole_play(struct subproblem *subproblem, const struct forced *forced)
{
    struct play play;
    play_init(&play, 1);
    for (size_t i = 0; i < forced->count; i++)
        if (forced->list[i].end == SPLIT_FIRST)
            play_append(&play, forced->list[i].jump);
    play_extend(&play, &forced->rest->subproblem.play);
    for (size_t i = forced->count; i-- > 0;)
        if (forced->list[i].end == SPLIT_LAST)
            play_append(&play, forced->list[i].jump);
    offer_play(subproblem, &play);
    play_clear(&play);
}

static void offer_whole_refutation(struct subproblem *subproblem, struct forced *forced)
{
    struct proof *proof = proof_share(forced->rest->subproblem.refutation);
    for (size_t i = forced->count; i-- > 0;) {
        struct proof *split = proof_split(forced->list[i].end);
        proof_add_case(split, subproblem->task.problem,
                       (struct proof_case){forced->list[i].jump, .proof = proof});
        proof = split;
    }
    offer_refutation(subproblem, proof);
}

static enum progress step(struct turn *turn)
{
    struct forced *forced = turn->state;
    if (turn->is_first) {
        begin(forced, turn);
        return forced->rest ? GOING : FINISHED;
    }
    const enum progress progress = turn_delegate(turn, forced->rest);
    turn->urgency = schedule_urgency(forced->rest);
    if (forced->rest->subproblem.upper != UNBOUNDED)
        offer_whole_play(turn->subproblem, forced);
    if (forced->rest->subproblem.refutation)
        offer_whole_refutation(turn->subproblem, forced);
    return progress;
}

const struct method forced_method = {step, sizeof(struct forced), clear_piece, .is_parallel = true};
