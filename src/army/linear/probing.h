/* Choosing a split by trying both cases of every jump whose value is no whole number. */
#ifndef PAGODA_ARMY_LINEAR_PROBING_H
#define PAGODA_ARMY_LINEAR_PROBING_H

#include "army/linear/strong_branching.h"

enum { WITNESSES = 512 };

struct prober {
    const struct network *network;
    const struct effort *effort;
    double cutoff;
    struct simplex *probe;
    int64_t work;

    /* The latest optima within the cut-off. A case that holds one need not be solved. */
    struct witness {
        double bound;
        size_t count;
        struct jump_value *values;
    } witnesses[WITNESSES];
    size_t witness_count; /* ever */

    /* For each jump, the refutations that needed it, with the older ones counting for less. */
    size_t active_count;
    double *activity;
};

void prober_init(struct prober *prober, struct network *network, double cutoff, size_t memory,
                 const struct effort *effort);
void prober_clear(struct prober *prober);

/* Jumps that recent refutations needed are tried first, and win ties. */
void prober_bump(struct prober *prober, const struct assumptions *needs);

struct choice {
    struct split split;
    enum side first;
    bool fails; /* that case is past the cut-off, and the prober's `probe` shows it */
};

/* For a node at its optimum under these assumptions; false if that is in whole numbers. An eager
 * choice is the first split that has a failing case, if there is one. */
bool prober_choose(struct prober *prober, const struct simplex *node,
                   const struct assumptions *assumptions, bool is_eager, struct choice *choice);

#endif
