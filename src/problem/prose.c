#include "problem/prose.h"

#include "base/text.h"
#include "base/utf8.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MARKS_THAT_BEGIN_A_ROW = 3, SHORTEST_RULE = 3 };

static const char separators[] = " \t,;|>\"'";

struct tally {
    size_t marks, digits, others; /* digits and others are not marks; punctuation is not counted */
    bool varied;                  /* the others are not all the same */
    const char *first_other;
    size_t leading_marks;     /* before the first other, and parted from it by a blank */
    bool set_apart;           /* by more than one */
    size_t lone_marks, words; /* between separators: one mark, or something with an other */
};

static void tally_word(struct tally *tally, const char *word, const char *end,
                       const struct alphabet *alphabet)
{
    const size_t others = tally->others;
    for (const char *at = word; at < end;) {
        const size_t mark = *at == '#' ? 1 : alphabet->mark_bytes(alphabet->context, at);
        const size_t length = mark ? mark : character_at(at).bytes;
        if (mark) {
            tally->marks++;
            tally->lone_marks += at == word && at + mark == end && !strchr("-#", end[-1]);
        } else if (is_digit(*at)) {
            tally->digits++;
        } else if (!strchr("()[]{}+=:", *at)) {
            tally->first_other = tally->others++ ? tally->first_other : at;
            tally->varied |= strncmp(at, tally->first_other, length) != 0;
        }
        at += length;
    }
    tally->words += tally->others > others;
}

static struct tally tally_text(const char *text, const struct alphabet *alphabet)
{
    struct tally tally = {0};
    for (const char *end = text, *word; *(word = end + strspn(end, separators));) {
        if (!tally.others && tally.marks) {
            tally.leading_marks = tally.marks;
            tally.set_apart = *end == '\t' || (end[0] == ' ' && end[1] == ' ');
        }
        end = word + strcspn(word, separators);
        tally_word(&tally, word, end, alphabet);
    }
    return tally;
}

/* Such as a row of a table with n/a in one cell. */
static bool is_mostly_cells(struct tally tally)
{
    return tally.words && tally.lone_marks >= 2 * tally.words;
}

static bool is_prose(struct tally tally)
{
    return tally.varied && tally.others >= tally.marks && !is_mostly_cells(tally);
}

static bool consists_of(const char *text, const char *characters)
{
    return !text[strspn(text, characters)];
}

/* Among rows that hold # as a mark, a comment is the last # before some prose. */
static char *find_prose_comment(char *text, const struct alphabet *alphabet)
{
    const char *other = tally_text(text, alphabet).first_other;
    char *comment = NULL;
    for (char *next = find_comment(text); other && next && next <= other;) {
        comment = next;
        next += strspn(next, "#/");
        next = find_comment(next);
    }
    if (!comment)
        return NULL;
    return *comment == '/' || is_prose(tally_text(comment + strspn(comment, "#"), alphabet))
               ? comment
               : NULL;
}

static bool shows_hash_as_mark(const char *text, const struct row_rules *rules)
{
    const struct tally tally = tally_text(text, &rules->alphabet);
    if (!strchr(text, '#') || consists_of(text, "#-= \t") || tally.others > 1)
        return false;
    const char *first = skip_blanks(text), *after = first + strspn(first, "# \t");
    const char *last = strrchr(after, '#');
    if (last)
        return last[-1] != ' ' || !last[1] || strchr(after, '#') != last;
    /* Only at the start of the line: in the clean form, that is a comment. */
    return !rules->keyed && !tally.others && (first[1] != ' ' || first[2] == '#');
}

static bool uses_hash_as_mark(char *text, const struct row_rules *rules)
{
    const char *comment = find_prose_comment(text, &rules->alphabet);
    char *row = text_format("%.*s", (int)(comment ? (size_t)(comment - text) : strlen(text)), text);
    trim_end(row);
    const bool uses = shows_hash_as_mark(row, rules);
    free(row);
    return uses;
}

