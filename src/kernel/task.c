#include "kernel/task.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

const char *const measure_names[MEASURE_COUNT] = {"", "jumps", "moves", "pegs-left"};

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t start_pegs(const struct task *task)
{
    return board_count(&task->problem->board, task->start, MARK_PEG) - task->any_vacancy;
}

struct range task_extra_pegs(const struct task *task)
{
    const struct board *board = &task->problem->board;
    const int64_t fixed = board_count(board, task->goal, MARK_PEG);
    return (struct range){larger(0, task->least - fixed),
                          smaller(board_count(board, task->goal, MARK_FREE), task->most - fixed)};
}

static void empty_unusable_holes(struct task *task)
{
    if (task_extra_pegs(task).high == 0)
        for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
            if (task->goal[hole] == MARK_FREE)
                task->goal[hole] = MARK_EMPTY;
}

void task_init(struct task *task, const struct problem *problem, enum measure measure,
               int64_t bound)
{
    *task = (struct task){.problem = problem, .claimed = measure, .bound = bound};
    set_init(&task->assumed, 3 * problem_width(problem));
    if (measure == MEASURE_JUMPS || measure == MEASURE_MOVES) {
        task->measure = measure;
        task->budget = bound - 1;
    }
    if (problem->is_army) {
        set_copy(&task->targets, &problem->army.targets);
        return;
    }
    const uint32_t holes = problem->board.hole_count;
    task->start = duplicate(problem->start, holes, 1);
    task->goal = duplicate(problem->goal, holes, 1);
    task->any_vacancy = problem->any_vacancy;
    task->stuck = problem->stuck && measure != MEASURE_PEGS_LEFT;
    task->unjumps = problem->unjumps;
    task->most = task->unjumps ? holes : start_pegs(task);
    task->least = smaller(1, start_pegs(task)); /* a jump leaves a peg, made or undone */
    if (measure == MEASURE_PEGS_LEFT || problem->most != ANY_NUMBER) {
        task->most = smaller(task->most, measure == MEASURE_PEGS_LEFT ? bound - 1 : problem->most);
        /* If pegs only go, one at a time, a play that leaves fewer than K passes through K. */
        task->least = task->unjumps ? task->least : task->most;
        memset(task->goal, MARK_FREE, holes);
    }
    empty_unusable_holes(task);
}

void task_copy(struct task *copy, const struct task *task)
{
    *copy = *task;
    copy->start = duplicate(task->start, task->problem->board.hole_count, 1);
    copy->goal = duplicate(task->goal, task->problem->board.hole_count, 1);
    copy->ranges = duplicate(task->ranges, task->assumed.count, sizeof *task->ranges);
    set_copy(&copy->targets, &task->targets);
    set_copy(&copy->assumed, &task->assumed);
}

void task_clear(struct task *task)
{
    free(task->start);
    free(task->goal);
    free(task->ranges);
    set_clear(&task->targets);
    set_clear(&task->assumed);
    *task = (struct task){0};
}

bool task_is_void(const struct task *task)
{
    const struct range extra = task->problem->is_army ? (struct range){0} : task_extra_pegs(task);
    return extra.low > extra.high || task->budget < 0;
}

bool task_starts_at_goal(const struct task *task)
{
    for (size_t i = 0; i < task->targets.count; i++)
        if (!army_has_soldier(&task->problem->army, set_key(&task->targets, i)))
            return false;
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        if (task->goal[hole] != MARK_FREE && task->goal[hole] != task->start[hole])
            return false;
    return task->least <= start_pegs(task) && start_pegs(task) <= task->most &&
           (!task->stuck || board_is_stuck(&task->problem->board, task->start));
}

int64_t task_jumps_with_undoing(const struct task *task)
{
    const int64_t fixed = board_count(&task->problem->board, task->goal, MARK_PEG);
    return start_pegs(task) - fixed - task_extra_pegs(task).high + 2;
}

static void add_jump(struct set *jumps, struct jump jump)
{
    int64_t places[3];
    jump_to_places(jump, places);
    set_add(jumps, places);
}

void task_first_jumps(const struct task *task, struct set *jumps)
{
    const struct board *board = &task->problem->board;
    set_init(jumps, 3);
    for (size_t i = 0; i < board->jump_count; i++)
        if (is_legal(board->jumps[i], task->start))
            add_jump(jumps, board->jumps[i]);
}

