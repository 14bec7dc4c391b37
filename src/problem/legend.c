#include "problem/legend.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_LINK = 3 };

/* Passes words such as "=", "is a" or "are shown as", and quotes on either side. */
static bool take_link(const char **at)
{
    static const char *const links[] = {"=",     ":",     "->",     "- ",        "is",
                                        "are",   "means", "for",    "marks",     "denotes",
                                        "shown", "as",    "stands", "represents"};
    take_any(at, "\"'");
    bool linked = false;
    for (size_t i = 0;
         i < LONGEST_LINK && take_choice(at, links, COUNT_OF(links)) < COUNT_OF(links); i++)
        linked = true;
    take(at, "a");
    take_any(at, "\"'");
    return linked;
}

static bool take_peg(const char **at)
{
    static const char *const nouns[] = {"peg", "pegs", "marble", "marbles", "filled", "occupied"};
    return take_choice(at, nouns, COUNT_OF(nouns)) < COUNT_OF(nouns);
}

/* The symbol in "o = peg" or "peg = o", if that begins here. "Pegs: 2" is only a count. */
static size_t named_as_peg(const struct symbols *symbols, const char *at)
{
    size_t length = symbol_bytes(symbols, at);
    const char *rest = at + length;
    if (length && take_link(&rest) && take_peg(&rest))
        return symbols_find(symbols, at, length);
    const bool singular = strncasecmp(at, "peg", 3) == 0 && !is_letter(at[3]);
    if (!take_peg(&at) || !take_link(&at) || !*at || (is_digit(*at) && !singular))
        return SYMBOL_BLANK;
    length = symbol_bytes(symbols, at);
    return length && strchr(" \t,;.)\"'", at[length]) ? symbols_find(symbols, at, length)
                                                      : SYMBOL_BLANK;
}

/* The symbol in "0 peg" or "1 empty", if that begins here with this noun. */
static size_t labelled(const struct symbols *symbols, const char **at, const char *noun)
{
    const char *mark = *at;
    const size_t length = symbol_bytes(symbols, mark);
    const char *rest = mark + length;
    if (!length || *rest != ' ' || !take(&rest, noun))
        return SYMBOL_BLANK;
    take_any(&rest, ",;");
    *at = rest;
    return symbols_find(symbols, mark, length);
}

/* "1 peg" alone is a count, so a legend with no verb must name the empty hole beside it. */
static size_t listed_as_peg(const struct symbols *symbols, const char *at)
{
    size_t empty = labelled(symbols, &at, "empty");
    const size_t peg = labelled(symbols, &at, "peg");
    if (empty == SYMBOL_BLANK)
        empty = labelled(symbols, &at, "empty");
    return empty != SYMBOL_BLANK && empty != peg ? peg : SYMBOL_BLANK;
}

uint8_t legend_peg(const struct symbols *symbols, struct lines lines)
{
    for (size_t i = 0; i < lines.count; i++) {
        const char *at = lines.at[i].text;
        const bool names_empty = strcasestr(at, "empty") != NULL;
        while (*(at += strspn(at, " \t,;(\"'"))) {
            size_t symbol = named_as_peg(symbols, at);
            if (symbol == SYMBOL_BLANK && names_empty)
                symbol = listed_as_peg(symbols, at);
            if (symbol != SYMBOL_BLANK)
                return (uint8_t)symbol;
            at += strcspn(at, " \t,;(");
        }
    }
    return SYMBOL_BLANK;
}
