/* From the text of a refutation to a tree. This finds the shape, and checks nothing. */
#ifndef PAGODA_PROOF_PARSE_H
#define PAGODA_PROOF_PARSE_H

#include "proof/proof.h"

/* Reads one refutation of `task`, which tells where each split ends. A line `job N` is an open
 * case. NULL, with the reader's fault set, if the text has no such shape. */
struct proof *proof_parse(struct reader *in, const struct task *task);

/* Moves on to the next line that has a word. */
void skip_line(struct reader *in);

/* From the start of a certificate to the first line after its claim and play, or to its end. */
void skip_to_refutation(struct reader *in);

#endif
