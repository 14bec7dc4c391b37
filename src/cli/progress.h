/* The progress line on the terminal. */
#ifndef PAGODA_CLI_PROGRESS_H
#define PAGODA_CLI_PROGRESS_H

#include "base/effort.h"

/* Replaces the line at most a few times a second, and only once the work has proved long. NULL if
 * standard error is no terminal. */
const struct host *progress_host(void);

/* Rubs the line out, before a result is printed. */
void progress_end(void);

#endif