void cut_comments(struct lines block, const struct row_rules *rules, enum line_kind *kinds)
{
    bool hash_is_mark = false;
    for (size_t i = 0; i < block.count && !hash_is_mark; i++)
        hash_is_mark = strchr(block.at[i].text, '#') && uses_hash_as_mark(block.at[i].text, rules);
    for (size_t i = 0; i < block.count; i++) {
        char *text = block.at[i].text;
        char *comment =
            hash_is_mark ? find_prose_comment(text, &rules->alphabet) : find_comment(text);
        /* A spreadsheet's #REF! is a bad cell, not a comment. */
        if (comment && is_letter(comment[1]) && strpbrk(text, "\t,;") &&
            is_mostly_cells(tally_text(text, &rules->alphabet)))
            comment = NULL;
        if (comment) {
            *comment = '\0';
            trim_end(text);
        }
        kinds[i] = comment && !*text ? LINE_IGNORED : LINE_BLANK;
    }
}

static bool is_frame(const char *text, const struct alphabet *alphabet)
{
    if (!consists_of(text, "+-=|:_` \t,;"))
        return false;
    const char *sign = strpbrk(text, "+=`");
    if (sign)
        return !alphabet->mark_bytes(alphabet->context, sign);
    return strchr(text, '|') && (strstr(text, "--") || strstr(text, ":-") || strstr(text, "__"));
}

static enum line_kind classify(const char *text, const struct alphabet *alphabet)
{
    if (consists_of(text, separators))
        return LINE_BLANK;
    if (is_frame(text, alphabet))
        return LINE_IGNORED;
    const struct tally tally = tally_text(text, alphabet);
    if (!tally.others)
        return tally.digits || !tally.marks ? LINE_DOUBTFUL : LINE_MARKS;
    /* A row with a note beside it must not pass for a title, though *** Title *** may. */
    const char *first = skip_blanks(text);
    const bool annotated = (tally.leading_marks >= MARKS_THAT_BEGIN_A_ROW || tally.set_apart) &&
                           *first != text[strlen(text) - 1];
    /* Words such as Box and No. are mostly marks, but a row has no capital before a small letter.
     */
    const bool capitalised = tally.first_other == first && isupper((unsigned char)first[0]) &&
                             islower((unsigned char)first[1]) && strchr(first, ' ') &&
                             !is_mostly_cells(tally);
    return (is_prose(tally) && !annotated) || capitalised ? LINE_PROSE : LINE_DOUBTFUL;
}

/* The character that the line repeats, if it could be a rule drawn with it; or else 0. */
static unsigned char repeated_character(const char *text)
{
    text = skip_blanks(text);
    const bool repeats = *text && strchr("-_~*", *text) && consists_of(text, (char[]){*text, 0});
    return repeats && strlen(text) >= SHORTEST_RULE ? (unsigned char)*text : 0;
}

/* A line of dashes is a row only if other rows mix dashes with other marks, and it does not
 * underline a title. Stars are usually pegs, so they need a title beside them too. */
static void ignore_rules(struct lines block, enum line_kind *kinds)
{
    bool mixed[UCHAR_MAX + 1] = {false};
    for (size_t i = 0; i < block.count; i++)
        if (kinds[i] >= LINE_DOUBTFUL && !repeated_character(block.at[i].text))
            for (const char *at = block.at[i].text; *at; at++)
                mixed[(unsigned char)*at] = true;
    for (size_t i = 0; i < block.count; i++) {
        const char *text = block.at[i].text;
        const unsigned char repeated = repeated_character(text);
        const bool under = i > 0 && kinds[i - 1] == LINE_PROSE;
        const bool over = i + 1 < block.count && kinds[i + 1] == LINE_PROSE;
        const bool underlines =
            under && *text != ' ' && strlen(text) == strlen(block.at[i - 1].text);
        if (repeated == '*' ? !mixed[repeated] && (under || over)
                            : repeated && (!mixed[repeated] || underlines))
            kinds[i] = LINE_IGNORED;
    }
}

void classify_lines(struct lines block, const struct alphabet *alphabet, enum line_kind *kinds)
{
    for (size_t i = 0; i < block.count; i++)
        if (kinds[i] != LINE_IGNORED)
            kinds[i] = classify(block.at[i].text, alphabet);
    ignore_rules(block, kinds);
}
