#include "import/symbols.h"

#include "base/utf8.h"

#include <string.h>
#include <strings.h>

enum { CASE_BIT = 'a' - 'A' };
enum { PEG = AS_PEG, EMPTY = AS_EMPTY, NONE = AS_NONE };

/* The more ink, the more likely a peg. The commonest come first. */
static const struct symbol usual_symbols[] = {
    {" ", 0, 0},
    {"?", 0, 0},
    {"x", PEG, PEG | EMPTY | NONE},
    {".", EMPTY | NONE, EMPTY | NONE},
    {"o", PEG | EMPTY, PEG | EMPTY | NONE},
    {"*", PEG, PEG | EMPTY | NONE},
    {"-", EMPTY | NONE, EMPTY | NONE},
    {"_", EMPTY | NONE, EMPTY | NONE},
    {"#", NONE, PEG | NONE},
    {"~", NONE, NONE},
    {"%", NONE, NONE},
    {"9", NONE, NONE},
    {"@", PEG, PEG},
    {"1", PEG | EMPTY, PEG | EMPTY},
    {"0", EMPTY | NONE, PEG | EMPTY | NONE},
    {"2", PEG | EMPTY | NONE, PEG | EMPTY | NONE},
    {"-1", NONE, EMPTY | NONE},
    {"true", PEG, PEG | EMPTY},
    {"false", EMPTY, PEG | EMPTY},
    {"none", NONE, NONE},
    {"null", NONE, NONE},
    {"nan", NONE, NONE},
    {"\u00d7", PEG, PEG | EMPTY | NONE},          /* multiplication sign */
    {"\u00b7", EMPTY | NONE, EMPTY | NONE},       /* middle dot */
    {"\u22c5", EMPTY | NONE, EMPTY | NONE},       /* dot operator */
    {"\u2022", PEG, PEG | EMPTY},                 /* bullet */
    {"\u25cf", PEG, PEG | EMPTY},                 /* black circle */
    {"\u25c9", PEG, PEG | EMPTY},                 /* fisheye */
    {"\u2b24", PEG, PEG | EMPTY},                 /* large black circle */
    {"\u26ab", PEG, PEG | EMPTY},                 /* black circle, as an emoji */
    {"\U0001f534", PEG, PEG | EMPTY},             /* red circle */
    {"\U0001f535", PEG, PEG | EMPTY},             /* blue circle */
    {"\u25cb", PEG | EMPTY, PEG | EMPTY},         /* white circle */
    {"\u25ef", PEG | EMPTY, PEG | EMPTY},         /* large white circle */
    {"\u25e6", PEG | EMPTY, PEG | EMPTY},         /* white bullet */
    {"\u2218", PEG | EMPTY, PEG | EMPTY},         /* ring operator */
    {"\u26aa", PEG | EMPTY, PEG | EMPTY},         /* white circle, as an emoji */
    {"\u25a0", PEG | NONE, PEG | NONE},           /* black square */
    {"\u25a1", EMPTY | NONE, PEG | EMPTY | NONE}, /* white square */
    {"\u2588", NONE, PEG | NONE},                 /* full block */
    {"\u2591", NONE, NONE},                       /* light shade */
    {"\u2b1b", NONE, PEG | NONE},                 /* large black square */
    {"\u2b1c", EMPTY | NONE, EMPTY | NONE},       /* large white square */
};

static size_t find_exactly(const struct symbols *symbols, const char *text, size_t length,
                           int (*compare)(const char *, const char *, size_t))
{
    size_t i = length <= MAX_SYMBOL_BYTES ? 0 : symbols->count;
    while (i < symbols->count && (symbols->at[i].text[length] ||
                                  (symbols->at[i].text[0] | CASE_BIT) != (*text | CASE_BIT) ||
                                  compare(symbols->at[i].text, text, length) != 0))
        i++;
    return i;
}

size_t symbols_find(const struct symbols *symbols, const char *text, size_t length)
{
    static const char no_exponent[] = "e+00";
    if (length > 1 && *text == '+' && is_digit(text[1]))
        return symbols_find(symbols, text + 1, length - 1);
    if (length > strlen(no_exponent) &&
        strncasecmp(text + length - strlen(no_exponent), no_exponent, strlen(no_exponent)) == 0)
        length -= strlen(no_exponent);
    const char *point = memchr(text, '.', length);
    if (point && point > text && is_digit(point[-1]) &&
        point + 1 + strspn(point + 1, "0") >= text + length)
        length = (size_t)(point - text);
    const size_t found = find_exactly(symbols, text, length, strncmp);
    return found < symbols->count ? found : find_exactly(symbols, text, length, strncasecmp);
}

