/* The third stage of reading a picture: which symbol is a peg, an empty hole and no hole. */
#ifndef PAGODA_IMPORT_MEANING_H
#define PAGODA_IMPORT_MEANING_H

#include "import/shape.h"
#include "import/symbols.h"

/* What else is known about the picture. */
struct setting {
    enum lattice lattice;
    bool keyed;       /* it stands under "start", where x and . mean what the manual says */
    bool has_vacancy; /* holes are emptied afterwards, so it may be full */
};

/* Refuses if two readings are plausible, and names the option that settles it. */
bool choose_reading(struct reading *reading, const struct sheet *tokens,
                    const struct symbols *symbols, const struct setting *setting,
                    struct fault *fault);

/* A new sheet of MARK_PEG, MARK_EMPTY, MARK_FREE and blanks. Any symbol that the reading lacks is
 * a peg if it is usually one, and otherwise an empty hole. */
struct sheet apply_reading(const struct sheet *tokens, const struct symbols *symbols,
                           struct reading reading);

#endif
