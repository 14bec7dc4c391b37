/* The methods behind the rule `diagram`. Each finds a whole set of positions, which is tiny
 * wherever the board is thin, and so settles its question one way or the other. */
#include "board/methods.h"

#include "base/tuning.h"
#include "board/diagram/order.h"
#include "board/diagram/witness.h"
#include "board/engine/plays.h"
#include "kernel/memory.h"
#include "proof/leaves.h"

#include <math.h>
#include <stdlib.h>

/* A goal set has about as many nodes as there are holes, times extra pegs. */
enum { MOST_GOAL_NODES = 1 << 22 };

struct sets {
    struct forest forest;
    size_t count; /* by the number of jumps, where they are counted */
    uint32_t *list;
};

static void clear(void *state)
{
    struct sets *sets = state;
    forest_clear(&sets->forest);
    free(sets->list);
}

static struct forest *resume(struct turn *turn, unsigned events)
{
    struct forest *forest = &((struct sets *)turn->state)->forest;
    const struct task *task = &turn->subproblem->task;
    const struct board *board = &task->problem->board;
    if (turn->is_first) {
        uint32_t *order = allocate(board->hole_count, sizeof *order);
        const double cut = order_holes(board, order);
        forest_init(forest, board, order, task->unjumps ? MAKES_JUMPS | UNDOES_JUMPS : events,
                    turn->subproblem->request.allowance);
        free(order);
        /* The wider the cut, the less likely is a small diagram. */
        turn->urgency =
            pow(fmin(1, (task->unjumps ? THIN_CUT_WITH_UNJUMPS : THIN_CUT) / fmax(cut, 1)),
                CUT_EXPONENT);
        turn->rest = !task->unjumps && cut >= THIN_CUT ? WIDE_REST : 0;
    }
    forest_resume(forest, turn->effort, turn->rest ? 0 : turn->ticks);
    return forest;
}

static enum progress stopped(struct turn *turn, const struct forest *forest)
{
    turn_report(turn, "a diagram of %zu nodes is not closed yet", forest->node_count);
    return forest->is_full ? STARVED : GOING;
}

static uint32_t start_set(struct forest *forest, const struct task *task)
{
    return forest_of_marks(forest, task->start, (struct range){0, 0});
}

static bool is_in_range(const struct task *task, struct range pegs)
{
    return pegs.low <= task->most && pegs.high >= task->least;
}

/* Offers the play to the last set's sparsest goal position. Each set is retraced for `steps`. */
static void offer_way_back(struct subproblem *subproblem, const struct forest *forest,
                           const struct diagram *diagram, const uint32_t *sets, size_t count,
                           size_t steps)
{
    const struct task *task = &subproblem->task;
    char *position = allocate(diagram->height, 1);
    diagram_sparsest(diagram, diagram->sets[diagram->set_count - 1], task->goal, position);
    struct play back, play;
    play_init(&back, 1);
    while (count-- > 0)
        forest_retrace(forest, sets[count], position, steps, &back);
    play_reverse(&play, &back);
    offer_play(subproblem, &play);
    play_clear(&play);
    play_clear(&back);
    free(position);
}

/* All that can be reached from the start. Cases of a split would only find it again, so it is
 * listed among the finders. */
static enum progress reach(struct turn *turn)
{
    struct subproblem *subproblem = turn->subproblem;
    const struct task *task = &subproblem->task;
    struct forest *forest = resume(turn, MAKES_JUMPS);
    const uint32_t set = forest_closure(forest, start_set(forest, task));
    if (forest->is_stopped)
        return stopped(turn, forest);
    struct diagram diagram;
    forest_export(forest, &set, 1, false, &diagram);
    const struct range pegs = diagram_pegs(&diagram, diagram.sets[0], task->goal);
    const bool counts_pegs = subproblem->request.question.measure == MEASURE_PEGS_LEFT;
    if (subproblem->request.roles & ROLE_REFUTE && (counts_pegs || !is_in_range(task, pegs)))
        offer_bound(subproblem, counts_pegs ? pegs.low : UNBOUNDED,
                    proof_diagram(forest->board, &diagram));
    /* With unjumps, a way back need not lead to the start. */
    if (!subproblem->is_settled && !task->unjumps && (counts_pegs || is_in_range(task, pegs)))
        offer_way_back(subproblem, forest, &diagram, &set, 1, SIZE_MAX);
    diagram_clear(&diagram);
    turn->report[0] = '\0';
    return FINISHED;
}

/* All from which the goal can be reached. Its complement is closed. */
static enum progress reach_back(struct turn *turn)
{
    struct subproblem *subproblem = turn->subproblem;
    const struct task *task = &subproblem->task;
    const struct range extra = task_extra_pegs(task);
    if (extra.high * task->problem->board.hole_count > MOST_GOAL_NODES)
        return FINISHED;
    struct forest *forest = resume(turn, UNDOES_JUMPS);
    const uint32_t set = forest_closure(forest, forest_of_marks(forest, task->goal, extra));
    if (forest->is_stopped)
        return stopped(turn, forest);
    struct diagram diagram;
    forest_export(forest, &set, 1, true, &diagram);
    const struct range start = diagram_pegs(&diagram, diagram.sets[0], task->start);
    if (start.low > start.high) {
        char *position = duplicate(task->start, diagram.height, 1);
        struct play play;
        play_init(&play, 1);
        forest_retrace(forest, set, position, SIZE_MAX, &play);
        offer_play(subproblem, &play);
        play_clear(&play);
        free(position);
    } else if (!is_in_range(task, diagram_pegs(&diagram, diagram.sets[0], task->goal))) {
        offer_refutation(subproblem, proof_diagram(forest->board, &diagram));
    }
    diagram_clear(&diagram);
    turn->report[0] = '\0';
    return FINISHED;
}

/* Offers what the sets so far show, and says whether the last holds a goal position. */
static bool review(struct subproblem *subproblem, const struct sets *sets)
{
    const struct task *task = &subproblem->task;
    struct diagram diagram;
    forest_export(&sets->forest, sets->list, sets->count, false, &diagram);
    const bool arrives =
        is_in_range(task, diagram_pegs(&diagram, diagram.sets[sets->count - 1], task->goal));
    if (arrives)
        offer_way_back(subproblem, &sets->forest, &diagram, sets->list, sets->count - 1, 1);
    else if ((int64_t)sets->count > subproblem->lower)
        offer_bound(subproblem, (int64_t)sets->count, proof_diagram(sets->forest.board, &diagram));
    diagram_clear(&diagram);
    return arrives;
}

/* What can be reached in one jump, in two, and so on. */
static enum progress reach_by_jumps(struct turn *turn)
{
    struct sets *sets = turn->state;
    struct forest *forest = resume(turn, MAKES_JUMPS);
    const uint32_t last = sets->count ? sets->list[sets->count - 1] : EMPTY_SET;
    const uint32_t set =
        sets->count ? forest_step(forest, last) : start_set(forest, &turn->subproblem->task);
    if (forest->is_stopped)
        return stopped(turn, forest);
    sets->list = grow(sets->list, sets->count, sizeof *sets->list);
    sets->list[sets->count++] = set;
    effort_charge(turn->effort, forest->node_count);
    const bool is_due = (int64_t)sets->count >= turn->subproblem->lower;
    return set == last || (is_due && review(turn->subproblem, sets)) ? FINISHED : GOING;
}

const struct method reach_method = {reach, sizeof(struct sets), .clear = clear};
const struct method reach_back_method = {reach_back, sizeof(struct sets), .clear = clear};
const struct method reach_by_jumps_method = {reach_by_jumps, sizeof(struct sets), .clear = clear};
