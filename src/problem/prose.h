/* Telling the rows of a picture from the words and rules around them. */
#ifndef PAGODA_PROBLEM_PROSE_H
#define PAGODA_PROBLEM_PROSE_H

#include "problem/rows.h"

enum line_kind {
    LINE_BLANK,    /* or only separators */
    LINE_IGNORED,  /* a comment, a rule or a frame */
    LINE_PROSE,    /* surely no row */
    LINE_DOUBTFUL, /* a row with a label or a slip, or a very short title */
    LINE_MARKS,
};

/* Cuts the comments off the lines, and leaves those that were nothing else as LINE_IGNORED. A #
 * is taken for a mark instead if the block uses it as one. */
void cut_comments(struct lines block, const struct row_rules *rules, enum line_kind *kinds);

/* Gives a kind to each of the other lines. */
void classify_lines(struct lines block, const struct alphabet *alphabet, enum line_kind *kinds);

#endif
