/* A few holes of a board, through which a play is seen as a path from one filling of them to
 * another. Bit i of a filling is the window's hole number i. */
#ifndef PAGODA_BOARD_REFUTE_PROJECTION_H
#define PAGODA_BOARD_REFUTE_PROJECTION_H

#include "base/effort.h"
#include "base/random.h"
#include "proof/leaves.h"

/* What a jump, or marks, ask of a filling. */
struct demand {
    unsigned pegs, empty;
};

static inline bool demand_suits(struct demand demand, unsigned filling)
{
    return (filling & (demand.pegs | demand.empty)) == demand.pegs;
}

/* A jump that touches the window. */
struct passage {
    size_t jump;
    struct demand demand;
    double price;
};

enum { MAX_FILLINGS = 1 << MAX_TERM_HOLES, NO_PASSAGE = UINT32_MAX >> 1 };

struct projection {
    struct term term; /* whose values are allocated, for the caller to fill */
    struct demand start, goal;

    size_t passage_count;
    struct passage *passages;

    /* For each filling, the cheapest path that is known, and its last passage. */
    double cost[MAX_FILLINGS];
    uint32_t last[MAX_FILLINGS];
};

/* Cuts the board into windows no larger than a term may be, a little differently each time. Of so
 * many tries, it keeps the one whose windows share the fewest jumps. */
void projections_choose(struct hole_lists *windows, const struct board *board, size_t tries,
                        struct random *random, const struct effort *effort);

struct projection *projections_new(const struct task *task, const struct hole_lists *windows);
void projections_free(struct projection *windows, size_t count);

/* The filling before the last passage of the path to this one. */
static inline unsigned projection_before(const struct projection *window, unsigned filling)
{
    const struct demand demand = window->passages[window->last[filling]].demand;
    return filling ^ (demand.pegs | demand.empty);
}

/* Finds the cheapest paths at the passages' prices. They begin at the start's filling, or for a
 * `toll` at any other. If cycles pay, this stops instead, and lists a filling on each of some of
 * them in room for MAX_FILLINGS. Returns their number. */
size_t projection_price(struct projection *window, double toll, unsigned *cycles,
                        const struct effort *effort);

/* The filling that suits the goal and is cheapest. */
unsigned projection_best_end(const struct projection *window);

#endif
