/* A heuristic is a weighting together with the most that one stride can add to its total. The
 * weight that a position lacks, divided by that gain, is a number of strides that it still needs.
 */
#ifndef PAGODA_BOARD_SEARCH_HEURISTIC_H
#define PAGODA_BOARD_SEARCH_HEURISTIC_H

#include "base/effort.h"
#include "board/search/strides.h"

/* The linear programme that meets the state equation with fewest strides, whose duals are the best
 * heuristic for one position. Use and free it on one thread. */
struct heuristic_lp;

/* No weight will be more than twice `heaviest` times the gain. The task must not be void, and it
 * and the strides must outlive the result. */
struct heuristic_lp *heuristic_lp_new(const struct task *task, struct strides *strides,
                                      double heaviest);
void heuristic_lp_free(struct heuristic_lp *heuristic_lp);

/* Finds the best heuristic for the way from `pegs` to the goal or, if `backward`, from the start to
 * `pegs`. That is a number from 0 to 1 for each hole, so it may be a blend of positions. */
bool heuristic_lp_solve(struct heuristic_lp *heuristic_lp, const double *pegs, bool backward,
                        const struct effort *effort);

/* The last heuristic found, as an integer for each hole. Returns its exact gain, about `scale`. */
int64_t heuristic_lp_round(struct heuristic_lp *heuristic_lp, int64_t scale, int64_t *weights);

/* What it has cost so far, in units of about one position looked at. */
uint64_t heuristic_lp_work(const struct heuristic_lp *heuristic_lp);

#endif
