/* What a worker hands back for a job. Nothing in it is believed until the kernel has checked it. */
#ifndef PAGODA_SOLVE_JOBS_PART_H
#define PAGODA_SOLVE_JOBS_PART_H

#include "solve/jobs/job.h"

/* Starts as all zeros, which says nothing. */
struct job_part {
    /* Of the job's case, or NULL. It is unchecked until job_part_check has passed. */
    char *refutation;
    int64_t lower; /* it is of the plays of fewer jumps; UNBOUNDED for all plays */
    size_t lines_before;

    struct answer answer; /* about the whole problem, as the kernel accepted it */
};

void job_part_clear(struct job_part *part);
void job_part_refute(struct job_part *part, const struct problem *problem, int64_t lower,
                     const struct proof *refutation);
void job_part_write(FILE *out, const struct job_part *part);

/* Reads all that is left, and has the kernel check any certificate, which must be about this job's
 * problem and question. The job's assumptions do not matter here. Clear the part either way. */
bool job_part_read(struct reader *in, const struct job *job, struct job_part *part,
                   const struct effort *effort);

/* Has the kernel check the refutation, if there is one, against the job's case. It has no lemma or
 * weighting from elsewhere to refer to, so it means the same in any frame. */
bool job_part_check(const struct job_part *part, const struct job *job, const struct effort *effort,
                    struct fault *fault);

/* The bounds that the part gives, or 0 and UNBOUNDED. */
struct range job_part_bounds(const struct job_part *part);

/* Whether more work on the job would be of no use. */
bool job_part_is_finished(const struct job_part *part, const struct job *job);

#endif
