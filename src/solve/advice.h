/* After "impossible": what would work instead. */
#ifndef PAGODA_SOLVE_ADVICE_H
#define PAGODA_SOLVE_ADVICE_H

#include "problem/places.h"
#include "proof/answer.h"

/* Adds notes on other finishes, other vacancies and fewer pegs, within a few milliseconds of
 * counted work. What they call possible, the kernel has replayed. */
void advise(struct answer *answer, const struct problem *problem, enum naming naming,
            const struct effort *effort);

#endif
