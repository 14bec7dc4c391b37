/* The second stage of reading a picture: its rows into a sheet of symbols. */
#ifndef PAGODA_IMPORT_TOKENS_H
#define PAGODA_IMPORT_TOKENS_H

#include "import/shape.h"
#include "import/symbols.h"

enum layout { LAYOUT_COMPACT, LAYOUT_SPACED, LAYOUT_CENTRED, LAYOUT_LEFT, LAYOUT_UNKNOWN };

/* From the text of --layout, which may be NULL. */
bool parse_layout(const char *text, enum layout *layout, struct fault *fault);

/* There must be a row. Clear the sheet whether or not this fails. */
bool tokens_read(struct sheet *sheet, const struct rows *rows, const struct symbols *symbols,
                 enum layout layout, struct fault *fault);

#endif
