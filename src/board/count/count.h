/* Counts positions and solutions by listing them, or by decision diagrams. Nothing here is
 * certified. */
#ifndef PAGODA_BOARD_COUNT_COUNT_H
#define PAGODA_BOARD_COUNT_COUNT_H

#include "board/search/frontier.h"

#include <gmp.h>

/* A winning position is a reachable one from which the goal can be met. A solution is a play that
 * ends by meeting the goal, and a game one that ends with no legal jump. Each is counted under the
 * pegs that it leaves. */
enum figure {
    FIGURE_REACHABLE,
    FIGURE_REACHABLE_CLASSES,
    FIGURE_WINNING,
    FIGURE_WINNING_CLASSES,
    FIGURE_SOLUTIONS,
    FIGURE_GAMES,
};
enum { FIGURE_COUNT = FIGURE_GAMES + 1 };

struct figures {
    bool known[FIGURE_COUNT];
    mpz_t value[FIGURE_COUNT]; /* where a total is not known, the sum of what is */
};

enum count_end { COUNT_FINISHED, COUNT_OUT_OF_TIME, COUNT_OUT_OF_MEMORY };

struct counts {
    enum count_end end;
    size_t symmetries; /* the order of the group whose classes are counted */
    uint32_t pegs;     /* at the start */
    size_t pagodas[2]; /* that pruned in each direction */
    struct figures total;
    struct figures *by_pegs; /* from none up to `pegs` */
};

struct count_request {
    bool winning_only; /* leave the other figures unknown, which is quicker */
    bool no_games;     /* likewise */

    /* These forgo a fast path, so that tests can compare. */
    bool unpruned, portable_code, listed_only;
    uint32_t fewer_inner; /* holes; see level.h */
};

/* Whether the problem has finitely many plays; if not, the fault says why. */
bool can_be_counted(const struct problem *problem, struct fault *fault);

/* Only for such a problem. */
void count_problem(struct counts *counts, const struct problem *problem,
                   struct count_request request, const struct effort *effort);
void counts_clear(struct counts *counts);

#endif
