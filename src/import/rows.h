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

#endif
