/* The first stage of reading a picture: finding its rows among titles, comments, frames, labels and
 * brackets. */
#ifndef PAGODA_IMPORT_ROWS_H
#define PAGODA_IMPORT_ROWS_H

#include "problem/source.h"

/* What a picture may be drawn with. */
struct alphabet {
    size_t (*mark_bytes)(const void *context, const char *at); /* 0 if no mark is there */
    const void *context;
};

struct row_rules {
    struct alphabet alphabet;
    bool keyed;      /* it stands under a keyword, so it has no title and may be the clean form */
    bool airy;       /* a blank line comes before that keyword */
    bool keeps_gaps; /* the user has said that a blank line is a row with no holes */
    bool is_one;     /* or that there is one picture, whatever stands between its rows */
};

enum labels {
    LABELS_NONE,
    LABELS_FROM_1,
    LABELS_FROM_0,
    LABELS_UPWARD, /* to 1 at the bottom */
    LABELS_OTHER,
};

struct rows {
    struct lines lines;    /* none if there is no picture */
    struct lines passed;   /* the other lines that say something, for the caller to account for */
    bool literal;          /* the clean form, to be read one character a cell */
    bool blank_top;        /* its first row is a blank line, which may have been meant as spacing */
    enum labels labels;    /* of the rows */
    size_t column_letters; /* how many columns were labelled a, b, c... */
};

/* May change the text of the block. Clear the rows whether or not this fails. */
bool rows_find(struct rows *rows, struct lines block, const struct row_rules *rules,
               struct fault *fault);
void rows_clear(struct rows *rows);

/* What parts the cells of the rows: a tab, a semicolon, a comma, a bar, or else 0. */
char rows_separator(struct lines rows);

/* Cuts the next cell off `rest`, without its blanks and quotes. With no separator, blanks part the
 * cells. NULL after the last. */
char *next_cell(char **rest, char separator);

/* Rows that programs write without one line to each: nested lists and game IDs. */

/* If the block, which has no comments left, holds one, adds its rows to the empty `rows` and rubs
 * it out of the block. */
bool unwrap_rows(struct lines *rows, struct lines block, const struct alphabet *alphabet,
                 struct fault *fault);

/* Where a game ID of Simon Tatham's Pegs begins in the line, or NULL. */
const char *find_game_id(const char *text);

/* Telling rows from the words and rules around them. */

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

/* The letters and numbers along the edges. */

struct header {
    size_t count; /* 0 if the line is no header */
    bool letters;
    size_t indent; /* the bytes before its first label */
};

/* Whether the line labels columns: a b c, 1 2 3 or 0 1 2, in any spacing. */
struct header read_header(const char *text, const struct alphabet *alphabet);

/* If every row begins with its label, rubs the labels out. */
void strip_row_labels(struct rows *rows, struct header header, const struct alphabet *alphabet);

/* Turns "Row 3:" into "3:". */
void shorten_row_label(char *text);

#endif
