/* Refutes a task on a small board by the rule `pattern`. */
#ifndef PAGODA_BOARD_REFUTE_PATTERN_H
#define PAGODA_BOARD_REFUTE_PATTERN_H

#include "base/effort.h"
#include "proof/proof.h"

/* Which terms to try, besides a weight on each hole. */
enum pattern_terms {
    TERMS_MAJORITY, /* "two of this jump's three holes are full", as in the SAX count */
    TERMS_ALL,      /* any threshold, counted for or against, on two, three or four close holes */
};

/* NULL if there is none. The task is not void. */
struct proof *pattern_refutation(const struct task *task, enum pattern_terms terms,
                                 const struct effort *effort);

#endif
