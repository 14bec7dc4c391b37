/* A puzzle's title travels in its certificate as a comment on the second line. The kernel passes
 * over it, so it is no part of what is proved. */
#ifndef PAGODA_PROOF_TITLE_H
#define PAGODA_PROOF_TITLE_H

#include "proof/answer.h"

/* One short line of the characters that a certificate may hold. The caller frees it. */
char *title_from(const char *text, size_t size);

/* The title in the answer's certificate, which the caller frees; or NULL. */
char *answer_title(const struct answer *answer);

/* The certificate's text with this title, unless it has one. The caller frees it. */
char *answer_with_title(const struct answer *answer, const char *title, size_t *size);

#endif
