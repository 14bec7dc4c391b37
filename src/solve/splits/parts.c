/* A board that falls apart: each part is a subproblem of its own. Either each must meet its share
 * of the goal's marks, or the pegs that they leave are added up. */
#include "base/jumps.h"
#include "kernel/memory.h"
#include "solve/methods.h"
#include "solve/scheduler.h"

#include <stdlib.h>

/* Each holds copies of the board's marks. A further part waits until one of them is done. */
enum { MOST_OPEN = 64 };

struct part {
    uint32_t hole; /* its lowest */
    int64_t pegs;  /* at the start */

    /* As in a subproblem, but kept when that is gone. */
    int64_t lower, upper;
    struct proof *refutation;
    struct play play;
};

/* Those that have a peg in the start or in the goal. */
struct parts {
    uint32_t *part_of;
    size_t count, begun;
    struct part *list;
    bool counts_pegs, was_starved;
    int64_t lower, upper; /* added up, where it does */

    size_t open_count;
    struct open_part {
        struct part *part;
        struct schedule *schedule;
    } open[MOST_OPEN];
};

static void find_parts(struct parts *parts, const struct task *task)
{
    const uint32_t holes = task->problem->board.hole_count;
    uint32_t *pegs = allocate(holes, sizeof *pegs);
    bool *matters = allocate(holes, sizeof *matters);
    parts->part_of = allocate(holes, sizeof *parts->part_of);
    board_parts(&task->problem->board, parts->part_of);
    for (uint32_t hole = 0; hole < holes; hole++) {
        pegs[parts->part_of[hole]] += task->start[hole] == MARK_PEG;
        matters[parts->part_of[hole]] |=
            task->start[hole] == MARK_PEG || task->goal[hole] == MARK_PEG;
    }
    for (uint32_t hole = 0; hole < holes; hole++) {
        if (!matters[hole])
            continue;
        parts->list = grow(parts->list, parts->count, sizeof *parts->list);
        parts->list[parts->count++] =
            (struct part){hole, pegs[hole], 1, pegs[hole], .play = {.width = 1}};
        parts->lower++;
        parts->upper += pegs[hole];
    }
    free(matters);
    free(pegs);
}

static void clear(void *state)
{
    struct parts *parts = state;
    for (size_t i = 0; i < parts->open_count; i++)
        schedule_free(parts->open[i].schedule);
    for (size_t i = 0; i < parts->count; i++) {
        proof_free(parts->list[i].refutation);
        play_clear(&parts->list[i].play);
    }
    free(parts->list);
    free(parts->part_of);
}

static void begin_part(struct parts *parts, const struct turn *turn)
{
    struct part *part = &parts->list[parts->begun++];
    struct request request =
        turn_request(turn, parts->counts_pegs ? MEASURE_PEGS_LEFT : MEASURE_NONE, ROLE_BOTH);
    if (request.question.argument == BY_PLAY) {
        request.question.argument = BY_ANY;
        request.roles = ROLE_FIND;
    }
    struct task task;
    task_copy(&task, &turn->subproblem->task);
    task_keep_part(&task, parts->part_of, part->hole, parts->counts_pegs ? part->pegs : task.most);
    parts->open[parts->open_count++] = (struct open_part){part, schedule_new(&task, &request)};
    if (!parts->counts_pegs)
        part->upper = UNBOUNDED;
    task_clear(&task);
}

/* A part with no solution keeps more pegs than the whole task allows. */
static void take_news(struct parts *parts, struct open_part open, int64_t most)
{
    struct subproblem *found = &open.schedule->subproblem;
    struct part *part = open.part;
    if (found->lower > part->lower) {
        const int64_t lower = found->lower == UNBOUNDED ? most + 1 : found->lower;
        parts->lower += lower - part->lower;
        part->lower = lower;
        proof_free(part->refutation);
        part->refutation = proof_share(found->refutation);
    }
    if (found->upper < part->upper) {
        parts->upper -= parts->counts_pegs ? part->upper - found->upper : 0;
        part->upper = found->upper;
        play_clear(&part->play);
        subproblem_play(found, &part->play);
    }
}

