/* Refutes a task on a small board by the rule `pattern`. */
#ifndef PAGODA_BOARD_REFUTE_PATTERN_H
#define PAGODA_BOARD_REFUTE_PATTERN_H

#include "base/effort.h"
#include "kernel/task.h"

/* Which terms to try, besides a weight on each hole. */
enum pattern_terms {
    TERMS_MAJORITY, /* "two of this jump's three holes are full", as in the SAX count */
    TERMS_ALL,      /* any threshold, counted for or against, on two, three or four close holes */
};

/* The refutation, which the caller frees, or NULL. The task is not void. */
char *pattern_refutation(const struct task *task, enum pattern_terms terms,
                         const struct effort *effort);

#endif