static void last_jumps_on_board(const struct task *task, struct set *jumps)
{
    const struct board *board = &task->problem->board;
    const bool count_matters = task->most < start_pegs(task);
    for (size_t i = 0; i < board->jump_count; i++) {
        const struct jump jump = board->jumps[i];
        const char from = task->goal[jump.from], over = task->goal[jump.over],
                   to = task->goal[jump.to];
        const bool fits = from != MARK_PEG && over != MARK_PEG && to != MARK_EMPTY;
        if (fits && (count_matters || from != MARK_FREE || over != MARK_FREE || to != MARK_FREE))
            add_jump(jumps, jump);
    }
}

static void last_jumps_in_army(const struct task *task, struct set *jumps)
{
    const struct army *army = &task->problem->army;
    int64_t jump[3 * MAX_DIMENSION];
    for (size_t i = 0; i < task->targets.count; i++)
        for (size_t step = 0; step < army->steps.count; step++)
            if (army_jump_onto(army, set_key(&task->targets, i), step, jump) &&
                !set_has(&task->targets, jump) && !set_has(&task->targets, jump + army->dimension))
                set_add(jumps, jump);
}

void task_last_jumps(const struct task *task, struct set *jumps)
{
    set_init(jumps, 3 * problem_width(task->problem));
    if (task->problem->is_army)
        last_jumps_in_army(task, jumps);
    else
        last_jumps_on_board(task, jumps);
}

/* The rest of a play has one jump fewer, but perhaps as many moves, and other counts. */
static void peel(struct task *task)
{
    task->budget -= task->measure == MEASURE_JUMPS;
    set_clear(&task->assumed);
}

void task_peel_first(struct task *task, const int64_t *jump)
{
    peel(task);
    task->start[jump[0]] = task->start[jump[1]] = MARK_EMPTY;
    task->start[jump[2]] = MARK_PEG;
}

void task_peel_last(struct task *task, const int64_t *jump)
{
    peel(task);
    if (!task->problem->is_army) {
        task->goal[jump[0]] = task->goal[jump[1]] = MARK_PEG;
        task->goal[jump[2]] = MARK_EMPTY;
        task->least++;
        task->most++;
        empty_unusable_holes(task);
        return;
    }
    struct set after = task->targets;
    const size_t landed = set_find(&after, jump + 2 * after.width);
    set_init(&task->targets, after.width);
    for (size_t i = 0; i < after.count; i++)
        if (i != landed)
            set_add(&task->targets, set_key(&after, i));
    set_add(&task->targets, jump);
    set_add(&task->targets, jump + after.width);
    set_clear(&after);
}

void task_finish(struct task *task, uint32_t free_hole, char mark)
{
    task->goal[free_hole] = mark;
    empty_unusable_holes(task);
}

void task_init_vacated(struct task *task, const struct task *first, uint32_t full_hole,
                       int64_t bound)
{
    task_init(task, first->problem, bound == UNBOUNDED ? MEASURE_NONE : first->claimed, bound);
    task->start[full_hole] = MARK_EMPTY;
    task->any_vacancy = false;
}

void task_forbid_undoing(struct task *task)
{
    task->unjumps = false;
}

void task_limit_jumps(struct task *task, int64_t budget)
{
    task->measure = MEASURE_JUMPS;
    task->budget = budget;
}

void task_assume(struct task *task, const int64_t *jump, struct range times)
{
    const size_t known = task->assumed.count, i = set_add(&task->assumed, jump);
    if (i == known) {
        task->ranges = reallocate(task->ranges, known + 1, sizeof times);
        task->ranges[i] = times;
    }
    task->ranges[i].low = larger(task->ranges[i].low, times.low);
    task->ranges[i].high = smaller(task->ranges[i].high, times.high);
}

void task_keep_part(struct task *task, const uint32_t *part_of, uint32_t part, int64_t most)
{
    for (uint32_t hole = 0; hole < task->problem->board.hole_count; hole++)
        if (part_of[hole] != part)
            task->start[hole] = task->goal[hole] = MARK_EMPTY;
    task->least = smaller(1, start_pegs(task));
    task->most = most;
    set_clear(&task->assumed);
    empty_unusable_holes(task);
}
