/* The certificate that an earlier run left where this one will write. It counts only if it is about
 * the same problem and the kernel accepts it. */
#ifndef PAGODA_CLI_EARLIER_H
#define PAGODA_CLI_EARLIER_H

#include "base/file.h"
#include "solve/solve.h"

/* Adds to the answer what that certificate says about the question, and tells whether there was
 * anything to add. A question with a method takes nothing, since any argument may have made it.
 * `path` may be NULL. */
bool take_in_earlier(struct answer *answer, const char *path, const struct problem *problem,
                     const struct question *question, const struct effort *effort);

/* The same before a search, with a word on standard error. */
void resume(struct answer *answer, const char *path, const struct problem *problem,
            const struct question *question, const struct effort *effort);

/* Whether the answer was cut short and does not prove all that the earlier certificate does, or may
 * do if there is no time to check it. If so, this says on standard error that the file is kept. */
bool earlier_is_kept(const struct answer *answer, const char *path, const struct question *question,
                     const struct effort *effort);

/* What a check of an earlier file may spend before it is replaced: the rest of the effort, and the
 * grace. No signal stops it, or a damaged file would cost an interrupted run its result. */
struct effort last_effort(const struct effort *effort);

/* Reads a file as certificate_preview does. Clear the certificate and free the text either way. */
bool preview_file(const char *path, struct bytes *text, struct certificate *preview);

#endif
