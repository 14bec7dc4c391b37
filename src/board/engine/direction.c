#include "board/engine/direction.h"

#include "base/effort.h"
#include "board/engine/hole_values.h"
#include "board/engine/jumps.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum {
    MAX_SEED_WORDS = 1 << 16,
    MOST_EXTRA = 16, /* pegs on free holes, which bounds the depth of seed_goals */
};

static bool add_seed(struct course *course, const uint64_t *position)
{
    const size_t words = course->engine->words;
    course->seeds = grow(course->seeds, course->seed_count, words * sizeof *course->seeds);
    position_copy(course->seeds + course->seed_count++ * words, position, words);
    return course->seed_count * words <= MAX_SEED_WORDS;
}

/* Seeds every way to take `extra` more of the `left` free holes, from `hole` on, out of `empty`. */
static bool seed_goals(struct course *course, uint64_t *empty, uint32_t hole, int64_t left,
                       struct range extra)
{
    if (extra.low <= 0 && !add_seed(course, empty))
        return false;
    for (; extra.high > 0 && left > 0 && left >= extra.low; hole++) {
        if (course->origin->goal[hole] != MARK_FREE)
            continue;
        position_flip(empty, hole, course->engine->words);
        if (!seed_goals(course, empty, hole + 1, --left,
                        (struct range){extra.low - 1, extra.high - 1}))
            return false;
        position_flip(empty, hole, course->engine->words);
    }
    return true;
}

bool only_asks_for_pegs(const struct task *task)
{
    const struct board *board = &task->problem->board;
    return !task->stuck && board_count(board, task->goal, MARK_EMPTY) == 0 &&
           task_extra_pegs(task).low == 0 &&
           task->most >= board_count(board, task->start, MARK_PEG);
}

static bool turn_round(struct course *course)
{
    const struct task *origin = course->origin;
    const struct board *board = course->engine->board;
    const bool demand = course->kind == COURSE_DEMAND;
    if (origin->stuck)
        return false;
    const int was_full = demand ? MARK_FREE : MARK_EMPTY;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        course->task.goal[hole] = (char)(origin->start[hole] == MARK_EMPTY ? MARK_PEG : was_full);
    course->task.least = board_count(board, origin->start, MARK_EMPTY);
    course->task.most = demand ? board->hole_count : course->task.least;

    uint64_t empty[MAX_WORDS] = {0};
    position_from_marks(empty, board->hole_count, origin->goal, MARK_PEG);
    engine_complement(course->engine, empty, empty, course->engine->words);
    if (demand)
        return only_asks_for_pegs(origin) && add_seed(course, empty);
    const struct range extra = task_extra_pegs(origin);
    return extra.high <= MOST_EXTRA &&
           seed_goals(course, empty, 0, board_count(board, origin->goal, MARK_FREE), extra);
}

bool course_init(struct course *course, enum course_kind kind, const struct engine *engine,
                 const struct task *task)
{
    const struct board *board = engine->board;
    *course = (struct course){.kind = kind,
                              .engine = engine,
                              .origin = task,
                              .goal_pegs = allocate(engine->words, sizeof(uint64_t)),
                              .goal_empty = allocate(engine->words, sizeof(uint64_t))};
    task_copy(&course->task, task);
    pruner_init(&course->pruner, board);
    course->length = (int64_t)board_count(board, task->start, MARK_PEG) -
                     board_count(board, task->goal, MARK_PEG) - task_extra_pegs(task).low;
    if (task->measure == MEASURE_JUMPS && task->budget < course->length)
        course->length = task->budget;

    uint64_t start[MAX_WORDS] = {0};
    position_from_marks(start, board->hole_count, task->start, MARK_PEG);
    const bool exists = kind == COURSE_FORWARD ? add_seed(course, start) : turn_round(course);
    position_from_marks(course->goal_pegs, board->hole_count, course->task.goal, MARK_PEG);
    position_from_marks(course->goal_empty, board->hole_count, course->task.goal, MARK_EMPTY);
    course->fewest_pegs = position_pegs(course->goal_pegs, engine->words) +
                          (uint32_t)task_extra_pegs(&course->task).low;
    return exists;
}

void course_clear(struct course *course)
{
    task_clear(&course->task);
    pruner_clear(&course->pruner);
    free(course->seeds);
    free(course->onward);
    free(course->regions);
    free(course->goal_pegs);
    free(course->goal_empty);
}

static uint64_t class_total(const uint64_t *class_of, const uint64_t *position, size_t words)
{
    uint64_t total = 0;
    for (size_t i = 0; i < words; i++)
        for (uint64_t rest = position[i]; rest; rest &= rest - 1)
            total ^= class_of[i * WORD_BITS + lowest_bit(rest)];
    return total;
}

void course_keep_class(struct course *course, const uint64_t *class_of)
{
    const size_t words = course->engine->words, count = course->seed_count;
    const uint64_t wanted = class_total(class_of, course->goal_pegs, words);
    course->seed_count = 0;
    for (const uint64_t *seed = course->seeds; seed < course->seeds + count * words; seed += words)
        if (class_total(class_of, seed, words) == wanted)
            position_copy(course->seeds + course->seed_count++ * words, seed, words);
}

void course_prune(const struct course *course, struct pagoda_blocks *pruner,
                  const int64_t *weighting)
{
    pruner_add(pruner, weighting, lightest_goal(&course->task, weighting));
    if (!course->cover)
        return;
    const bool backward = course->kind != COURSE_FORWARD;
    const struct limits limits = effort_limits(&endless_effort);
    int32_t *tables = allocate(course->cover->entry_count, sizeof *tables);
    database_tables(course->cover, course->origin, backward,
                    weighting + course->engine->board->hole_count + DATABASE_CHARGES, tables,
                    &limits, &(struct fault){0});
    pruner_add_tables(pruner, course->cover, tables, backward);
    free(tables);
}

void course_append(const struct course *course, struct play *play, const uint32_t *jumps,
                   size_t count)
{
    const struct board *board = course->engine->board;
    const size_t words = course->engine->words;
    uint64_t position[MAX_WORDS] = {0};
    position_from_marks(position, board->hole_count, course->origin->start, MARK_PEG);
    for (size_t i = 0; i < count; i++) {
        const struct jump jump =
            board->jumps[jumps[course->kind == COURSE_FORWARD ? count - 1 - i : i]];
        if (course->kind == COURSE_DEMAND) {
            if (position_has(position, jump.to, words))
                continue; /* the demand is met already */
            position_jump(position, jump, words);
        }
        play_append_jump(play, jump);
    }
}
