/* A task is a set of plays, and every rule but `play` shows that a task is empty. A lower bound is
 * a task with a budget; the cases of a split are narrower tasks. */
#ifndef PAGODA_KERNEL_TASK_H
#define PAGODA_KERNEL_TASK_H

#include "kernel/problem.h"

enum measure { MEASURE_NONE, MEASURE_JUMPS, MEASURE_MOVES, MEASURE_PEGS_LEFT };
enum { MEASURE_COUNT = MEASURE_PEGS_LEFT + 1 };

extern const char *const measure_names[MEASURE_COUNT];

#define UNBOUNDED INT64_MAX

struct range {
    int64_t low, high;
};

struct task {
    const struct problem *problem;

    /* On a board, plays run from `start` to a position that fits the marks of `goal` and has from
     * `least` to `most` pegs. */
    char *start, *goal;
    int64_t least, most;
    bool any_vacancy, stuck, unjumps; /* as in a problem */

    struct set targets; /* in an army, they end with a peg on each of these */

    enum measure measure; /* none, or they take at most `budget` jumps or moves */
    int64_t budget;

    enum measure claimed; /* what task_init was given */
    int64_t bound;

    struct set assumed;   /* and they make each of these jumps */
    struct range *ranges; /* this many times */
};

/* The plays that would contradict `measure >= bound`; with MEASURE_NONE, every solution. */
void task_init(struct task *task, const struct problem *problem, enum measure measure,
               int64_t bound);

/* A case of a first task that has any vacancy. It is made afresh, for a bound that may be higher,
 * or UNBOUNDED for every solution. */
void task_init_vacated(struct task *task, const struct task *first, uint32_t full_hole,
                       int64_t bound);

void task_copy(struct task *copy, const struct task *task);
void task_clear(struct task *task);

/* How many of the goal's free holes hold a peg. If low > high, no position is a goal. */
struct range task_extra_pegs(const struct task *task);

/* Whether no position is a goal, or the budget is negative. */
bool task_is_void(const struct task *task);

/* Whether the play of no jumps meets the goal. */
bool task_starts_at_goal(const struct task *task);

/* The fewest jumps of a play that undoes one: it must also take the peg off that this brings. */
int64_t task_jumps_with_undoing(const struct task *task);

/* The jumps that can be first (on a board) or last in a play that stops once it meets the goal.
 * These initialise `jumps`. */
void task_first_jumps(const struct task *task, struct set *jumps);
void task_last_jumps(const struct task *task, struct set *jumps);

/* Each of these narrows a task to one case of a split. */
void task_peel_first(struct task *task, const int64_t *jump);
void task_peel_last(struct task *task, const int64_t *jump);
void task_finish(struct task *task, uint32_t free_hole, char mark);
void task_forbid_undoing(struct task *task);
void task_limit_jumps(struct task *task, int64_t budget);
void task_assume(struct task *task, const int64_t *jump, struct range times);

/* What happens in one of board_parts' parts, in the plays that leave at most `most` pegs there. */
void task_keep_part(struct task *task, const uint32_t *part_of, uint32_t part, int64_t most);

#endif
