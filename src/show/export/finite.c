#include "base/jumps.h"
#include "kernel/memory.h"
#include "show/export/export.h"

#include <stdlib.h>
#include <string.h>

/* The default window reaches this many steps beyond twice the distance to the nearest soldier. */
enum { WINDOW_MARGIN = 2 };

static void copy_board(struct finite *finite, const struct problem *problem)
{
    const struct board *board = &problem->board;
    for (int64_t hole = 0; hole < board->hole_count; hole++)
        set_add(&finite->places, &hole);
    finite->made_count = board->jump_count;
    finite->board.jump_count = board->jump_count << problem->unjumps;
    finite->board.jumps = allocate(finite->board.jump_count, sizeof *finite->board.jumps);
    for (size_t j = 0; j < finite->board.jump_count; j++)
        finite->board.jumps[j] = board->jumps[j % board->jump_count];
    finite->start = duplicate(problem->start, board->hole_count, 1);
    finite->goal = duplicate(problem->goal, board->hole_count, 1);
    finite->most = problem->most;
    finite->stuck = problem->stuck;
}

/* Adds the cells of the ground that are one step before any of cells number `first` onwards. */
static bool widen(struct set *cells, size_t first, const struct army *army, struct fault *fault)
{
    int64_t cell[MAX_DIMENSION];
    for (size_t i = first, end = cells->count; i < end; i++) {
        for (size_t step = 0; step < army->steps.count; step++) {
            for (size_t axis = 0; axis < army->dimension; axis++)
                cell[axis] = set_key(cells, i)[axis] - set_key(&army->steps, step)[axis];
            if (region_has(&army->ground, cell))
                set_add(cells, cell);
        }
        if (cells->count > MAX_EXPORT_CELLS || cells->count * army->steps.count > MAX_JUMPS)
            return fail(fault, FAULT_MALFORMED,
                        "the window has more than %d cells or %d jumps; give a smaller --window",
                        MAX_EXPORT_CELLS, MAX_JUMPS);
    }
    return true;
}

static bool list_window(struct finite *finite, const struct army *army, struct fault *fault)
{
    struct set *cells = &finite->places;
    for (size_t i = 0; i < army->targets.count; i++)
        set_add(cells, set_key(&army->targets, i));
    for (size_t distance = 0, first = 0; first < cells->count; distance++) {
        for (size_t i = first; finite->radius == 0 && i < cells->count; i++)
            if (army_has_soldier(army, set_key(cells, i)))
                finite->radius = 2 * distance + WINDOW_MARGIN;
        if (finite->radius != 0 && distance == finite->radius)
            break;
        const size_t end = cells->count;
        if (!widen(cells, first, army, fault))
            return false;
        first = end;
    }
    return true;
}

static void keep_jump(void *context, const int64_t *places)
{
    struct finite *finite = context;
    struct jump jump;
    if (!number_jump(&finite->places, places, &jump))
        return;
    finite->board.jumps =
        grow(finite->board.jumps, finite->board.jump_count, sizeof *finite->board.jumps);
    finite->board.jumps[finite->board.jump_count++] = jump;
}

/* Extra soldiers never hurt, so all of them start. */
static bool cut_window(struct finite *finite, const struct army *army, struct fault *fault)
{
    if (!list_window(finite, army, fault))
        return false;
    each_jump(finite->problem, &finite->places, keep_jump, finite);
    finite->made_count = finite->board.jump_count;
    const struct set *cells = &finite->places;
    finite->start = allocate(cells->count, 1);
    finite->goal = allocate(cells->count, 1);
    for (size_t i = 0; i < cells->count; i++) {
        finite->start[i] = army_has_soldier(army, set_key(cells, i)) ? MARK_PEG : MARK_EMPTY;
        finite->goal[i] = i < army->targets.count ? MARK_PEG : MARK_FREE;
    }
    return true;
}

bool finite_init(struct finite *finite, const struct problem *problem, size_t radius,
                 enum measure measure, struct fault *fault)
{
    *finite = (struct finite){.problem = problem, .radius = radius, .most = ANY_NUMBER};
    set_init(&finite->places, problem_width(problem));
    if (!problem->is_army)
        copy_board(finite, problem);
    else if (!cut_window(finite, &problem->army, fault))
        return false;
    finite->board.hole_count = (uint32_t)finite->places.count;
    touches_init(&finite->touches, &finite->board);
    if (measure == MEASURE_PEGS_LEFT) {
        memset(finite->goal, MARK_FREE, finite->places.count);
        finite->most = ANY_NUMBER;
        finite->stuck = false;
    }
    return true;
}

void finite_clear(struct finite *finite)
{
    set_clear(&finite->places);
    touches_clear(&finite->touches);
    free(finite->board.jumps);
    free(finite->start);
    free(finite->goal);
}

int finite_change(const struct finite *finite, size_t j, size_t hole)
{
    return (finite->board.jumps[j].to == hole) == (j < finite->made_count) ? 1 : -1;
}

void finite_print_legend(FILE *out, const struct finite *finite, const char *comment)
{
    if (finite->problem->is_army)
        fprintf(out,
                "%s The army is cut to the cells within %zu steps of a target. A play here is a\n"
                "%s play of the army, but a refutation or a bound holds in this window only.\n",
                comment, finite->radius, comment);
    for (size_t hole = 0; hole < finite->places.count; hole++)
        fprintf(out, "%s hole %zu is %s\n", comment, hole + 1,
                place_label(finite->problem, set_key(&finite->places, hole)).text);
}
