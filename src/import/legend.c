/* A picture's legend, such as "o = peg". */
#include "base/utf8.h"
#include "import/symbols.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_PHRASE = 6, WORDS_OF_AN_ENTRY = 3 };

#define SIGNS "=:,;(){}_" /* each is a word by itself */

/* In a phrase the first of these counts: an "empty peg hole" is empty. */
static const struct {
    unsigned roles, denied;
    const char *words;
} nouns[] = {
    {AS_EMPTY, AS_PEG, "empty vacant vacancy unoccupied free open removed"},
    {AS_NONE, 0,
     "wall* invalid illegal outside padding blocked obstacle* unused unusable void forbidden off "
     "out border"},
    {AS_PEG, AS_EMPTY | AS_NONE,
     "peg pegs marble* stone* ball* pin pins piece* counter* token* tee tees filled occupied full"},
    {AS_EMPTY | AS_NONE, AS_NONE, "hole* space* gap* blank* nothing"},
    {0, AS_NONE, "board cell square playable"},
};

static const struct {
    const char *names, *mark;
} spelt[] = {{"dot dots", "."},   {"dash dashes", "-"}, {"stars asterisks", "*"},
             {"crosses xs", "x"}, {"circles os", "o"},  {"zeros zeroes", "0"},
             {"ones", "1"}};

/* A colon or a dash may also follow the number of a level. */
enum link { LINK_NONE, LINK_LOOSE, LINK_VERB, LINK_EQUALS };

struct term {
    const char *text;
    size_t length;
    uint8_t symbol; /* SYMBOL_BLANK if it is no mark */
    enum link link;
    bool ends_clause;
};

static size_t noun_of(const char *word, size_t length)
{
    size_t noun = 0;
    while (noun < COUNT_OF(nouns) && !is_among(word, length, nouns[noun].words))
        noun++;
    return noun;
}

static struct term word_at(const char *at, const struct symbols *symbols, const struct term *before)
{
    struct term word = {.text = at, .length = strchr(SIGNS, *at) ? 1 : strcspn(at, " \t\"'" SIGNS)};
    word.length -= word.length > 1 && at[word.length - 1] == '.';
    const bool follows_word = before && !before->ends_clause && !before->link;
    word.ends_clause = is_among(at, word.length, ", ; ( ) { } and where");
    word.link =
        *at == '=' ? LINK_EQUALS
        : is_among(at, word.length, "is are mean* mark* denote* represent* indicate* for as")
            ? LINK_VERB
        : *at == ':' || (follows_word && is_among(at, word.length, "- -> >")) ? LINK_LOOSE
                                                                              : LINK_NONE;
    size_t symbol = symbols_find(symbols, at, word.length);
    for (size_t i = 0; i < COUNT_OF(spelt); i++)
        if (is_among(at, word.length, spelt[i].names))
            symbol = symbols_find(symbols, spelt[i].mark, 1);
    const bool is_attached =
        strchr("._", *at) && before && before->text + before->length == at && follows_word;
    word.symbol = symbol < symbols->count && !word.link && !is_attached ? (uint8_t)symbol : 0;
    return word;
}

/* What the words on one side of a mark say of it. */
struct phrase {
    unsigned roles;
    enum link link;
    bool is_plural, is_next; /* its noun ends in s; only links stand between that and the mark */
};

static struct phrase read_phrase(const struct term *words, size_t count, size_t mark, int way)
{
    struct phrase phrase = {0};
    size_t best = COUNT_OF(nouns), plain = 0;
    bool denied = false;
    for (size_t i = mark + (size_t)way, steps = 0;
         i < count && steps < LONGEST_PHRASE && !words[i].symbol && !words[i].ends_clause;
         i += (size_t)way, steps++) {
        const struct term *word = &words[i];
        if (word->link && best < COUNT_OF(nouns))
            break;
        const size_t noun = noun_of(word->text, word->length);
        if (noun < best) {
            phrase.is_next |= !plain;
            phrase.is_plural = lower_case(word->text[word->length - 1]) == 's';
            best = noun;
        }
        denied |= is_among(word->text, word->length, "no not non without");
        phrase.link = word->link > phrase.link && plain <= 1 ? word->link : phrase.link;
        plain += !word->link;
    }
    if (best < COUNT_OF(nouns))
        phrase.roles = denied ? nouns[best].denied : nouns[best].roles;
    return phrase;
}

