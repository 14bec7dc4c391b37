/* Pasted text, into the strict form of a .peg file, with an account of every line. */
#ifndef PAGODA_IMPORT_IMPORT_H
#define PAGODA_IMPORT_IMPORT_H

#include "import/entry.h"

/* Rewrites the entry's text, has peg_read read that, and then refuses any line that was passed
 * over and could have changed the problem. Fills the puzzle's problem, ignored lines and doubt, and
 * its title if it has none. */
bool import_puzzle(struct puzzle *puzzle, const struct entry *entry,
                   const struct problem_options *options, struct fault *fault);

#endif
