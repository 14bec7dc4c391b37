/* A picture as people type it, into the marks of the strict form: rows, then symbols, then their
 * meaning, then the shape of the board. */
#ifndef PAGODA_IMPORT_PICTURE_H
#define PAGODA_IMPORT_PICTURE_H

#include "import/shape.h"
#include "import/symbols.h"

enum layout { LAYOUT_COMPACT, LAYOUT_SPACED, LAYOUT_CENTRED, LAYOUT_LEFT, LAYOUT_UNKNOWN };

/* How a file's pictures are drawn. Reading the start settles it for the goal. */
struct style {
    struct symbols symbols;
    enum layout layout;
    enum lattice lattice;
    bool knows_lattice;
    bool keyed;       /* the start stands under its keyword, so x and . mean what the manual says */
    bool has_vacancy; /* holes are emptied afterwards, so it may be full */
};

/* Starts as all zeros. Each stage fills the next part. */
struct picture {
    struct rows rows;
    struct sheet tokens; /* of symbols */
    struct sheet marks;  /* of MARK_PEG, MARK_EMPTY, MARK_FREE and blanks */
};

void picture_clear(struct picture *picture);

/* There must be a row. */
bool tokens_read(struct picture *picture, const struct symbols *symbols, enum layout layout,
                 struct fault *fault);

/* Sets the reading of the symbols. Refuses if two are plausible, and names the option that settles
 * it. */
bool choose_reading(struct style *style, const struct sheet *tokens, struct fault *fault);

/* A new sheet of marks. Any symbol that the reading lacks is a peg if it is usually one, and
 * otherwise an empty hole. */
struct sheet apply_reading(const struct sheet *tokens, const struct symbols *symbols,
                           struct reading reading);

/* Gives the picture its marks, by the reading that was chosen. */
bool marks_read(struct picture *picture, struct style *style, struct fault *fault);

#endif
