#include "kernel/gains.h"

#include "kernel/memory.h"

#include <stdlib.h>

enum { LANES = 16, STEPS_PER_POLL = 4096 };

/* What each action adds in weight and in tolls, which may be NULL. */
static void action_gains(const struct cover *cover, const int64_t *weights, const int64_t *tolls,
                         int64_t *gains)
{
    const struct board *board = cover->board;
    for (size_t hole = 0; hole < board->hole_count; hole++)
        gains[hole] = 0;
    for (size_t j = 0; j < board->jump_count; j++)
        gains[board->hole_count + j] = weights[board->jumps[j].to] - weights[board->jumps[j].from] -
                                       weights[board->jumps[j].over];
    for (size_t k = 0; tolls && k < cover->count; k++)
        for (size_t i = 0; i < cover->windows[k].toll_count; i++)
            gains[cover->windows[k].transitions[i].action] += *tolls++;
}

/* A move passes over each hole once at most, so it may pay all its class's rebates as it starts,
 * and have each of them back as it passes. */
static void add_rebates(const struct cover *cover, const int64_t *rebates, int64_t *gains)
{
    const struct board *board = cover->board;
    const size_t holes = board->hole_count;
    for (size_t k = 0; k < cover->class_count; k++, rebates += holes) {
        int64_t total = 0;
        for (size_t hole = 0; hole < holes; hole++)
            total += rebates[hole];
        for (size_t hole = 0; hole < holes; hole++)
            gains[hole] += cover->classes[hole] >> k & 1 ? total : 0;
        for (size_t j = 0; j < board->jump_count; j++)
            gains[holes + j] -=
                cover->classes[board->jumps[j].from] >> k & 1 ? rebates[board->jumps[j].over] : 0;
    }
}

/* Whether no move gains more than `allowed`, even if it may pass over a hole again and again.
 * Longest paths, by Bellman and Ford's method: `further` is the most that a move can still gain
 * from each hole. If that has not settled after as many rounds as there are holes, a cycle gains.
 */
static bool holds_with_repeats(const struct board *board, const int64_t *gains, int64_t allowed,
                               const struct limits *limits)
{
    const size_t holes = board->hole_count;
    int64_t *further = allocate(holes, sizeof *further);
    bool rises = true, within = true;
    for (size_t round = 0; rises && within && round <= holes && !limits->expired(limits->context);
         round++) {
        rises = false;
        for (size_t j = 0; within && j < board->jump_count; j++) {
            const struct jump jump = board->jumps[j];
            const int64_t gain = gains[holes + j] + further[jump.to];
            rises |= gain > further[jump.from];
            further[jump.from] = gain > further[jump.from] ? gain : further[jump.from];
            within = gains[jump.from] + gain <= allowed;
        }
    }
    free(further);
    return within && !rises;
}

/* One number for each of several pruners, whose chains are tried together. */
struct lanes {
    int64_t of[LANES];
};

struct chains {
    const struct board *board;
    const struct limits *limits;
    struct fault *fault;
    int64_t longest;
    uint64_t steps;
    bool *emptied; /* the holes that cannot be passed over again */

    size_t count, numbers[LANES]; /* of the pruners */
    size_t holding;               /* how many come before the first that a chain has refuted */
    struct lanes *gains;          /* of each action; that of a start is less the stated gain */
    struct lanes *excess;         /* for each length of the chain so far */
};

/* Tries every way to go on from a hole, after `length` jumps. */
static bool follow_chains(struct chains *chains, size_t hole, int64_t length)
{
    const struct board *board = chains->board;
    for (size_t j = board->first_jump[hole];
         chains->holding > 0 && length < chains->longest && j < board->first_jump[hole + 1]; j++) {
        const struct jump jump = board->jumps[j];
        if (chains->emptied[jump.over])
            continue;
        if (length == MAX_NESTING)
            return fail(chains->fault, FAULT_MALFORMED,
                        "an enumeration has a limit of %d jumps in a move", MAX_NESTING);
        if (++chains->steps % STEPS_PER_POLL == 0 && !in_time(chains->limits, chains->fault))
            return false;
        struct lanes excess = chains->excess[length];
        for (size_t k = 0; k < LANES; k++)
            excess.of[k] += chains->gains[board->hole_count + j].of[k];
        for (size_t k = 0; k < chains->holding; k++)
            if (excess.of[k] > 0)
                chains->holding = k;
        chains->excess[length + 1] = excess;
        chains->emptied[jump.over] = true;
        if (!follow_chains(chains, jump.to, length + 1))
            return false;
        chains->emptied[jump.over] = false;
    }
    return true;
}

static bool check_chains(struct chains *chains)
{
    const size_t count = chains->holding = chains->count;
    chains->count = 0;
    for (size_t hole = 0; chains->holding > 0 && hole < chains->board->hole_count; hole++) {
        chains->excess[0] = chains->gains[hole];
        chains->emptied[hole] = true;
        if (!follow_chains(chains, hole, 0))
            return false;
        chains->emptied[hole] = false;
    }
    if (chains->holding < count)
        return fail(chains->fault, FAULT_WRONG, "a stride gains too much under weighting %zu",
                    chains->numbers[chains->holding]);
    return true;
}

/* Gives a pruner the next lane, and tries the chains if it was the last. */
static bool add_lane(struct chains *chains, size_t number, const int64_t *gains, int64_t allowed)
{
    const size_t holes = chains->board->hole_count, actions = holes + chains->board->jump_count;
    if (!chains->gains) {
        if (actions * sizeof *chains->gains > chains->limits->memory)
            return out_of_room(chains->fault);
        chains->emptied = allocate(holes, sizeof *chains->emptied);
        chains->gains = allocate(actions + holes + 1, sizeof *chains->gains);
        chains->excess = chains->gains + actions;
    }
    for (size_t action = 0; action < actions; action++)
        chains->gains[action].of[chains->count] = gains[action] - (action < holes ? allowed : 0);
    chains->numbers[chains->count++] = number;
    return chains->count < LANES || check_chains(chains);
}

/* Chains can be very many, so they are tried only where repeats would gain too much. No move of a
 * play is longer than the pegs that it may lose, and if those are none, there is nothing to try. */
bool check_strides(const struct task *task, const struct devices *devices,
                   const struct limits *limits, struct fault *fault)
{
    const struct board *board = &task->problem->board;
    const bool by_moves = task->measure == MEASURE_MOVES;
    struct chains chains = {board, limits, fault,
                            .longest =
                                by_moves ? devices->pruners[PEGS_PRUNER].start - task->least : 1};
    int64_t *gains = allocate(board->hole_count + board->jump_count, sizeof *gains);
    bool holds = true;
    for (size_t i = 0; holds && i < devices->pruner_count; i++) {
        const struct pruner *pruner = &devices->pruners[i];
        if (pruner->gain == 0)
            continue;
        action_gains(&devices->cover, pruner->weights, pruner->charges, gains);
        if (pruner->charges)
            add_rebates(&devices->cover, pruner->charges + devices->cover.toll_count, gains);
        if (by_moves && holds_with_repeats(board, gains, pruner->gain, limits))
            continue;
        action_gains(&devices->cover, pruner->weights, pruner->charges, gains);
        holds = in_time(limits, fault) && add_lane(&chains, i, gains, pruner->gain);
    }
    holds = holds && check_chains(&chains);
    free(gains);
    free(chains.emptied);
    free(chains.gains);
    return holds;
}
