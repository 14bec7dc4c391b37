/* One strategy for each kind of question, among which `solve` chooses. */
#ifndef PAGODA_SOLVE_STRATEGIES_H
#define PAGODA_SOLVE_STRATEGIES_H

#include "solve/solve.h"

typedef void strategy(struct answer *answer, const struct problem *problem,
                      const struct question *question, const struct effort *effort);

strategy board_prove;
strategy board_bound_pegs_left;
strategy board_bound_jumps;
strategy board_bound_moves;
strategy army_prove;
strategy army_bound;

#endif
