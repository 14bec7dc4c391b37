/* Random damage to a proof. */
#ifndef PAGODA_TESTS_SUPPORT_MUTATION_H
#define PAGODA_TESTS_SUPPORT_MUTATION_H

#include "base/random.h"

/* A copy of the text, for the caller to free, with one number or sign changed, one word replaced by
 * another, or one line dropped, repeated or swapped. */
char *mutate_text(const char *text, struct random *random);

#endif
