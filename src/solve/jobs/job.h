/* A piece of work that needs no other file: a problem, what is asked of it, and the assumptions of
 * one case. doc/format.md has the grammar. */
#ifndef PAGODA_SOLVE_JOBS_JOB_H
#define PAGODA_SOLVE_JOBS_JOB_H

#include "solve/solve.h"

/* The first words of a job's file, and of the file that a split keeps for the whole. */
#define JOB_HEADING "pagoda-job"
#define PLAN_HEADING "pagoda-plan"

enum scope {
    SCOPE_WHOLE,     /* the problem itself, for which a part is a certificate */
    SCOPE_CASE,      /* the solutions that meet some assumptions, for which it is a refutation */
    SCOPE_TABLE,     /* every vacancy and finish; this is only ever split */
    SCOPE_VACANCIES, /* likewise, a table by vacancy */
};

struct job {
    struct question question;
    enum scope scope;
    struct task task; /* has the problem and the assumptions; its budget means nothing */
    int64_t bound;    /* the count that a case should be shown to need; UNBOUNDED if no play */
};

/* With no assumptions and no bound. The problem must outlive the job. */
void job_init(struct job *job, const struct problem *problem, struct question question,
              enum scope scope);

/* A job that is all zeros may be cleared. */
void job_clear(struct job *job);

/* Initialises `task` as the plays of the job's case that are below a bound, or UNBOUNDED. */
void job_task(const struct job *job, int64_t bound, struct task *task);

/* The holes that the case has chosen, or NO_HOLE. */
uint32_t job_vacancy(const struct job *job);
uint32_t job_finish(const struct job *job);

/* Whether a board's task can have a case for each hole that its last peg may finish on. That would
 * fix the jumps and the pegs left, so it is not for a count of those. */
bool finish_divides(const struct task *task);

/* `heading` is JOB_HEADING or PLAN_HEADING. */
void job_write(FILE *out, const char *heading, const struct job *job);

/* The problem and the job start as all zeros. Clear both either way. */
bool job_read(struct reader *in, const char *heading, struct problem *problem, struct job *job);

/* The rest of a line that names a format, which must be this one. */
bool read_format(struct reader *in);

/* A line `bound N`, which is left out for UNBOUNDED. Only a count may have one. */
void write_bound(FILE *out, int64_t bound);
bool read_bound(struct reader *in, const struct question *question, int64_t *bound);

#endif