static bool give_symbol(struct symbols *symbols, size_t role, const char *text, size_t length,
                        struct fault *fault)
{
    if (role == ROLE_COUNT || length > MAX_SYMBOL_BYTES)
        return reject(fault, "give the marks for a peg, an empty hole and perhaps no hole, as in "
                             "'x.', 'o.#' or 1,0,-1");
    const size_t found = length ? find_exactly(symbols, text, length, strncmp) : SYMBOL_BLANK;
    if (found == SYMBOL_FREE ||
        (role == ROLE_PEG ? found == SYMBOL_BLANK : found == symbols->reading.symbol[ROLE_PEG]))
        return reject(fault, "a peg needs a mark of its own, and ? is kept for goals");
    if (found == symbols->count)
        memcpy(symbols->at[symbols->count++].text, text, length);
    symbols->reading.symbol[role] = (uint8_t)found;
    return true;
}

static bool give_symbols(struct symbols *symbols, const char *text, struct fault *fault)
{
    const bool listed = strchr(text, ',') != NULL;
    size_t role = 0;
    for (; *text; role++) {
        const size_t length = listed ? strcspn(text, ",") : character_at(text).bytes;
        if (!give_symbol(symbols, role, text, length, fault))
            return false;
        text += length + (listed && text[length]);
    }
    const uint8_t *given = symbols->reading.symbol;
    symbols->reading.encloses = given[ROLE_EMPTY] == given[ROLE_NONE];
    return role > ROLE_EMPTY || give_symbol(symbols, ROLE_COUNT, "", 0, fault);
}

bool symbols_init(struct symbols *symbols, const char *given, struct fault *fault)
{
    *symbols = (struct symbols){.count = given ? SYMBOL_FREE + 1 : COUNT_OF(usual_symbols),
                                .given = given != NULL};
    memcpy(symbols->at, usual_symbols, symbols->count * sizeof *usual_symbols);
    return !given || give_symbols(symbols, given, fault) || blame(fault, "--symbols");
}

/* The bytes of the symbol at `at`, or 0 if there is none but a blank. */
static size_t mark_bytes(const void *context, const char *at)
{
    const struct symbols *symbols = context;
    size_t word = *at == '-' || is_letter(*at) || is_digit(*at);
    while (word && word <= MAX_SYMBOL_BYTES && (is_letter(at[word]) || is_digit(at[word])))
        word++;
    if (word > 1 && word <= MAX_SYMBOL_BYTES && symbols_find(symbols, at, word) < symbols->count)
        return word;
    const size_t length = character_at(at).bytes, found = symbols_find(symbols, at, length);
    return found != SYMBOL_BLANK && found < symbols->count ? length : 0;
}

struct alphabet symbols_alphabet(const struct symbols *symbols)
{
    return (struct alphabet){mark_bytes, symbols};
}

struct label reading_option(const struct symbols *symbols, struct reading reading)
{
    const size_t roles = reading.symbol[ROLE_NONE] == SYMBOL_BLANK ? ROLE_NONE : ROLE_COUNT;
    const char *texts[ROLE_COUNT] = {"", "", ""}, *comma = "";
    for (size_t role = 0; role < roles; role++) {
        texts[role] = symbols->at[reading.symbol[role]].text;
        const size_t length = strlen(texts[role]);
        if (!printable_bytes(texts[role], texts[role] + length))
            return (struct label){"--symbols and the marks for a peg, an empty hole and no hole"};
        comma = length > character_at(texts[role]).bytes ? "," : comma;
    }
    return label_of("--symbols '%s%s%s%s%s'", texts[ROLE_PEG], comma, texts[ROLE_EMPTY],
                    roles == ROLE_COUNT ? comma : "", texts[ROLE_NONE]);
}

struct label quote_symbol(const char *text, size_t length)
{
    const struct character first = character_at(text);
    if (first.bytes > 1 && !printable_bytes(text, text + length))
        return label_of("U+%04X", first.code);
    return label_of("\"%.*s\"", (int)(length < MAX_NAME_BYTES ? length : first.bytes), text);
}
