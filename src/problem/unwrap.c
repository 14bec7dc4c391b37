#include "problem/unwrap.h"

#include "base/utf8.h"
#include "kernel/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char openers[] = "[{(", closers[] = "]})", brackets[] = "[{(]})", quotes[] = "\"'";
static const char white[] = " \t\n", between[] = " \t\n,;";

static bool is_one_of(char c, const char *characters)
{
    return c && strchr(characters, c);
}

static void add_row(struct rows *rows, char *text, size_t number)
{
    rows->lines.at = grow(rows->lines.at, rows->lines.count, sizeof *rows->lines.at);
    rows->lines.at[rows->lines.count++] = (struct source_line){text, number};
    trim_end(text);
}

/* Simon Tatham's Pegs writes WIDTHxHEIGHT, perhaps a type, a colon, and then P for a peg, H for a
 * hole and O for an obstacle. It may end an address or follow a label. */
static bool unwrap_game_id(struct rows *rows, const struct source_line *line, struct fault *fault)
{
    const char *at = line->text;
    for (const char *next = at; (next = strpbrk(next, " \t#\"'"));) {
        const size_t digits = strspn(++next, "0123456789");
        at = digits && is_one_of(next[digits], "xX") ? next : at;
    }
    int64_t width, height;
    if (!is_digit(*at) || !take_integer(&at, &width) || !is_one_of(*at++, "xX") || !is_digit(*at) ||
        !take_integer(&at, &height))
        return true;
    while (is_letter(*at))
        at++;
    if (*at == '#' && is_digit(at[1]))
        return reject_at(fault, line->number,
                         "this is a random seed of Pegs, which does not hold the board; copy the "
                         "game ID instead, which reads like 7x7:OOPPP...");
    if (!take(&at, ":") && !take(&at, "%3A"))
        return true;
    static const char letters[] = "PHOpho";
    const size_t length = strspn(at, letters);
    if (length < 3 || at[length + strspn(at + length, "\"',;")])
        return true;
    if (width > MAX_GRID_CELLS || height > MAX_SOURCE_LINES || width * height != (int64_t)length)
        return reject_at(fault, line->number,
                         "this game ID has %zu letters, which do not fill %" PRId64 " by %" PRId64
                         " cells",
                         length, width, height);
    char *out = rows->storage = allocate(length + (size_t)height, 1);
    for (; height > 0; height--, out += width + 1) {
        for (int64_t i = 0; i < width; i++, at++)
            out[i] = "x.#x.#"[strchr(letters, *at) - letters];
        add_row(rows, out, line->number);
    }
    return true;
}

/* The block as one text, and the line that a place in it has been reached on. */
struct scan {
    struct lines block;
    const struct alphabet *alphabet;
    char *text, *counted;
    size_t line;
};

/* For places in rising order, before they are changed. */
static size_t line_of(struct scan *scan, const char *place)
{
    for (; scan->counted < place; scan->counted++)
        scan->line += *scan->counted == '\n';
    return scan->block.at[scan->line].number;
}

static size_t mark_at(const struct scan *scan, const char *at)
{
    return *at ? scan->alphabet->mark_bytes(scan->alphabet->context, at) : 0;
}

/* The number of marks in a string that holds nothing else, or 0. */
static size_t marks_in_string(const struct scan *scan, const char *quote)
{
    size_t marks = 0;
    if (!is_one_of(*quote, quotes))
        return 0;
    for (const char *at = quote + 1; *at != *quote; marks++) {
        const size_t length = *at == ' ' ? 1 : mark_at(scan, at);
        if (!length)
            return 0;
        at += length;
    }
    return marks;
}

/* The number of marks in a stretch that holds only those and separators, or 0. */
static size_t count_marks(const struct scan *scan, const char *at, const char *end)
{
    size_t marks = 0;
    for (size_t length; (at += strspn(at, " \t\n,;\"'")) < end; at += length, marks++)
        if (!(length = mark_at(scan, at)))
            return 0;
    return marks;
}

