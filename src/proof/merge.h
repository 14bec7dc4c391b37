/* Comparing and combining certificates that were made apart. */
#ifndef PAGODA_PROOF_MERGE_H
#define PAGODA_PROOF_MERGE_H

#include "proof/answer.h"

/* Mark for mark, as a certificate writes them. */
bool is_same_problem(const struct problem *one, const struct problem *other);

/* Whether the claim says anything about this measure or, for MEASURE_NONE, is a verdict. */
bool claim_bears_on(struct claim claim, enum measure measure);

/* Reads a certificate's problem, claim and play, which takes only a moment, and proves nothing.
 * False if the text does not even state a problem. Clear the certificate either way. */
bool certificate_preview(struct certificate *certificate, const char *text, size_t size);

/* Whether the answer proves all that this certificate of the same problem sets out to. */
bool answer_covers(const struct answer *answer, const struct certificate *certificate);

/* Gives `answer` the better lower bound and the better play of the two, and clears `other`. Both
 * are about one problem, and bear on the measure if they hold anything. */
void answer_merge(struct answer *answer, struct answer *other, enum measure measure,
                  const struct effort *effort);

#endif