/* Each part gets a turn before any gets another. */
static void work_on_part(struct parts *parts, struct turn *turn)
{
    if (parts->begun < parts->count && parts->open_count < MOST_OPEN)
        begin_part(parts, turn);
    struct open_part *next = parts->open;
    for (struct open_part *open = parts->open; open < parts->open + parts->open_count; open++)
        next = open->schedule->ticks < next->schedule->ticks ? open : next;
    const enum progress progress = turn_delegate(turn, next->schedule);
    take_news(parts, *next, turn->subproblem->task.most);
    parts->was_starved |= progress == STARVED;
    if (progress != GOING) {
        schedule_free(next->schedule);
        *next = parts->open[--parts->open_count];
    }
}

static struct proof *joint_refutation(const struct parts *parts, const struct problem *problem)
{
    struct proof *proof = proof_new(RULE_PARTS);
    for (const struct part *part = parts->list; part < parts->list + parts->count; part++)
        if (part->refutation)
            proof_add_case(proof, problem,
                           (struct proof_case){&(int64_t){part->hole},
                                               {part->lower, UNBOUNDED},
                                               proof_share(part->refutation)});
    return proof;
}

static void offer_joint_play(const struct parts *parts, struct subproblem *subproblem)
{
    struct play play;
    play_init(&play, 1);
    for (size_t i = 0; i < parts->count; i++)
        play_extend(&play, &parts->list[i].play);
    offer_play(subproblem, &play);
    play_clear(&play);
}

static void publish(const struct parts *parts, struct subproblem *subproblem, bool is_over)
{
    const struct task *task = &subproblem->task;
    const bool bounds = subproblem->request.question.measure == MEASURE_PEGS_LEFT;
    bool has_play = parts->counts_pegs ? parts->upper <= task->most : is_over;
    for (size_t i = 0; !parts->counts_pegs && has_play && i < parts->count; i++)
        has_play = parts->list[i].upper != UNBOUNDED;
    bool is_refuted = parts->counts_pegs && parts->lower > task->most;
    for (size_t i = 0; !parts->counts_pegs && i < parts->begun; i++)
        is_refuted |= parts->list[i].refutation != NULL;
    if (bounds ? parts->lower > subproblem->lower : is_refuted)
        offer_bound(subproblem, bounds ? parts->lower : UNBOUNDED,
                    joint_refutation(parts, task->problem));
    if (bounds ? parts->upper < subproblem->upper : has_play)
        offer_joint_play(parts, subproblem);
}

static enum progress step(struct turn *turn)
{
    struct parts *parts = turn->state;
    struct subproblem *subproblem = turn->subproblem;
    const struct task *task = &subproblem->task;
    const struct board *board = &task->problem->board;
    const bool bounds = subproblem->request.question.measure == MEASURE_PEGS_LEFT;
    if (turn->is_first) {
        find_parts(parts, task);
        parts->counts_pegs = bounds || task->most < parts->upper;
        if ((parts->count <= 1 && !bounds) ||
            (parts->counts_pegs && board_count(board, task->goal, MARK_PEG) > 0))
            return FINISHED;
        publish(parts, subproblem, false);
        turn->takes_over = parts->count > 1 ? ROLE_BOTH : 0;
        return parts->count > 1 ? GOING : FINISHED;
    }
    const int64_t lower = parts->lower;
    bool is_over;
    do {
        work_on_part(parts, turn);
        is_over = parts->open_count == 0 && parts->begun == parts->count;
    } while (!is_over && turn_goes_on(turn) && (parts->counts_pegs || parts->lower == lower));
    publish(parts, subproblem, is_over);
    return !is_over ? GOING : parts->was_starved ? STARVED : FINISHED;
}

const struct method parts_method = {step, sizeof(struct parts), clear, .is_parallel = true};
