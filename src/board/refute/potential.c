/* The programme is posed as its dual, which has fewer rows: one for each orbit of holes or
 * threshold terms. It plays the state equation t times over, for the greatest t at which no row is
 * missed by more than the size of its orbit. If t has no bound, there is no potential. */
#include "board/refute/potential.h"

#include "board/engine/jumps.h"
#include "board/engine/symmetry.h"
#include "kernel/memory.h"
#include "lp/program.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SYMMETRIES = 48, MOST_EXACT_ROWS = 512 };

/* Items are the holes and then the threshold terms. */
struct builder {
    const struct task *task;
    const struct board *board;
    const struct set *thresholds;
    size_t item_count;
    struct group group;
    struct program *program;
    size_t *row_of;     /* for each item */
    size_t *orbit_size; /* for the first item of an orbit; 0 for the others */

    struct entry *column; /* the one being built */
    size_t entry_count;
};

static size_t item_image(const struct builder *builder, size_t item, const uint32_t *image)
{
    const size_t holes = builder->board->hole_count;
    return item < holes ? image[item]
                        : holes + thresholds_image(builder->thresholds, item - holes, image);
}

static void add_orbit_rows(struct builder *builder)
{
    for (size_t item = 0; item < builder->item_count; item++)
        builder->row_of[item] = SIZE_MAX;
    for (size_t item = 0; item < builder->item_count; item++) {
        if (builder->row_of[item] != SIZE_MAX)
            continue;
        for (size_t g = 0; g < builder->group.order; g++) {
            const size_t image = item_image(builder, item, group_element(&builder->group, g));
            builder->orbit_size[item] += builder->row_of[image] == SIZE_MAX;
            builder->row_of[image] = program_rows(builder->program);
        }
        const double size = (double)builder->orbit_size[item];
        program_add_row(
            builder->program,
            (struct interval){-size, item < builder->board->hole_count ? size : INFINITY});
    }
}

static void put(struct builder *builder, size_t row, int64_t value)
{
    if (value != 0)
        builder->column[builder->entry_count++] = (struct entry){row, (double)value};
}

static void end_column(struct builder *builder, double cost)
{
    program_add_column(builder->program, NOT_NEGATIVE, cost, builder->column, builder->entry_count);
    builder->entry_count = 0;
}

static bool is_first_of_orbit(const struct group *group, struct jump jump)
{
    for (size_t g = 1; g < group->order; g++) {
        const struct jump other = jump_image(jump, group_element(group, g));
        if (memcmp(&other, &jump, sizeof jump) < 0)
            return false;
    }
    return true;
}

static void add_jump_column(struct builder *builder, struct jump jump)
{
    const size_t holes = builder->board->hole_count;
    put(builder, builder->row_of[jump.from], -1);
    put(builder, builder->row_of[jump.over], -1);
    put(builder, builder->row_of[jump.to], 1);
    for (size_t item = holes; item < builder->item_count; item++) {
        const struct threshold threshold = thresholds_at(builder->thresholds, item - holes);
        put(builder, builder->row_of[item], threshold_rise(&threshold, jump));
    }
    end_column(builder, 0);
}

/* How much more of an item the start has than the goal, leaving free holes empty. */
static int64_t surplus(const struct builder *builder, size_t item)
{
    const struct task *task = builder->task;
    if (item < builder->board->hole_count)
        return (task->start[item] == MARK_PEG) - (task->goal[item] == MARK_PEG);
    const struct threshold threshold =
        thresholds_at(builder->thresholds, item - builder->board->hole_count);
    return threshold_least(&threshold, task->start) - threshold_least(&threshold, task->goal);
}

/* Each orbit of free holes has a column for the pegs that end there. Their bounds grow with t, so
 * they are rows, whose entries for t are left in the builder. */
static void add_free_columns(struct builder *builder)
{
    struct range extra = task_extra_pegs(builder->task);
    if (extra.high == 0)
        return;
    if (builder->thresholds)
        extra = (struct range){0, builder->board->hole_count};
    const size_t fewest = program_add_row(builder->program, NOT_NEGATIVE);
    const size_t most = program_add_row(builder->program, NOT_POSITIVE);
    put(builder, fewest, -extra.low);
    put(builder, most, -extra.high);
    for (uint32_t hole = 0; hole < builder->board->hole_count; hole++) {
        const int64_t size = (int64_t)builder->orbit_size[hole];
        if (size == 0 || builder->task->goal[hole] != MARK_FREE)
            continue;
        struct entry entries[4] = {{builder->row_of[hole], -1}, {fewest, 1}, {most, 1}};
        size_t count = 3;
        if (size < extra.high) {
            entries[count] = (struct entry){program_add_row(builder->program, NOT_POSITIVE), 1};
            put(builder, entries[count++].row, -size);
        }
        program_add_column(builder->program, NOT_NEGATIVE, 0, entries, count);
    }
}

static void build(struct builder *builder)
{
    add_orbit_rows(builder);
    for (size_t j = 0; j < builder->board->jump_count; j++)
        if (is_first_of_orbit(&builder->group, builder->board->jumps[j]))
            add_jump_column(builder, builder->board->jumps[j]);
    add_free_columns(builder);
    for (size_t item = 0; item < builder->item_count; item++)
        if (builder->orbit_size[item])
            put(builder, builder->row_of[item],
                (int64_t)builder->orbit_size[item] * surplus(builder, item));
    end_column(builder, -1);
}

static bool optimise(const struct builder *builder, bool exact, const struct effort *effort)
{
    enum program_outcome outcome = program_solve(builder->program, PROGRAM_PRIMAL, effort);
    if (exact && outcome != PROGRAM_STOPPED && program_rows(builder->program) <= MOST_EXACT_ROWS)
        outcome = program_solve(builder->program, PROGRAM_EXACT, effort);
    return outcome == PROGRAM_OPTIMAL;
}

bool potential_guess(const struct task *task, const struct set *thresholds, bool exact,
                     double *guess, const struct effort *effort)
{
    if (effort_spent(effort))
        return false;
    const struct board *board = &task->problem->board;
    const size_t items = board->hole_count + (thresholds ? thresholds->count : 0);
    struct builder builder = {.task = task,
                              .board = board,
                              .thresholds = thresholds,
                              .item_count = items,
                              .program = program_new(),
                              .row_of = allocate(items, sizeof *builder.row_of),
                              .orbit_size = allocate(items, sizeof *builder.orbit_size),
                              .column = allocate(2 * items + 3, sizeof *builder.column)};
    group_find(&builder.group, board, task->start, task->goal, MOST_SYMMETRIES);
    build(&builder);
    const bool found = optimise(&builder, exact, effort);
    for (size_t item = 0; found && item < items; item++)
        guess[item] = program_duals(builder.program)[builder.row_of[item]];
    group_clear(&builder.group);
    program_free(builder.program);
    free(builder.row_of);
    free(builder.orbit_size);
    free(builder.column);
    return found;
}
