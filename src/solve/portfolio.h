/* The turns that bounds and plays take on an army, until they meet or the effort is spent. */
#ifndef PAGODA_SOLVE_PORTFOLIO_H
#define PAGODA_SOLVE_PORTFOLIO_H

#include "army/linear/best_first.h"
#include "army/search/play.h"
#include "proof/answer.h"

/* Work is in units of roughly a microsecond. The turns start short and grow. */
enum { FIRST_TURN = 2000, LONGEST_TURN = 1 << 20 };

struct portfolio {
    struct answer *answer;
    const struct problem *problem;
    const struct effort *effort;

    /* Every solution. A finite army on endless ground has a budget: each jump costs it a soldier.
     */
    struct task task;

    int64_t turn;
    int64_t spent;   /* the sum of the turns so far */
    int64_t weighed; /* the work of the last attempt with golden weights */

    bool has_play;
    struct play play; /* the shortest so far */
    struct army_search *search;
    struct army_tree *tree; /* NULL until its first turn */
};

void portfolio_init(struct portfolio *portfolio, struct answer *answer,
                    const struct problem *problem, const struct effort *effort);
void portfolio_clear(struct portfolio *portfolio);

/* Lengthens the turn. False once the effort is spent. */
bool portfolio_go_on(struct portfolio *portfolio);

/* Whether there is no use in looking for a play of at least `lower` jumps; if so, notes why. */
bool portfolio_is_hopeless(const struct portfolio *portfolio, int64_t lower);

/* Certifies a bound together with the play, or `impossible` if the bound is UNBOUNDED. */
bool portfolio_certify(const struct portfolio *portfolio, int64_t lower, const char *refutation);

/* Certifies `impossible` by a refutation, which may be NULL, and frees it. */
bool portfolio_refute(struct portfolio *portfolio, char *refutation);

/* The same by golden weights alone, as far as they can be summed in a moment. */
bool portfolio_weigh(struct portfolio *portfolio);

/* The same with splits on the last jump. It starts afresh each time, so it waits until the others
 * have had several times as long as it last had. */
bool portfolio_weigh_cases(struct portfolio *portfolio);

/* Each takes a turn, and may leave a shorter play. */
void portfolio_search(struct portfolio *portfolio, struct army_search *search, int64_t most,
                      int64_t work);
enum tree_state portfolio_branch(struct portfolio *portfolio, int64_t work);

/* The tree's refutation of fewer than `lower` jumps, which the caller frees, or NULL. */
char *portfolio_tree_proof(const struct portfolio *portfolio, int64_t lower);

#endif
