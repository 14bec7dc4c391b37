/* What a worker hands back for a job. Nothing in it is believed until the kernel has checked it. */
#ifndef PAGODA_SOLVE_JOBS_PART_H
#define PAGODA_SOLVE_JOBS_PART_H

#include "solve/jobs/job.h"

/* Starts as all zeros, which says nothing. */
struct job_part {
    /* Of the job's case, or NULL. It is unchecked until job_part_check has passed. */
    char *refutation;
    int64_t lower; /* it is of the plays that count less; UNBOUNDED for all plays */
    size_t lines_before;

    struct answer answer; /* about the whole problem, as the kernel accepted it */

    double seconds; /* of processor time that went into it, as its makers say */
};

void job_part_clear(struct job_part *part);
void job_part_refute(struct job_part *part, const struct problem *problem, int64_t lower,
                     const struct proof *refutation);

/* Moves the other's refutation into the part, if it proves more. */
void job_part_take_refutation(struct job_part *part, struct job_part *other);

/* Certifies a play's count for the whole problem: as the least, if no play at all could have less.
 */
bool certify_play(struct answer *answer, const struct job *job, const struct play *play,
                  const struct effort *effort);

void job_part_write(FILE *out, const struct job_part *part);

/* The seconds that the text of a part, or of a plan, gives in a comment; or 0. */
double stated_seconds(const char *text);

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
