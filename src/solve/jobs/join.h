/* Setting the parts into their frame, to make one certificate. The kernel checks all of it, with
 * the problem of the plan, so that no part has to be trusted. */
#ifndef PAGODA_SOLVE_JOBS_JOIN_H
#define PAGODA_SOLVE_JOBS_JOIN_H

#include "solve/jobs/part.h"

/* The number of jobs that a frame has a place for. */
size_t frame_job_count(const struct job_part *frame);

/* Of the certificates in the frame and its parts, one that settles the question, or else the one
 * with the shortest play. It may be empty. */
struct answer *best_answer(const struct job *whole, struct job_part *frame, struct job_part *parts,
                           size_t count);

/* Replaces the answer by the claim that its play and the refutations make together. Every part has
 * a refutation. If the kernel refuses, `culprit` is the first part that fails in its case, with the
 * fault's line counted there, or `count` for the frame. */
bool join_parts(struct answer *answer, const struct job *whole, const struct job_part *frame,
                const struct job_part *parts, size_t count, const struct effort *effort,
                size_t *culprit, struct fault *fault);

#endif
