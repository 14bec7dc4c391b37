/* The symbols that people draw boards with, and what each can stand for. */
#ifndef PAGODA_IMPORT_SYMBOLS_H
#define PAGODA_IMPORT_SYMBOLS_H

#include "import/rows.h"

enum role { ROLE_PEG, ROLE_EMPTY, ROLE_NONE };
enum { AS_PEG = 1 << ROLE_PEG, AS_EMPTY = 1 << ROLE_EMPTY, AS_NONE = 1 << ROLE_NONE };
enum { ROLE_COUNT = ROLE_NONE + 1, MAX_SYMBOLS = 64, MAX_SYMBOL_BYTES = 15 };

/* Every table begins with these. */
enum { SYMBOL_BLANK, SYMBOL_FREE };

struct symbol {
    char text[MAX_SYMBOL_BYTES + 1];
    unsigned usual, possible; /* a bit for each role */
};

/* The symbol for each role. SYMBOL_BLANK stands for none at all; and where the symbol for an empty
 * hole is also that for no hole, it is a hole only if the board encloses it. */
struct reading {
    uint8_t symbol[ROLE_COUNT];
    bool encloses;
};

struct symbols {
    size_t count;
    struct symbol at[MAX_SYMBOLS];
    bool given;             /* by the user, with their reading */
    struct reading reading; /* or else the one that has been chosen */
};

/* The usual symbols, or those that `given`, the text of --symbols, names. */
bool symbols_init(struct symbols *symbols, const char *given, struct fault *fault);

/* The symbol that is exactly this text, in any letter case, or is this number written another way;
 * or else `count`. */
size_t symbols_find(const struct symbols *symbols, const char *text, size_t length);

/* Refers to `symbols`. */
struct alphabet symbols_alphabet(const struct symbols *symbols);

/* The option that would give this reading. */
struct label reading_option(const struct symbols *symbols, struct reading reading);

/* Text in quotes; or, as U+25CF, the first character of it that a message could not show. */
struct label quote_symbol(const char *text, size_t length);

enum legend { LEGEND_NONE, LEGEND_READ, LEGEND_UNCLEAR };

/* Gives each symbol that a line such as "o = peg" explains the meaning that it has there. The line
 * is unclear if it says something else of one that is `used` in the picture. */
enum legend legend_read(struct symbols *symbols, const bool *used, const char *text,
                        bool is_comment);

/* Whether this is an entry of a legend, as PEG = 2 and o = peg are. */
bool is_legend_field(const char *key, size_t length, const char *value);

#endif
