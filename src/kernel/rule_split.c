/* Sound because every play of the task, or a part of it, is a play of one of the cases. Each case
 * narrows a copy of the task, so nothing that it assumes is known anywhere else.
 *
 * These functions recur, so they keep jumps off the stack. */
#include "kernel/memory.h"
#include "kernel/rules.h"

#include <stdlib.h>

/* `rest` loses each hole that has had its case. */
static bool refute_finishes(struct checker *checker, struct task *rest)
{
    struct reader *in = checker->in;
    while (reader_take(in, "case")) {
        uint32_t hole;
        if (!read_hole(in, &rest->problem->board, &hole))
            return false;
        if (rest->goal[hole] != MARK_FREE)
            return refuse(in, FAULT_WRONG, "the goal does not leave %s free",
                          board_hole_name(&rest->problem->board, hole));
        struct task narrowed;
        task_copy(&narrowed, rest);
        task_finish(&narrowed, hole, MARK_PEG);
        if (!refute_case(checker, &narrowed))
            return false;
        task_finish(rest, hole, MARK_EMPTY);
    }
    return read_keyword(in, "otherwise") && refute_case(checker, rest);
}

static bool split_finish(struct checker *checker, const struct task *task)
{
    struct task rest;
    task_copy(&rest, task);
    const bool refuted = read_line_end(checker->in) && refute_finishes(checker, &rest);
    task_clear(&rest);
    return refuted;
}

static bool split_jump(struct checker *checker, const struct task *task, int64_t *jump)
{
    struct reader *in = checker->in;
    int64_t most;
    if (!read_jump(in, task->problem, jump) ||
        !read_integer(in, "a number of times", 0, MAX_COUNT, &most) || !read_line_end(in))
        return false;
    struct reader first = *in;
    bool many = reader_take(&first, "case") && reader_take(&first, "at-least");
    for (int cases = 0; cases < 2; cases++, many = !many) {
        if (!read_keyword(in, "case") || !read_keyword(in, many ? "at-least" : "at-most"))
            return false;
        struct task narrowed;
        task_copy(&narrowed, task);
        task_assume(&narrowed, jump, (struct range){many ? most + 1 : 0, many ? UNBOUNDED : most});
        if (!refute_case(checker, &narrowed))
            return false;
    }
    return true;
}

struct peeling {
    bool first;
    struct set jumps; /* that need a case */
    struct set done;
};

static bool refute_peeled(struct checker *checker, const struct task *task, struct peeling *peeling,
                          int64_t *jump)
{
    struct reader *in = checker->in;
    if (!reader_take(in, "case")) {
        size_t missing = 0;
        while (set_has(&peeling->done, set_key(&peeling->jumps, missing)))
            missing++;
        return refuse(in, FAULT_WRONG, "the case of the jump %s is missing",
                      jump_label(task->problem, set_key(&peeling->jumps, missing)).text);
    }
    if (!read_jump(in, task->problem, jump))
        return false;
    if (!set_has(&peeling->jumps, jump) || set_has(&peeling->done, jump))
        return refuse(in, FAULT_WRONG, "the jump %s is not one of the cases that are left",
                      jump_label(task->problem, jump).text);
    set_add(&peeling->done, jump);
    struct task narrowed;
    task_copy(&narrowed, task);
    (peeling->first ? task_peel_first : task_peel_last)(&narrowed, jump);
    return refute_case(checker, &narrowed);
}

static bool split_end(struct checker *checker, const struct task *task, bool first, int64_t *jump)
{
    if (task_starts_at_goal(task))
        return fail(checker->fault, FAULT_WRONG, "the start is a goal, with no jump at all");
    if (task->targets.count * task->problem->army.steps.count > MAX_LAST_JUMPS)
        return fail(checker->fault, FAULT_MALFORMED, "a split has a limit of %d jumps onto targets",
                    MAX_LAST_JUMPS);
    struct peeling peeling = {.first = first};
    (first ? task_first_jumps : task_last_jumps)(task, &peeling.jumps);
    set_init(&peeling.done, peeling.jumps.width);
    bool refuted = read_line_end(checker->in);
    while (refuted && peeling.done.count < peeling.jumps.count)
        refuted = refute_peeled(checker, task, &peeling, jump);
    set_clear(&peeling.jumps);
    set_clear(&peeling.done);
    return refuted;
}

static bool read_case_bound(struct reader *in, const struct task *task, int64_t *bound)
{
    *bound = UNBOUNDED;
    if (task->claimed == MEASURE_NONE ||
        (task->claimed != MEASURE_PEGS_LEFT && reader_take(in, "impossible")))
        return true;
    return read_integer(in, "a bound", 0, MAX_COUNT, bound) &&
           (*bound >= task->bound ||
            refuse(in, FAULT_WRONG, "the case has a lower bound than the claim"));
}

static bool split_vacancy(struct checker *checker, const struct task *task)
{
    struct reader *in = checker->in;
    const struct board *board = &task->problem->board;
    if (!task->any_vacancy)
        return fail(checker->fault, FAULT_WRONG, "the start has no vacancy to choose");
    bool *done = allocate(board->hole_count, sizeof *done), refuted = read_line_end(in);
    for (uint32_t left = board_count(board, task->start, MARK_PEG); refuted && left > 0; left--) {
        uint32_t hole;
        int64_t bound;
        refuted = (reader_take(in, "case") ||
                   refuse(in, FAULT_WRONG, "the case of a vacancy is missing")) &&
                  read_vacancy(in, task->problem, &hole) &&
                  (!done[hole] || refuse(in, FAULT_WRONG, "this vacancy has had its case")) &&
                  read_case_bound(in, task, &bound);
        if (!refuted)
            break;
        done[hole] = true;
        struct task narrowed;
        task_init_vacated(&narrowed, task, hole, bound);
        refuted = refute_case(checker, &narrowed);
    }
    free(done);
    return refuted;
}

/* The case in which a jump is undone needs no refutation, because the budget has no room for it. */
static bool split_undo(struct checker *checker, const struct task *task)
{
    if (task->measure != MEASURE_JUMPS || task->budget >= task_jumps_with_undoing(task))
        return fail(checker->fault, FAULT_WRONG, "the budget leaves room to undo a jump");
    if (!read_line_end(checker->in) || !read_keyword(checker->in, "otherwise"))
        return false;
    struct task narrowed;
    task_copy(&narrowed, task);
    task_forbid_undoing(&narrowed);
    return refute_case(checker, &narrowed);
}

bool rule_split(struct checker *checker, const struct task *task)
{
    if (reader_take_new(checker->in, "vacancy"))
        return split_vacancy(checker, task);
    if (reader_take_new(checker->in, "undo"))
        return check_serves(checker, task, "split undo", BOARDS | UNJUMPS) &&
               split_undo(checker, task);
    if (!check_serves(checker, task, "split", BOARDS | ARMIES))
        return false;
    enum { JUMP, LAST, FIRST, FINISH, KINDS };
    static const char *const kinds[KINDS] = {"jump", "last", "first", "finish"};
    const bool army = task->problem->is_army;
    size_t kind;
    if (!read_choice(checker->in, army ? "a split for an army" : "a kind of split", kinds,
                     army ? FIRST : KINDS, &kind))
        return false;
    if (kind == FINISH)
        return split_finish(checker, task);
    int64_t *jump = allocate(3 * problem_width(task->problem), sizeof *jump);
    const bool refuted = kind == JUMP ? split_jump(checker, task, jump)
                                      : split_end(checker, task, kind == FIRST, jump);
    free(jump);
    return refuted;
}
