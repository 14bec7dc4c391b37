/* What an accepted certificate says and why, in words. Each rule is told once, here, for every
 * format. */
#ifndef PAGODA_SHOW_EXPLAIN_ACCOUNT_H
#define PAGODA_SHOW_EXPLAIN_ACCOUNT_H

#include "problem/puzzle.h"
#include "proof/answer.h"
#include "show/render/document.h"

/* Gives the document its subject, its names for holes, and the blocks that state the problem. With
 * MEASURE_PEGS_LEFT the goal is left out. The puzzle must outlast the document. */
void explain_problem(struct document *document, const struct puzzle *puzzle, enum measure measure);

/* Then adds the claim and its proof and, on a page, a board to play on. The answer must have a
 * certificate. Sums that the limits leave no time for are stated without their working. */
void explain_proof(struct document *document, const struct answer *answer,
                   const struct limits *limits);

#endif
