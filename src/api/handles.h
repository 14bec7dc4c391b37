/* What stands behind the handles of pagoda.h. */
#ifndef PAGODA_API_HANDLES_H
#define PAGODA_API_HANDLES_H

#include "api/pagoda.h"
#include "api/report.h"

struct pagoda_problem {
    struct puzzle puzzle;
    char *source;  /* which the puzzle refers to */
    bool is_named; /* by a scheme that the caller chose */
    struct fault fault;
    char *error;
};

struct pagoda_result {
    enum status status;
    char *error, *output;
    struct answer answer;
    struct label claim;
    size_t jump_count;
    struct pagoda_jump *jumps;
    struct set places; /* of the jumps */
    char **names;      /* of each of those */
};

/* Moves a report's answer into a result, and lists its play or its hints with the problem's names.
 */
void result_fill(struct pagoda_result *result, struct report *report, const struct problem *shown);

#endif
