/* Telling the rows of a picture from the words and rules around them. */
#include "base/text.h"
#include "base/utf8.h"
#include "import/rows.h"

#include <ctype.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MARKS_OF_A_ROW = 3, DIGITS_OF_A_ROW = 5, SHORTEST_RULE = 2 };

static const char separators[] = " \t,;|>\"'";

struct tally {
    size_t marks, digits, others; /* digits and others are not marks; punctuation is not counted */
    bool varied;                  /* the others are not all the same */
    const char *first_other;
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
static const char *find_prose_comment(const char *text, const struct alphabet *alphabet)
{
    const char *other = tally_text(text, alphabet).first_other;
    const char *comment = NULL;
    for (const char *next = find_comment(text); other && next && next <= other;) {
        comment = next;
        next += strspn(next, "#/");
        next = find_comment(next);
    }
    if (!comment)
        return NULL;
    const bool has_prose =
        strchr(comment, ' ') && is_prose(tally_text(comment + strspn(comment, "#"), alphabet));
    return *comment == '/' || has_prose ? comment : NULL;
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

static bool uses_hash_as_mark(const char *text, const struct row_rules *rules)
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
        const char *comment =
            hash_is_mark ? find_prose_comment(text, &rules->alphabet) : find_comment(text);
        /* A spreadsheet's #REF! is a bad cell, not a comment. */
        if (comment && is_letter(comment[1]) && strpbrk(text, "\t,;") &&
            is_mostly_cells(tally_text(text, &rules->alphabet)))
            comment = NULL;
        if (comment) {
            text[comment - text] = '\0';
            trim_end(text);
        }
        kinds[i] = comment && !*text ? LINE_COMMENT : LINE_BLANK;
    }
}

static bool is_frame(const char *text, const struct alphabet *alphabet)
{
    if (consists_of(text, "[]{}() \t,;\"'") && !strstr(text, "[ ]") && !strstr(text, "( )"))
        return true;
    if (!consists_of(text, "+-=|:_` \t,;"))
        return false;
    const char *sign = strpbrk(text, "+=`");
    if (sign)
        return !alphabet->mark_bytes(alphabet->context, sign);
    return strchr(text, '|') && (strstr(text, "--") || strstr(text, ":-") || strstr(text, "__"));
}

/* Words such as Box and No. are mostly marks, but a row has no capital before a small letter. */
static bool is_capitalised(const char *text, const struct alphabet *alphabet)
{
    text = skip_blanks(text);
    return isupper((unsigned char)text[0]) && islower((unsigned char)text[1]) &&
           !alphabet->mark_bytes(alphabet->context, text);
}

static bool is_date(const char *text)
{
    return fnmatch("20[0-9][0-9]-[01][0-9]-[0-3][0-9]*", skip_blanks(text), 0) == 0;
}

static enum line_kind classify(const char *text, const struct alphabet *alphabet)
{
    if (consists_of(text, separators))
        return LINE_BLANK;
    if (is_frame(text, alphabet))
        return LINE_RULE;
    if (is_date(text))
        return LINE_PROSE;
    const struct tally tally = tally_text(text, alphabet);
    if (!tally.others)
        return tally.digits || !tally.marks ? LINE_ODD : LINE_MARKS;
    return is_prose(tally) || (is_capitalised(text, alphabet) && !is_mostly_cells(tally))
               ? LINE_PROSE
               : LINE_ODD;
}

/* How much of a line is made of the `used` bytes, which are those of a picture's marks. */
struct likeness {
    size_t marks, characters, words;
    size_t run;     /* the most marks in words that have nothing else, one after another */
    bool has_vowel; /* that is no mark, or any letter beyond ASCII */
};

static struct likeness likeness_of(const char *text, const bool *used,
                                   const struct alphabet *alphabet)
{
    static const char gaps[] = " \t,;|>\"'()[]{}=:";
    struct likeness line = {0};
    size_t run = 0;
    for (const char *end = text, *word; *(word = end + strspn(end, gaps)); line.words++) {
        end = word + strcspn(word, gaps);
        size_t known = 0, length = 0;
        for (const char *at = word; at < end; at += character_at(at).bytes, length++) {
            const char last = lower_case(at[character_at(at).bytes - 1]);
            known += used[(unsigned char)last];
            line.has_vowel |= !used[(unsigned char)last] && (last & 0x80 || strchr("aeiouy", last));
        }
        const bool is_number = line.words && is_digit(*word) && length < DIGITS_OF_A_ROW;
        struct tally tally = {0};
        tally_word(&tally, word, end, alphabet);
        run = !known || tally.others || tally.digits || (known < length && known < 2)
                  ? 0
                  : run + (is_number ? 1 : length);
        line.run = run > line.run ? run : line.run;
        line.marks += known;
        line.characters += length;
    }
    return line;
}

/* Whether a line with something else in it could still be a row: it has a run of marks, or is
 * spaced as they are, or has some and nothing that could be said aloud, or is mostly marks. */
