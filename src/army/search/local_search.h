/* A local search for integer solutions of the state equation on a field.
 *
 * Each cell has a price. A peg that is missing there costs the price plus the cell's penalty, and a
 * peg left over earns the price less the penalty, if that is positive. A step picks a faulty cell
 * and makes the cheapest change of one or two jumps that mends it. If none pays, the cell's penalty
 * grows and its price drifts: up for a missing peg, down for one left over. */
#ifndef PAGODA_ARMY_SEARCH_LOCAL_SEARCH_H
#define PAGODA_ARMY_SEARCH_LOCAL_SEARCH_H

#include "army/search/field.h"
#include "base/random.h"

enum { ANY_TIMES = UINT16_MAX };

struct times {
    uint16_t low, high;
};

/* Where a walk starts, and what it may do. */
struct terms {
    double *prices;      /* for each cell, in jumps */
    struct times *times; /* for each jump */
    uint64_t ticks;      /* that it took to set them */
};

/* How a walk behaves. A cell's scale is (1 + its first price in jumps) to the power `steepness`,
 * and is its least penalty. Were the scale flat, faults would merge and gather near the targets.
 * When a cell cannot be mended, its penalty rises by `bump` times its scale, and its price moves by
 * `drift` times its penalty. */
struct walk_parameters {
    double jump_cost, steepness, bump, drift;
    int64_t epoch; /* the steps in which a tenth of the added penalties is forgiven */
    int64_t steps; /* of the shortest walk, for each jump of the play */
};

/* A stretch of the walk's `touching`: the jumps on one side of a cell, first those that are made.
 */
struct jump_span {
    uint32_t begin, made, end;
};

enum { SIDE_ONTO, SIDE_OFF, SIDE_COUNT };

/* Pricing a change reads only these two, so they are kept apart from the rest. */
struct quote {
    double take, give; /* the cost of wanting one more peg on a cell, and of bringing one more */
};

struct touch {
    struct jump cells;
    uint32_t jump;
};

struct local_search_cell {
    int32_t lack;   /* pegs missing, or left over if negative */
    uint32_t fault; /* its place among the faults, or NO_HOLE */
    struct jump_span sides[SIDE_COUNT];
    double price, penalty, scale;
    bool sore; /* it is listed as having an added penalty */
};

struct local_search_jump {
    struct jump cells;
    uint16_t made, room; /* beyond the least that the terms allow; and the most that may be */
};

struct local_search {
    struct walk_parameters parameters;
    struct random random;
    struct local_search_cell *cells;
    struct local_search_jump *jumps; /* as numbered in the field */
    struct quote *quotes;            /* of each cell */
    struct touch *touching;

    uint32_t *faults, *sore;
    uint32_t fault_count, sore_count;
    int64_t missing, length; /* pegs, and jumps */
    bool stuck;              /* on a fault that no penalty can move */
    int64_t steps;
    uint64_t trials; /* changes that were priced and have not been charged */
};

void local_search_init(struct local_search *walk, const struct field *field,
                       const struct terms *terms, struct walk_parameters parameters, uint64_t seed);

/* A walk that is all zeros may be cleared. */
void local_search_clear(struct local_search *walk);

enum local_search_end { LOCAL_SEARCH_PAUSED, LOCAL_SEARCH_SOLVED, LOCAL_SEARCH_STUCK };

/* Goes on for about `*ticks`, or until no peg is missing after at most `most` jumps, or it can go
 * no further. Replaces the ticks by those that it took. */
enum local_search_end local_search_run(struct local_search *walk, int64_t most, uint64_t *ticks);

#endif
