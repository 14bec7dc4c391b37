/* The letters and numbers along the edges of a picture. */
#ifndef PAGODA_IMPORT_LABELS_H
#define PAGODA_IMPORT_LABELS_H

#include "import/rows.h"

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