static bool has_row_shape(const char *text, const bool *used, const struct alphabet *alphabet)
{
    const struct likeness line = likeness_of(text, used, alphabet);
    const bool is_banner = line.has_vowel && fnmatch("[*]* [A-Z]* *[*]", skip_blanks(text), 0) == 0;
    const bool is_mostly_marks = line.words == 1 ? line.marks * MARKS_OF_A_ROW >= line.characters
                                                 : line.marks * 2 > line.characters;
    return !is_banner &&
           (line.run >= MARKS_OF_A_ROW || (line.words > 2 && line.characters == line.words) ||
            (((line.marks && !line.has_vowel) || is_mostly_marks) &&
             !is_capitalised(text, alphabet)));
}

static void note_marks(bool *used, const char *text, const struct alphabet *alphabet)
{
    for (size_t length; *text; text += length ? length : 1) {
        length = alphabet->mark_bytes(alphabet->context, text);
        if (length)
            used[(unsigned char)lower_case(text[length - 1])] = true;
        if (length && *text == '-')
            used['-'] = true;
    }
}

/* A line beside a row that has only stray consonants, or is within the same frame; or one word,
 * that is indented in small letters, or is as long as the row and has one of its marks. */
static bool lines_up(struct lines block, const enum line_kind *kinds, size_t i, size_t beside)
{
    if (beside >= block.count || kinds[beside] < LINE_ODD)
        return false;
    const char *text = block.at[i].text, *word = text + strspn(text, " ");
    const char *row = block.at[beside].text;
    if (consists_of(text, "bcdfghjklmnpqrstvwxz0123456789 \t!&/\\"))
        return true;
    if (strpbrk(row, ",;") && !strpbrk(text, "0123456789") &&
        fnmatch("*[a-z][,;]*[a-z][,;]*[a-z]", text, 0) == 0)
        return true; /* the heading of a table of something else */
    if (strchr(word, ' '))
        return strchr(text, '|') && strchr(row, '|');
    return (word > text && consists_of(word, "abcdefghijklmnopqrstuvwxyz")) ||
           (strlen(text) == strlen(row) && strpbrk(text, row));
}

static void find_row_shapes(struct lines block, struct lines rows, const struct alphabet *alphabet,
                            enum line_kind *kinds)
{
    bool used[UCHAR_MAX + 1] = {false};
    for (size_t i = 0; i < rows.count; i++)
        note_marks(used, rows.at[i].text, alphabet);
    /* Rows with labels are odd, and then show the marks. */
    for (enum line_kind kind = LINE_MARKS; kind >= LINE_ODD && !memchr(used, true, sizeof used);
         kind--)
        for (size_t i = 0; i < block.count; i++)
            if (kinds[i] == kind)
                note_marks(used, block.at[i].text, alphabet);
    for (size_t i = 0; i < block.count; i++)
        if ((kinds[i] == LINE_PROSE || kinds[i] == LINE_ODD) && !is_date(block.at[i].text) &&
            (has_row_shape(block.at[i].text, used, alphabet) ||
             (!is_capitalised(block.at[i].text, alphabet) &&
              (lines_up(block, kinds, i, i - 1) || lines_up(block, kinds, i, i + 1)))))
            kinds[i] = LINE_ROWLIKE;
}

/* The character that the line repeats, if it could be a rule drawn with it; or else 0. */
static unsigned char repeated_character(const char *text, bool keyed)
{
    text = skip_blanks(text);
    const bool repeats =
        *text && strchr(keyed ? "-_*" : "-_~*", *text) && consists_of(text, (char[]){*text, 0});
    return repeats && strlen(text) >= SHORTEST_RULE ? (unsigned char)*text : 0;
}

/* A line of dashes is a row only if other rows mix dashes with other marks, and it does not
 * underline a title. Stars are usually pegs, so they need a title beside them too. */
static void find_rules(struct lines block, bool keyed, enum line_kind *kinds)
{
    bool mixed[UCHAR_MAX + 1] = {false};
    for (size_t i = 0; i < block.count; i++)
        if (kinds[i] >= LINE_ODD && !repeated_character(block.at[i].text, keyed))
            for (const char *at = block.at[i].text; *at; at++)
                mixed[(unsigned char)*at] = true;
    for (size_t i = 0; i < block.count; i++) {
        const char *text = block.at[i].text;
        const unsigned char repeated = repeated_character(text, keyed);
        const bool under = i > 0 && kinds[i - 1] == LINE_PROSE;
        const bool over = i + 1 < block.count && kinds[i + 1] == LINE_PROSE;
        const bool underlines =
            under && *text != ' ' && strlen(text) == strlen(block.at[i - 1].text);
        if (repeated == '*' ? !mixed[repeated] && (under || over)
                            : repeated && (!mixed[repeated] || underlines))
            kinds[i] = LINE_RULE;
    }
}

void classify_lines(struct lines block, struct lines rows, const struct row_rules *rules,
                    enum line_kind *kinds)
{
    for (size_t i = 0; i < block.count; i++)
        if (kinds[i] != LINE_COMMENT)
            kinds[i] = classify(block.at[i].text, &rules->alphabet);
    find_rules(block, rules->keyed, kinds);
    find_row_shapes(block, rows, &rules->alphabet, kinds);
}
