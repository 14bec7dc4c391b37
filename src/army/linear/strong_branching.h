/* The work on one node of an army's branch and bound: which jump to split on, and a dive for a
 * whole solution. Several branchers may work side by side. */
#ifndef PAGODA_ARMY_LINEAR_STRONG_BRANCHING_H
#define PAGODA_ARMY_LINEAR_STRONG_BRANCHING_H

#include "army/linear/simplex.h"
#include "base/effort.h"

#include <math.h>

enum side { AT_MOST, AT_LEAST, SIDES };

/* The jump is made at most this many times, or else more. */
struct split {
    uint32_t jump;
    int64_t times;
};

static inline struct split split_at(struct jump_value value)
{
    return (struct split){value.jump, (int64_t)value.times};
}

struct assumption split_case(struct split split, enum side side);

static inline double fraction(double value)
{
    return value - floor(value);
}

/* A jump that could be split on, because its value is no whole number. */
struct option {
    struct jump_value value;
    double promise;
};

typedef double promise_of(const void *context, struct jump_value value);

/* The most promising first, in an array that the caller frees. */
struct option *list_options(const struct simplex *simplex, promise_of *judge, const void *context,
                            size_t *count);

/* How far the bound rose when a split was tried. */
struct strong_branch {
    uint32_t jump;
    double rise[SIDES]; /* for each unit that the jump's value was moved */
};

/* The strong branches so far, which say what is worth trying. Starts as all zeros. */
struct pseudocosts {
    size_t size;
    struct record {
        double rise[SIDES];
        uint32_t strong_branches;
    } * records; /* for each jump */
};

void pseudocosts_add(struct pseudocosts *pseudocosts, const struct strong_branch *strong_branch);

enum { MOST_STRONG_BRANCHES = 24 };

struct node_work {
    struct assumptions assumptions;
    const struct basis *start; /* or NULL */
    int64_t level;             /* the node is split only if it fails to prove more than this */
    int64_t enough;            /* no use in proving more than this */
    int64_t allowance;         /* of work, for solving the node itself */
    int64_t dive_below;        /* dive for a solution of fewer jumps than this, unless it is 0 */
    const struct effort *effort;

    /* The results, for the caller to free. */
    enum simplex_outcome outcome;
    struct basis *basis;
    struct split split;
    struct basis *cases[SIDES];  /* NULL if there is no split */
    struct jump_value *solution; /* in whole numbers and fewer than `enough`, or NULL */
    size_t solution_size;
    struct strong_branch strong_branches[MOST_STRONG_BRANCHES];
    size_t strong_branch_count;
    int64_t work, dive_work; /* in all, and of that in the dive */
};

struct brancher {
    const struct network *network;
    struct simplex *node, *probe;
};

void brancher_init(struct brancher *brancher, struct network *network, size_t memory);
void brancher_clear(struct brancher *brancher);

void brancher_expand(struct brancher *brancher, struct node_work *node_work,
                     const struct pseudocosts *pseudocosts);

#endif
