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

/* Improves `answer` as far as the effort allows. It starts as all zeros, or as an earlier answer
 * about the same problem, whose bound and play the search then builds on. */
void solve(struct answer *answer, const struct problem *problem, const struct question *question,
           const struct effort *effort);

/* Says in the notes how far a schedule came, if it left its subproblem open. */
struct schedule;
void note_shortfall(struct answer *answer, const struct schedule *schedule);

/* Whether the answer is all that the question asked for. */
bool answer_settles(const struct answer *answer, const struct question *question);

#endif
