/* Doing one job. */
#ifndef PAGODA_SOLVE_JOBS_WORK_H
#define PAGODA_SOLVE_JOBS_WORK_H

#include "solve/jobs/part.h"

/* Fills a part, which starts as all zeros, with what the kernel accepts. The job is no table. */
void job_work(struct job_part *part, const struct job *job, const struct effort *effort);

#endif
