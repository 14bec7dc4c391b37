/* What the commands of pagoda share. */
#ifndef PAGODA_CLI_COMMON_H
#define PAGODA_CLI_COMMON_H

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/stop.h"
#include "problem/puzzle.h"

#include <jansson.h>

/* Prints "pagoda: SOURCE: line N: reason" harmlessly on standard error, and returns the status
 * that goes with the fault. `source` may be NULL. */
enum status report_fault(const char *source, const struct fault *fault);

/* The same for bad usage. */
__attribute__((format(printf, 1, 2))) enum status report_usage(const char *format, ...);

/* Of several results: bad input outweighs a failure, which outweighs being undecided. */
enum status worse_status(enum status a, enum status b);

/* The effort that the options allow, from now. A signal to stop spends it. */
struct effort effort_begin(const struct options *options);

/* Reads a certificate from a file and has the kernel check it; reports a refusal. */
enum status load_certificate(struct answer *answer, const char *path, const struct effort *effort);

/* A problem's name, or a file's without its folder and its ending, which the caller frees. NULL for
 * a pipe or a folder. */
char *title_of_path(const char *path);

/* Whether a report is to be printed as text, and not as JSON or a bare certificate. */
bool wants_text(const struct options *options);

/* Ends a report: saves the answer's certificate if there is an -o, and prints and releases
 * `object`, which is NULL unless JSON is wanted. The result is `status` unless saving fails. */
enum status finish_report(const struct options *options, const struct puzzle *puzzle,
                          const struct answer *answer, json_t *object, enum status status);

/* Ends a search: adds to its answer what the certificate at -o proves by now, saves it there,
 * prints it as text or JSON, and returns the exit status. */
enum status deliver(const struct options *options, const struct puzzle *puzzle,
                    const struct question *question, struct answer *answer,
                    const struct effort *effort);

#endif