/* Such as [1, 1, 0] with nothing after it on its line. If more follow, it may hold a slip. */
static bool is_bracketed_row(const struct scan *scan, const char *inside)
{
    const char *close = inside + strcspn(inside, brackets);
    if (!is_one_of(*close, closers) || !strchr("\n[{(", close[1 + strspn(close + 1, ",; ")]))
        return false;
    return count_marks(scan, inside, close) ||
           (memchr(inside, ',', (size_t)(close - inside)) &&
            is_one_of(close[1 + strspn(close + 1, between)], openers));
}

/* A list opens with two brackets, or with a bracket and a string of marks, or with a bracketed row
 * that begins a line or follows an equals sign. */
static char *find_list(const struct scan *scan, char *from)
{
    for (char *at = from; (at = strpbrk(at, openers)); at++) {
        const char *next = at + 1 + strspn(at + 1, white), *before = at;
        while (before > from && is_one_of(before[-1], " \t"))
            before--;
        const bool leads = before == from || is_one_of(before[-1], "\n=");
        const bool is_row = leads && is_bracketed_row(scan, next);
        if (is_one_of(*next, openers) || is_row || (*at != '(' && marks_in_string(scan, next)))
            return at;
    }
    return NULL;
}

/* ["xx.", "xxx"] has a string for each row, where ["x", "x", "."] is one row. Returns where the
 * strings end, or NULL if they are not rows. */
static char *add_strings(struct rows *rows, struct scan *scan, char *at)
{
    at += strspn(at, white);
    const char *close = is_one_of(*at, quotes) ? strchr(at + 1, *at) : NULL;
    if (!close || close - at - 1 <= (ptrdiff_t)mark_at(scan, at + 1) || close - at <= 3 ||
        !marks_in_string(scan, at))
        return NULL;
    for (char *end; is_one_of(*at, quotes) && (end = strchr(at + 1, *at));) {
        const size_t number = line_of(scan, at);
        line_of(scan, end);
        *end = '\0';
        add_row(rows, at + 1, number);
        at = end + 1 + strspn(end + 1, " \t\n,");
    }
    return at;
}

/* The only list has a row to each line, or as in [1 1 0; 1 1 1] to each semicolon. */
static void add_lines(struct rows *rows, struct scan *scan, char *at, char *end)
{
    const size_t number = line_of(scan, at);
    line_of(scan, end);
    *end = '\0';
    const char *breaks = strpbrk(at, " ,") ? "\n;" : "\n";
    while (at) {
        char *row = strsep(&at, breaks);
        if (*(row += strspn(row, white)))
            add_row(rows, row, number);
    }
}

/* Whether each mark has a line of its own, with commas between, as in indented JSON. */
static bool is_indented_row(const struct scan *scan, const char *at, const char *end)
{
    size_t breaks = 0;
    for (const char *next = at; next < end; next++)
        breaks += next[0] == ',' && next[1] == '\n';
    return breaks > 0 && count_marks(scan, at, end) == breaks + 1;
}

/* From after an innermost list's opening bracket to its closing one. */
static bool add_innermost(struct rows *rows, struct scan *scan, char *at, char *end,
                          struct fault *fault)
{
    const char *strings = rows->lines.count ? NULL : add_strings(rows, scan, at);
    if (strings)
        return strings == end ||
               reject_at(fault, line_of(scan, end), "this list holds more than strings");
    if (!rows->lines.count && !is_one_of(end[1 + strspn(end + 1, between)], openers) &&
        !is_indented_row(scan, at, end)) {
        add_lines(rows, scan, at, end);
        return true;
    }
    const size_t number = line_of(scan, at);
    line_of(scan, end);
    *end = '\0';
    for (char *next = at; (next = strchr(next, '\n'));)
        *next = ' ';
    add_row(rows, at + strspn(at, white), number);
    return true;
}

static bool refuse_second_list(struct scan *scan, const char *at, struct fault *fault)
{
    return reject_at(fault, line_of(scan, at),
                     "a second list of rows begins here; a picture is one list");
}

