/* The prover's entrance. */
#ifndef PAGODA_SOLVE_SOLVE_H
#define PAGODA_SOLVE_SOLVE_H

#include "proof/answer.h"
#include "proof/question.h"

/* What a play's length is counted in, unless another measure is asked for. */
enum measure usual_measure(const struct problem *problem);

/* Whether the question can be asked of this problem; if not, the fault says what can. */
bool question_fits(const struct question *question, const struct problem *problem,
                   struct fault *fault);

/* Improves `answer`, which starts as all zeros, as far as the effort allows. */
void solve(struct answer *answer, const struct problem *problem, const struct question *question,
           const struct effort *effort);

/* Whether the answer is all that the question asked for. */
bool answer_settles(const struct answer *answer, const struct question *question);

#endif
