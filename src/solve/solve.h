/* The prover's entrance. */
#ifndef PAGODA_SOLVE_SOLVE_H
#define PAGODA_SOLVE_SOLVE_H

#include "proof/answer.h"
#include "proof/subproblem.h"

/* What a play's length is counted in, unless another measure is asked for. */
enum measure usual_measure(const struct problem *problem);

/* Whether the question can be asked of this problem; if not, the fault says what can. */
bool question_fits(const struct question *question, const struct problem *problem,
                   struct fault *fault);

/* Improves `answer` as far as the effort allows. It starts as all zeros, or as an earlier answer
 * about the same problem, whose bound and play the search then builds on. */
void solve(struct answer *answer, const struct problem *problem, const struct question *question,
           const struct effort *effort);

/* Initialises `task` as all the plays that a search for this measure is about. */
void task_init_asked(struct task *task, const struct problem *problem, enum measure measure);

/* Has the kernel check the best play and a bound, whose refutation may be NULL, and keeps them. If
 * it returns false it is offered a lower bound, which is quicker to check. */
struct keeper {
    bool (*keep)(void *context, struct subproblem *found, int64_t lower,
                 const struct proof *refutation);
    void *context;
};

/* The same search, on one case of such a task. It only adds notes to the answer, which is empty,
 * and the request needs no allowance. */
void solve_case(struct answer *answer, const struct task *task, struct request request,
                const struct keeper *keeper, const struct effort *effort);

/* Whether the answer is all that the question asked for. */
bool answer_settles(const struct answer *answer, const struct question *question);

#endif
