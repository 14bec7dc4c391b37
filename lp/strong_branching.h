/* Choosing a split by solving both cases of several, and keeping the one that raises them most. */
#ifndef PAGODA_LP_STRONG_BRANCHING_H
#define PAGODA_LP_STRONG_BRANCHING_H

#include "lp/model.h"

/* A jump that could be split on, because its value is no whole number. */
struct candidate_split {
    struct jump_value value;
    double promise, priority;   /* as a split, and as a trial */
    double bounds[SIDES];       /* NAN for a case that is not known */
    struct basis *cases[SIDES]; /* NULL for one that was not solved */
};

static inline struct assumption value_case(struct jump_value value, enum side side)
{
    return split_case(value.jump, (int64_t)value.times, side);
}

static inline double fraction(double value)
{
    return value - floor(value);
}

bool is_whole(double value);

/* Takes over a solution, and puts it in `best` if it is in whole numbers and better. Says whether
 * it was in whole numbers. */
bool keep_if_whole(struct solution *best, struct solution solution);

enum { WITNESSES = 512 };

/* What earlier nodes say about which splits are worth trying. Starts as all zeros. */
struct history {
    size_t jump_count;
    struct record {
        double pseudocosts[SIDES]; /* the rise of the bound for each unit that the jump is moved */
        uint32_t trials;
        double activity; /* the leaves that needed it, with the older ones counting for less */
        double passes;   /* the probes of it that did not fail, likewise */
        double times;    /* scratch, and otherwise 0 */
    } * records;

    /* When probing, the latest optima within the cut-off. A case that holds one cannot fail. */
    struct witness {
        struct solution optimum;
        size_t place;             /* among the assumptions, of the last one that it broke, */
        struct jump_value breach; /* and how */
    } witnesses[WITNESSES];
    size_t witness_count; /* ever */
};

void history_clear(struct history *history);
void history_add_leaf(struct history *history, const struct assumptions *needs);

enum branching_rule {
    /* Tries the few splits with the best pseudocosts. Several nodes may do so at once. */
    BY_PSEUDOCOSTS,

    /* Tries them all, for where hardly any split raises the bound. It takes the first that has a
     * case past the cut-off, and so fixes its jump. */
    BY_PROBING,
};

/* A solver for a node and one for its cases. */
struct solvers {
    void *node, *probe;
    const struct node *at; /* at whose optimum the first stands, or NULL */
};

struct branching {
    const struct model *model;
    enum branching_rule rule;
    const struct assumptions *assumptions;
    double cutoff;
    struct history *history;
    struct pool *pool; /* when probing */

    /* The results. */
    double bound; /* of the node */
    size_t count;
    struct candidate_split *candidates;
    struct candidate_split *chosen;
    struct solution whole; /* the best that was met, if it has values */
};

/* For the node at whose optimum, which has fractions, the first of the solvers stands. */
void branching_choose(struct branching *branching, const struct solvers *solvers,
                      const struct effort *effort);

/* Adds the trials to the history's pseudocosts. */
void branching_record(const struct branching *branching);
void branching_clear(struct branching *branching);

#endif
