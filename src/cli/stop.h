/* The signals that ask a run to stop: Ctrl-C, SIGTERM, a hang-up and a closed pipe. */
#ifndef PAGODA_CLI_STOP_H
#define PAGODA_CLI_STOP_H

#include <stdatomic.h>
#include <stdbool.h>

/* From now on they only set the flag that this returns, so that results can be saved. One that the
 * process was started to ignore stays ignored. */
const atomic_bool *defer_stop(void);

/* Whether one has come. */
bool interrupted(void);

/* Ends the deferral. If one has come, the process flushes its output and dies of it, since that is
 * how a shell knows to leave a loop. */
void obey_stop(void);

#endif