/* Each innermost list is a row. Leaves `at` where the lists end. */
static bool add_lists(struct rows *rows, struct scan *scan, char **at, struct fault *fault)
{
    bool closed = false, nested = false;
    for (; is_one_of(*(*at += strspn(*at, between)), brackets); ++*at) {
        char *inside = *at + 1, *end = inside + strcspn(inside, brackets);
        if (is_one_of(**at, closers)) {
            closed = true;
        } else if (closed) {
            return refuse_second_list(scan, *at, fault);
        } else if (is_one_of(inside[strspn(inside, white)], openers)) {
            nested = true;
        } else {
            if (!is_one_of(*end, closers))
                return reject_at(fault, line_of(scan, *at), "this row's bracket is not closed");
            if (!add_innermost(rows, scan, inside, end, fault))
                return false;
            *at = end;
        }
    }
    return closed || !nested || !strpbrk(*at, openers) ||
           reject_at(fault, line_of(scan, *at),
                     "%s stands between the rows of a list; a comment begins with #",
                     quote_word(*at).text);
}

static bool unwrap_list(struct rows *rows, struct scan *scan, struct fault *fault)
{
    char *list = find_list(scan, scan->text);
    if (!list) {
        char *rest = strpbrk(scan->text, quotes) == scan->text + strspn(scan->text, white)
                         ? add_strings(rows, scan, scan->text)
                         : NULL;
        return !rest || !*rest ||
               reject_at(fault, line_of(scan, rest), "this row is not in quotes as the others are");
    }
    if (strcasestr(scan->text, "\"goal\"") || strcasestr(scan->text, "\"finish\"") ||
        strcasestr(scan->text, "\"jumps\""))
        return reject(fault, "only the list of rows is read from JSON; take the goal and the jumps "
                             "out, and give them with --goal and --jumps");
    if (!add_lists(rows, scan, &list, fault))
        return false;
    char *second = find_list(scan, list);
    return !second || refuse_second_list(scan, second, fault);
}

/* As in [x][x][.], where brackets are round the cells. */
static bool has_single_cells(const struct rows *rows)
{
    for (size_t i = 0; i < rows->lines.count; i++) {
        const char *text = rows->lines.at[i].text;
        if (*text && text[character_at(text).bytes])
            return false;
    }
    return true;
}

/* As in (1,0), a line of its own above a plain picture. */
static bool is_bracketed_title(const struct rows *rows, const struct scan *scan)
{
    bool has_own_line = false, has_picture = false;
    for (size_t i = 0; rows->lines.count == 1 && i < scan->block.count; i++) {
        const char *text = scan->block.at[i].text;
        if (strstr(text, rows->lines.at[0].text))
            has_own_line = true;
        else if (count_marks(scan, text, text + strlen(text)))
            has_picture = true;
    }
    return has_own_line && has_picture;
}

bool unwrap_rows(struct rows *rows, struct lines block, const struct alphabet *alphabet,
                 struct fault *fault)
{
    size_t size = 1;
    for (size_t i = 0; i < block.count; i++) {
        struct rows id = {0};
        if (!unwrap_game_id(rows->storage ? &id : rows, &block.at[i], fault))
            return false;
        const bool second = id.storage != NULL;
        rows_clear(&id);
        if (second)
            return reject_at(fault, block.at[i].number, "a second game ID; keep one in a file");
        size += strlen(block.at[i].text) + 1;
    }
    if (rows->storage || !block.count)
        return true;

    char *out = rows->storage = allocate(size, 1);
    for (size_t i = 0; i < block.count; i++)
        out = stpcpy(stpcpy(out, block.at[i].text), i + 1 < block.count ? "\n" : "");
    struct scan scan = {block, alphabet, rows->storage, rows->storage, 0};
    if (!unwrap_list(rows, &scan, fault))
        return false;
    if (has_single_cells(rows) || is_bracketed_title(rows, &scan))
        rows_clear(rows);
    return true;
}
