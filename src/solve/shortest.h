/* Closes the gap between a lower bound on a board's moves or jumps and its shortest known play. */
#ifndef PAGODA_SOLVE_SHORTEST_H
#define PAGODA_SOLVE_SHORTEST_H

#include "solve/solve.h"

struct lower_bound {
    int64_t value;
    char *refutation; /* of everything below it */
};

/* A quick bound for a task that is not void and does not start at its goal. */
typedef struct lower_bound first_bound(const struct task *task, const struct effort *effort);

/* Answers a question about moves or jumps. With a method, that is `first` alone. */
void bound_shortest(struct answer *answer, const struct problem *problem,
                    const struct question *question, first_bound *first,
                    const struct effort *effort);

#endif