/* "2 pegs", "Pegs: 2" and "Level 1: empty" count or number something. */
static bool could_be_mark(const struct term *words, size_t mark, struct phrase phrase, bool onward)
{
    const struct term *before = mark ? &words[mark - 1] : NULL;
    if (!is_digit(*words[mark].text) || phrase.link == LINK_EQUALS)
        return true;
    if (!onward)
        return phrase.link == LINK_VERB || (phrase.is_next && !phrase.is_plural);
    return (phrase.link || (phrase.is_next && !phrase.is_plural)) &&
           (!before || before->ends_clause || before->link ||
            noun_of(before->text, before->length) < COUNT_OF(nouns));
}

/* Whether the words say that something is a peg, as "white = peg" does. */
static bool defines_peg(const struct term *words, size_t count, enum link weakest)
{
    for (size_t i = 1; i < count; i++) {
        const struct phrase phrase = read_phrase(words, count, i - 1, 1);
        if (words[i].link >= weakest && phrase.roles == AS_PEG &&
            (phrase.is_next || phrase.link == LINK_EQUALS))
            return true;
    }
    return false;
}

/* A loose entry, such as "0 peg" or "1: stone", counts only beside another, or as a whole line. */
static enum legend read_entries(struct symbols *symbols, const bool *used, const struct term *words,
                                size_t count, bool is_comment)
{
    unsigned roles[MAX_SYMBOLS] = {0};
    size_t firm = 0, loose = 0, unknown = 0;
    bool is_unclear = false, is_whole = false, is_ordered = false, has_peg = false;
    for (size_t i = 0; i < count; i++) {
        const uint8_t symbol = words[i].symbol;
        /* Here the names give the marks by their order, as in EMPTY, PEG = 0, 1. */
        is_ordered |= is_among(words[i].text, words[i].length, "enum");
        is_unclear |= symbol && i > 2 && *words[i - 1].text == ',' && words[i - 2].symbol &&
                      words[i - 3].link == LINK_EQUALS &&
                      (i + 1 == count || words[i + 1].ends_clause);
        if (symbol <= SYMBOL_FREE)
            continue;
        const struct phrase right = read_phrase(words, count, i, 1);
        const struct phrase left = read_phrase(words, count, i, -1);
        const bool onward = !left.roles || (right.roles && right.link >= left.link);
        const struct phrase phrase = onward ? right : left;
        if (!could_be_mark(words, i, phrase, onward) || (!phrase.roles && !phrase.link))
            continue;
        const bool is_firm = phrase.link > (is_digit(*words[i].text) ? LINK_LOOSE : LINK_NONE);
        roles[symbol] = phrase.roles;
        firm += phrase.roles && is_firm;
        loose += phrase.roles && !is_firm;
        is_whole |=
            phrase.roles && count <= WORDS_OF_AN_ENTRY && phrase.is_next && !phrase.is_plural;
        has_peg |= used[symbol] && phrase.roles == AS_PEG;
        if (!used[symbol] || (is_comment && phrase.link != LINK_EQUALS))
            continue;
        is_unclear |= !phrase.roles && (is_firm || ++unknown > 1);
        unknown += phrase.roles && !is_firm && is_letter(*words[i].text) &&
                   phrase.roles != symbols->at[symbol].usual;
    }
    is_unclear |= !has_peg && defines_peg(words, count, is_comment ? LINK_EQUALS : LINK_VERB);
    if (is_unclear || (is_ordered && !firm && !is_comment) ||
        (unknown && loose == 1 && !firm && !is_whole))
        return LEGEND_UNCLEAR;
    if (!firm && loose < 2 && !is_whole)
        return LEGEND_NONE;
    for (size_t symbol = 0; symbol < symbols->count; symbol++)
        if (roles[symbol])
            symbols->at[symbol].usual = symbols->at[symbol].possible = roles[symbol];
    return LEGEND_READ;
}

enum legend legend_read(struct symbols *symbols, const bool *used, const char *text,
                        bool is_comment)
{
    struct term *words = NULL;
    size_t count = 0;
    if (is_comment)
        take(&text, "define");
    for (; *(text += strspn(text, " \t\"'")); text += words[count++].length) {
        words = grow(words, count, sizeof *words);
        words[count] = word_at(text, symbols, count ? &words[count - 1] : NULL);
    }
    const enum legend legend = read_entries(symbols, used, words, count, is_comment);
    free(words);
    return legend;
}

bool is_legend_field(const char *key, size_t length, const char *value)
{
    take_any(&value, "\"'");
    const size_t size = strcspn(value, " \t\"',;)}");
    for (size_t i = length; i > 0; i--)
        if (key[i - 1] == '_')
            return is_legend_field(key + i, length - i, value);
    return noun_of(value, size) < COUNT_OF(nouns) ||
           (noun_of(key, length) < COUNT_OF(nouns) &&
            (is_among(value, size, "0 1 2 9 -1") ||
             (!is_digit(*value) && *value != '[' && size <= character_at(value).bytes)));
}
