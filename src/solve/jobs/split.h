/* Cutting a question into jobs that do not overlap. */
#ifndef PAGODA_SOLVE_JOBS_SPLIT_H
#define PAGODA_SOLVE_JOBS_SPLIT_H

#include "solve/jobs/part.h"

enum { MAX_JOBS = 20000 }; /* so that their names fit into one command line */

/* Starts as all zeros. */
struct job_list {
    size_t count;
    char **texts;

    /* What join needs besides the parts: a refutation with a line `job N` where each part's goes,
     * and any certificate that was found on the way. A table has neither. */
    struct job_part frame;
};

void job_list_clear(struct job_list *list);

/* A job for each class of pairs. */
bool split_table(struct job_list *list, const struct job *whole, struct fault *fault);

/* About `wanted` cases: subtrees of an army's branch and bound; or a board's vacancies, and within
 * them the finishing holes that a colouring leaves, up to symmetry. For a count with no bound it
 * first looks for a play. The job's bound is lowered to the count of any play that it finds. */
bool split_cases(struct job_list *list, struct job *whole, size_t wanted,
                 const struct effort *effort, struct fault *fault);

#endif
