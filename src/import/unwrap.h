/* Pictures that programs write without one line to a row: nested lists and game IDs. */
#ifndef PAGODA_IMPORT_UNWRAP_H
#define PAGODA_IMPORT_UNWRAP_H

#include "import/rows.h"

/* If the block, which has no comments left, holds one, adds its rows to the empty `rows` and rubs
 * it out of the block. */
bool unwrap_rows(struct lines *rows, struct lines block, const struct alphabet *alphabet,
                 struct fault *fault);

/* Where a game ID of Simon Tatham's Pegs begins in the line, or NULL. */
const char *find_game_id(const char *text);

#endif
