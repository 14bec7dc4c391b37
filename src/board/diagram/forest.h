/* Sets of positions as binary decision diagrams that share their nodes, and skip no level.
 *
 * BuDDy and Sylvan keep one table for the whole process and cannot be stopped in mid-operation, and
 * neither offers saturation, which is all but twenty lines of what is needed here. */
#ifndef PAGODA_BOARD_DIAGRAM_FOREST_H
#define PAGODA_BOARD_DIAGRAM_FOREST_H

#include "base/effort.h"
#include "kernel/diagram.h"

/* A set is the number of its top node. Level 0 has only these two. */
enum { EMPTY_SET = 0, UNIT_SET = 1 };

/* A jump, or its undoing: the levels of its holes from the top down, and what each holds before. */
struct event {
    uint32_t levels[3];
    bool was[3];
    uint32_t jump;
};

enum { MAKES_JUMPS = 1, UNDOES_JUMPS = 2 };

struct forest {
    const struct board *board;
    uint32_t *hole_at, *level_of; /* levels count from 1 */
    struct event *events;         /* those that begin on a level run up to the next level's first */
    size_t *first_event;

    size_t node_count, capacity;
    uint32_t (*children)[2];
    uint32_t *slots; /* of the table that keeps nodes unique */
    size_t memo_room, memos_made;
    struct memo *memos;

    struct allowance *allowance;
    const struct effort *effort;
    uint64_t steps, last_tick;
    bool is_stopped, is_full; /* results mean nothing once it has stopped */
};

/* `order` lists the holes from the bottom level up. */
void forest_init(struct forest *forest, const struct board *board, const uint32_t *order,
                 unsigned events, struct allowance *allowance);
void forest_clear(struct forest *forest);

/* Allows some more work. An operation that was stopped can then be asked for again, and finds most
 * of what it had done remembered. */
void forest_resume(struct forest *forest, const struct effort *effort, uint64_t ticks);

/* The positions that fit the marks, with this many pegs on the free holes. */
uint32_t forest_of_marks(struct forest *forest, const char *marks, struct range extra);

/* All that events lead to from a set: in any number of steps, or in one at most. */
uint32_t forest_closure(struct forest *forest, uint32_t set);
uint32_t forest_step(struct forest *forest, uint32_t set);

/* Initialises a diagram of some sets, or of their complements. */
void forest_export(const struct forest *forest, const uint32_t *sets, size_t count,
                   bool complements, struct diagram *diagram);

#endif
