/* Telling the rows of a picture from the words and rules around them. */
#ifndef PAGODA_IMPORT_PROSE_H
#define PAGODA_IMPORT_PROSE_H

#include "import/rows.h"

enum line_kind {
    LINE_BLANK, /* or only separators */
    LINE_COMMENT,
    LINE_RULE,    /* or a frame, a fence or labels */
    LINE_PROSE,   /* no row */
    LINE_ODD,     /* a row of unusual marks, or a very short title */
    LINE_ROWLIKE, /* it has the shape of a row, with a label, a note or a slip */
    LINE_MARKS,
};

/* Cuts the comments off the lines, and leaves those that were nothing else as LINE_COMMENT. A #
 * is taken for a mark instead if the block uses it as one. */
void cut_comments(struct lines block, const struct row_rules *rules, enum line_kind *kinds);

/* Gives a kind to each of the other lines. `rows` have been found elsewhere, if there are any. */
void classify_lines(struct lines block, struct lines rows, const struct row_rules *rules,
                    enum line_kind *kinds);

#endif
