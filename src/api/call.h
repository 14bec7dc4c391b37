/* Each call into the library works on a thread of its own. That gives it a GLPK environment apart
 * from the host's, the C locale, a deep stack and no signals, and leaves the caller free to poll.
 */
#ifndef PAGODA_API_CALL_H
#define PAGODA_API_CALL_H

#include "api/pagoda.h"
#include "base/effort.h"

/* `limits` may be NULL. False if no thread could be started, and then nothing has been done. */
bool call_apart(void (*job)(void *context, const struct effort *effort), void *context,
                const struct pagoda_limits *limits);

#endif
