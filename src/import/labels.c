/* The letters and numbers along the edges of a picture. */
#include "import/rows.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LETTERS = 26, FEWEST_NUMBERS = 3, LONGEST_LABEL = 7 };

static const char padding[] = " \t,;|\"'";

static bool is_mark(const char *at, const struct alphabet *alphabet)
{
    return alphabet->mark_bytes(alphabet->context, at) != 0;
}

/* How many labels the line counts through, in one style, or 0. */
static size_t count_labels(const char *at, bool letters, size_t first, size_t modulus)
{
    size_t count = 0;
    for (; *(at += strspn(at, padding)); count++) {
        char label[2 * LONGEST_LABEL] = {(char)('a' + count % LETTERS)};
        if (!letters)
            snprintf(label, sizeof label, "%u", (unsigned)((first + count) % modulus));
        else if (count >= LETTERS)
            at += is_letter(at[0]) && is_letter(at[1]);
        if (strncasecmp(at, label, strlen(label)) != 0)
            return 0;
        at += strlen(label);
    }
    return count;
}

struct header read_header(const char *text, const struct alphabet *alphabet)
{
    const size_t letters = count_labels(text, true, 0, 1);
    if (letters >= 2 && !is_mark("a", alphabet))
        return (struct header){letters, true, strspn(text, padding)};
    for (size_t style = 0; style < 4; style++) {
        const size_t count = count_labels(text, false, style % 2, style < 2 ? SIZE_MAX : 10);
        /* 0,1,2 could be a row, unless it leaves a corner for the rows' labels. */
        if (count >= FEWEST_NUMBERS && !is_mark("3", alphabet) &&
            (count + style % 2 > FEWEST_NUMBERS || strchr(",;\t", *text)))
            return (struct header){count, false, strspn(text, padding)};
    }
    return (struct header){0};
}

void shorten_row_label(char *text)
{
    const char *at = text;
    int64_t number;
    if (!take(&at, "row"))
        return;
    const size_t length = (size_t)(at - text);
    if (take_integer(&at, &number) && *at == ':')
        memset(text, ' ', length);
}

struct row_label {
    char *start, *end; /* with its quotes */
    size_t length;     /* without them */
    int64_t value;     /* a is 1 */
    bool letter, is_mark;
};

static bool read_label(char *text, const struct alphabet *alphabet, struct row_label *label)
{
    char *start = text + strspn(text, " |"), *at = start + (*start == '"');
    *label = (struct row_label){.start = start, .letter = is_letter(*at)};
    label->length = label->letter ? 1 : strspn(at, "0123456789");
    if (!label->length || label->length > LONGEST_LABEL)
        return false;
    label->value = label->letter ? tolower(*at) - 'a' + 1 : strtol(at, NULL, 10);
    label->is_mark = label->length == 1 && is_mark(at, alphabet);
    at += label->length;
    label->end = at + (*start == '"' && *at == '"');
    return !label->letter || !is_letter(*at);
}

/* What the labels of all the rows have in common. */
struct numbering {
    struct row_label first;
    int64_t step;
    bool has_other;  /* some label is no mark */
    bool full_stops; /* as in "1. xxx" */
    bool pushes;     /* a longer label pushes its row to the right */
};

static bool read_numbering(struct lines rows, struct header header, const struct alphabet *alphabet,
                           struct numbering *all)
{
    struct row_label label = {0};
    bool flush = true, tight = false;
    *all = (struct numbering){.full_stops = true};
    for (size_t i = 0; i < rows.count; i++) {
        if (!read_label(rows.at[i].text, alphabet, &label))
            return false;
        if (i == 0)
            all->first = label;
        if (i == 1)
            all->step = label.value - all->first.value;
        if (label.letter != all->first.letter ||
            label.value != all->first.value + (int64_t)i * all->step)
            return false;
        all->has_other |= !label.is_mark || *label.end == ':';
        all->full_stops &= label.end[0] == '.' && label.end[1] == ' ';
        flush &= label.start - rows.at[i].text == all->first.start - rows.at[0].text;
        const char *after = label.end + strspn(label.end, ":)");
        tight |= label.length == 1 && after[0] && (after[0] != ' ' || after[1] != ' ');
    }
    all->pushes = flush && tight;
    /* A lone row has a label only if the header leaves a corner for it. */
    if (rows.count == 1)
        all->step = label.start < rows.at[0].text + header.indent;
    return llabs(all->step) == 1 && (all->step > 0 ? all->first.value : label.value) <= 1;
}

/* Where the row ends with its label again, or NULL. */
static char *repeated_label(struct row_label label)
{
    const size_t length = (size_t)(label.end - label.start), rest = strlen(label.end);
    char *last = rest > length ? label.end + rest - length : NULL;
    return last && strchr(padding, last[-1]) && strncmp(last, label.start, length) == 0 ? last
                                                                                        : NULL;
}

static void rub_out(char *text, struct row_label label, const struct numbering *all, bool repeated)
{
    if (repeated)
        *repeated_label(label) = '\0';
    label.end += all->full_stops || *label.end == ':' || *label.end == ')';
    memset(label.start, ' ', (size_t)(label.end - label.start));
    if (all->pushes)
        memmove(label.start, label.start + label.length, strlen(label.start + label.length) + 1);
    trim_end(text);
}

void strip_row_labels(struct rows *rows, struct header header, const struct alphabet *alphabet)
{
    struct numbering all;
    struct row_label label = {0};
    if (!read_numbering(rows->lines, header, alphabet, &all) || !(all.has_other || header.count))
        return;
    bool repeated = rows->lines.count > 1 && (all.has_other || !rows_separator(rows->lines));
    for (size_t i = 0; i < rows->lines.count; i++)
        repeated &= read_label(rows->lines.at[i].text, alphabet, &label) && repeated_label(label);
    for (size_t i = 0; i < rows->lines.count; i++)
        if (read_label(rows->lines.at[i].text, alphabet, &label))
            rub_out(rows->lines.at[i].text, label, &all, repeated);
    const int64_t lowest = all.step > 0 ? all.first.value : label.value;
    rows->labels = all.first.letter ? LABELS_OTHER
                   : all.step > 0   ? lowest ? LABELS_FROM_1 : LABELS_FROM_0
                   : lowest         ? LABELS_UPWARD
                                    : LABELS_OTHER;
}
