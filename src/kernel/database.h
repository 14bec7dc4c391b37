/* Pattern databases for moves, with their costs partitioned.
 *
 * Seen through a window of a few holes, a play is a path among states: a filling of the window,
 * and the hole of it where the moving peg is, if there is one. An action is a jump, or the start of
 * a move on some hole. A database has weights, and a toll in each window for each action. If no
 * move gains more than G in weight and tolls together, then n moves can make up for no more than nG
 * of weight and of the cheapest paths. Its rebates only serve to show that no move does. */
#ifndef PAGODA_KERNEL_DATABASE_H
#define PAGODA_KERNEL_DATABASE_H

#include "kernel/task.h"

extern const char *const side_names[2]; /* forward and backward */

/* Bit i of a filling is the window's hole number i. A mover is 0 for none, or else i + 1. */
struct transition {
    uint32_t seen, before, after; /* the bits that it depends on, and what they are */
    uint32_t mover_before, mover_after;
    size_t action; /* the hole where a move starts, or the number of holes plus that of a jump */
};

struct abstraction {
    size_t size;
    uint32_t holes[MAX_WINDOW_HOLES];

    /* With a toll each: a move starts on each hole, and each jump that touches one is made. After
     * those, and free: a move ends on each hole. */
    size_t toll_count;
    struct transition *transitions;
    size_t first_toll, first_entry; /* among those of all windows; an entry is for a filling */
};

/* Starts as all zeros but for the board. */
struct cover {
    const struct board *board;
    size_t count, toll_count, entry_count;
    struct abstraction windows[MAX_WINDOWS];

    /* Sets of holes that no peg enters or leaves: for each hole, a bit for each that it is in. */
    size_t class_count;
    uint8_t *classes;
};

/* A database's charges are its tolls, and then its rebate on each hole for each class. */
static inline size_t charge_count(const struct cover *cover)
{
    return cover->toll_count + cover->class_count * cover->board->hole_count;
}

void cover_add(struct cover *cover, const uint32_t *holes, size_t size);
void cover_clear(struct cover *cover);

/* The rest of a line. */
bool read_window(struct reader *in, struct cover *cover);
bool read_class(struct reader *in, struct cover *cover);

bool read_charges(struct reader *in, const struct cover *cover, int64_t *charges);

static inline size_t state_number(const struct abstraction *window, uint32_t filling,
                                  uint32_t mover)
{
    return (size_t)mover << window->size | filling;
}

/* For each state, the least in tolls on the way to the goal or, backward, from the start; or
 * MAX_SMALL_WEIGHT if that is less. The tolls are the window's own, and from 0 to that number.
 * False if the time is up. */
bool window_distances(const struct abstraction *window, const struct task *task, bool backward,
                      const int64_t *tolls, int32_t *distances, const struct limits *limits,
                      struct fault *fault);

/* The same for each entry of the cover, between two moves. */
bool database_tables(const struct cover *cover, const struct task *task, bool backward,
                     const int64_t *tolls, int32_t *tables, const struct limits *limits,
                     struct fault *fault);

#endif
