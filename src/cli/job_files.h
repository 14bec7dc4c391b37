/* The files that split, work and join hand to each other. */
#ifndef PAGODA_CLI_JOB_FILES_H
#define PAGODA_CLI_JOB_FILES_H

#include "solve/jobs/part.h"

/* Each of these is a new string. Jobs are counted from 0, and named from 1. */
char *plan_path(const char *folder);
char *job_path(const char *folder, size_t number);
char *part_path(const char *job_path);

/* That this command has taken so far, on all its threads. */
double processor_seconds(void);

/* Prints a path as a word for the shell that no program takes for an option. */
void print_quoted(FILE *out, const char *path);

/* What these fill in starts as all zeros, and is to be cleared either way. A part is read as by
 * job_part_read. Faults do not name the file. */
bool load_job(const char *path, struct problem *problem, struct job *job, struct fault *fault);
bool load_part(const char *path, const struct job *job, struct job_part *part,
               const struct effort *effort, struct fault *fault);
bool load_plan(const char *path, struct problem *problem, struct job *whole, struct job_part *frame,
               const struct effort *effort, struct fault *fault);

#endif
