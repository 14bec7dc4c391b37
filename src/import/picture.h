/* A picture as people type it, into the marks of the strict form: rows, then symbols, then their
 * meaning, then the shape of the board. */
#ifndef PAGODA_IMPORT_PICTURE_H
#define PAGODA_IMPORT_PICTURE_H

#include "import/meaning.h"
#include "import/tokens.h"

/* How a file's pictures are drawn. Reading the start settles it for the goal. */
struct style {
    struct symbols symbols;
    struct reading reading;
    enum layout layout;
    struct setting setting;
    bool knows_lattice;
};

/* Each takes a sheet of symbols from tokens_read, and gives one of marks. Clear that whether or not
 * it fails. */
bool picture_start(struct sheet *marks, const struct sheet *tokens, bool literal,
                   struct style *style, struct fault *fault);
bool picture_goal(struct sheet *marks, const struct sheet *tokens, bool literal,
                  struct style *style, struct fault *fault);

#endif
