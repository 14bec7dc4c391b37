/* The third stage of reading a picture: which symbol is a peg, an empty hole and no hole. */
#ifndef PAGODA_PROBLEM_MEANING_H
#define PAGODA_PROBLEM_MEANING_H

#include "problem/sheet.h"
#include "problem/symbols.h"

/* What else is known about the picture. */
struct setting {
    enum lattice lattice;
    bool keyed;         /* it stands under "start", where x and . mean what the manual says */
    bool has_vacancy;   /* holes are emptied afterwards, so it may be full */
    uint8_t legend_peg; /* the symbol that a legend gives for a peg, or SYMBOL_BLANK */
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
