/* What both programs do as processes: starting, ending, complaining, and their limits. */
#ifndef PAGODA_CLI_PROCESS_H
#define PAGODA_CLI_PROCESS_H

#include "kernel/fault.h"
#include "kernel/stated_limits.h"

#include <stdio.h>

/* `name` is the program's, for its messages. */
void process_begin(const char *name);

/* The exit status: `status`, unless standard output could not be written. */
int process_end(int status);

void print_version(void);

/* Prints "PROGRAM: SOURCE: line N: reason" harmlessly on standard error. `source` may be NULL. */
void complain(const char *source, const struct fault *fault);

/* Sends this thread's complaints to another stream, until it is called with NULL. */
void divert_complaints(FILE *out);

/* As complain, for what is no fault. */
__attribute__((format(printf, 2, 3))) void remark(const char *source, const char *format, ...);

/* The fault for what getopt_long has just refused, given options that start with ':'. */
void option_fault(int result, char *const *argv, struct fault *fault);

bool parse_seconds(const char *text, double *seconds, struct fault *fault);
bool parse_memory(const char *text, size_t *bytes, struct fault *fault);
bool parse_threads(const char *text, unsigned *threads, struct fault *fault);

#endif
