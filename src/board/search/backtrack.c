/* A brief depth-first search for a play, straight on the board's list of jumps. It has nothing to
 * set up, so it solves a small problem sooner than a beam can begin. */
#include "board/methods.h"

#include "base/tuning.h"
#include "board/engine/jumps.h"
#include "board/engine/position.h"

enum { MEMO_BITS = 9, TESTS_PER_TICK = 16 };

struct backtrack {
    const struct task *task;
    uint64_t goal_pegs, goal_empty;
    int64_t tests_left; /* of jumps */

    uint64_t lost[1 << MEMO_BITS]; /* some positions that have been searched in vain */
    size_t length;
    struct jump jumps[WORD_BITS]; /* of the play, once it is found, from the last to the first */
};

/* Whether the goal can be met from a position of so many pegs. */
static bool wins(struct backtrack *search, uint64_t position, int64_t pegs)
{
    const struct task *task = search->task;
    const struct board *board = &task->problem->board;
    const bool fits = task->least <= pegs && pegs <= task->most &&
                      position_fits(&position, &search->goal_pegs, &search->goal_empty, 1);
    uint64_t *memo = &search->lost[position_hash(&position, 1) >> (WORD_BITS - MEMO_BITS)];
    if (fits || pegs <= task->least || *memo == position)
        return fits;
    for (uint64_t rest = position; rest && search->tests_left > 0; rest &= rest - 1) {
        const size_t *first = board->first_jump + lowest_bit(rest);
        search->tests_left -= 1 + (int64_t)(first[1] - first[0]);
        for (const struct jump *jump = board->jumps + first[0]; jump < board->jumps + first[1];
             jump++) {
            if (!(position >> jump->over & ~position >> jump->to & 1))
                continue;
            uint64_t next = position;
            position_jump(&next, *jump, 1);
            if (wins(search, next, pegs - 1)) {
                search->jumps[search->length++] = *jump;
                return true;
            }
        }
    }
    *memo = position;
    return false;
}

static void try_start(struct backtrack *search, uint64_t start, uint32_t vacancy,
                      struct subproblem *subproblem)
{
    if (!wins(search, start, position_pegs(&start, 1)))
        return;
    struct play play;
    play_init(&play, 1);
    play.vacancy = vacancy;
    while (search->length > 0)
        play_append_jump(&play, search->jumps[--search->length]);
    offer_play(subproblem, &play);
    play_clear(&play);
}

static enum progress step(struct turn *turn)
{
    struct subproblem *subproblem = turn->subproblem;
    const struct task *task = &subproblem->task;
    const uint32_t holes = task->problem->board.hole_count;
    if (holes > WORD_BITS || task->stuck)
        return FINISHED;
    struct backtrack search = {task, .tests_left = TESTS_PER_TICK * BACKTRACK_TICKS};
    uint64_t start = 0;
    position_from_marks(&start, holes, task->start, MARK_PEG);
    position_from_marks(&search.goal_pegs, holes, task->goal, MARK_PEG);
    position_from_marks(&search.goal_empty, holes, task->goal, MARK_EMPTY);
    if (!task->any_vacancy)
        try_start(&search, start, 0, subproblem);
    for (uint64_t rest = start; task->any_vacancy && rest && !subproblem->is_settled;
         rest &= rest - 1)
        try_start(&search, start ^ (rest & -rest), lowest_bit(rest), subproblem);
    effort_charge(turn->effort, (uint64_t)(BACKTRACK_TICKS - search.tests_left / TESTS_PER_TICK));
    return FINISHED;
}

const struct method backtrack_method = {.step = step};
