/* Pictures that programs write without one line to a row: nested lists and game IDs. */
#ifndef PAGODA_PROBLEM_UNWRAP_H
#define PAGODA_PROBLEM_UNWRAP_H

#include "problem/rows.h"

/* If the block, which has no comments left, holds one, gives it to the empty `rows` as plain rows.
 * Otherwise leaves them empty. */
bool unwrap_rows(struct rows *rows, struct lines block, const struct alphabet *alphabet,
                 struct fault *fault);

#endif
