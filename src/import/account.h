/* A line may be passed over only if it could not change the problem. */
#ifndef PAGODA_IMPORT_ACCOUNT_H
#define PAGODA_IMPORT_ACCOUNT_H

#include "problem/sections.h"

/* What a keyword or an option has settled, so that no title can change it. */
struct settled {
    bool goal, jumps;
    bool all; /* the file has keywords for its board and its goal, so it has no fields */
};

/* Refuses a line that names a hole, a goal or a kind of jump, or that is a field which does not
 * plainly describe the problem as it was read. */
bool account_for(const struct source_line *line, const struct problem *problem,
                 struct settled settled, struct fault *fault);

/* Refuses one that is a mistyped or misplaced line of a keyword that the file lacks. */
bool account_for_spelling(const struct source_line *line, const struct problem *problem,
                          const struct sections *file, struct fault *fault);

/* Whether a key, such as board or initialState, is one that holds a board. */
bool is_picture_key(const char *key, size_t length);

/* The line in quotes, cut short if it is long. */
struct label quote_line(const char *text);

#endif
