/* Pictures that programs write without one line to a row: nested lists and game IDs. */
#include "import/account.h"
#include "import/rows.h"
#include "kernel/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char openers[] = "[{(", closers[] = "]})", brackets[] = "[{(]})", quotes[] = "\"'";
static const char white[] = " \t\n", between[] = " \t\n,;", digits[] = "0123456789";
static const char id_letters[] = "PHOpho";

static bool is_one_of(char c, const char *characters)
{
    return c && strchr(characters, c);
}

/* An ID is WIDTHxHEIGHT, perhaps a type, a colon, and then P for a peg, H for a hole and O for an
 * obstacle. A random seed has # and digits in place of the colon. This is what follows the type. */
static const char *after_game_type(const char *at)
{
    at += strspn(at, digits);
    if (!is_one_of(*at, "xX") || !is_digit(at[1]))
        return NULL;
    for (at += 1 + strspn(at + 1, digits); is_letter(*at);)
        at++;
    if (*at == '#')
        return is_digit(at[1]) ? at : NULL;
    if (!take(&at, ":") && !take(&at, "%3A"))
        return NULL;
    const size_t length = strspn(at, id_letters);
    return length >= 3 && !is_letter(at[length]) ? at : NULL;
}

const char *find_game_id(const char *text)
{
    for (const char *at = text; (at = strpbrk(at, digits)); at += strspn(at, digits))
        if (after_game_type(at))
            return at;
    return NULL;
}

static bool unwrap_game_id(struct lines *rows, const struct source_line *line, char *id,
                           struct fault *fault)
{
    const char *at = after_game_type(id);
    const size_t length = strspn(at, id_letters);
    char *times;
    const uint64_t width = strtoull(id, &times, 10), height = strtoull(times + 1, NULL, 10);
    if (rows->count)
        return reject_at(fault, line->number, "a second game ID; for several, use --as pack");
    if (*at == '#')
        return reject_at(fault, line->number,
                         "this is a random seed of Pegs, which does not hold the board; copy the "
                         "game ID instead, which reads like 7x7:OOPPP...");
    if (width > length || height > length || width * height != length)
        return reject_at(fault, line->number,
                         "this game ID has %zu letters, which do not fill %" PRIu64 " by %" PRIu64
                         " cells",
                         length, width, height);
    for (size_t row = 0; row < height; row++, at += width) {
        lines_add(rows, line->number, "%.*s", (int)width, at);
        for (char *cell = rows->at[row].text; *cell; cell++)
            *cell = "x.#x.#"[strchr(id_letters, *cell) - id_letters];
    }
    memset(id, ' ', (size_t)(at - id));
    return true;
}

/* The block as one text, and the line that a place in it has been reached on. */
struct scan {
    struct lines block;
    const struct alphabet *alphabet;
    char *text;
    const char *counted;
    size_t line;
};

/* For places in rising order. */
static const struct source_line *line_of(struct scan *scan, const char *place)
{
    for (; scan->counted < place; scan->counted++)
        scan->line += *scan->counted == '\n';
    return &scan->block.at[scan->line];
}

/* The number of marks in a stretch that holds only those and these gaps, or 0. */
static size_t count_marks(const struct scan *scan, const char *at, const char *end,
                          const char *gaps)
{
    size_t marks = 0;
    for (size_t length; (at += strspn(at, gaps)) < end; at += length, marks++)
        if (!(length = scan->alphabet->mark_bytes(scan->alphabet->context, at)))
            return 0;
    return marks;
}

/* ["xx.", "xxx"] has a string for each row, where ["x", "x", "."] and ["1.0"] have one for each
 * cell. */
static bool begins_with_row_string(const struct scan *scan, const char *at)
{
    at += strspn(at, white);
    const char *close = is_one_of(*at, quotes) ? strchr(at + 1, *at) : NULL;
    if (!close || (is_digit(close[-1]) && close[-2] == '.'))
        return false;
    const size_t marks = count_marks(scan, at + 1, close, " ");
    return marks > 1 || (marks == 1 && close - at > 3 && memchr(at, ' ', (size_t)(close - at)));
}

/* A pair of brackets with none between them, or a run of such pairs, side by side. */
struct group {
    char *open, *close;
};

static bool find_group(struct group *group, char *from)
{
    for (char *at = from; (at = strpbrk(at, openers)); at = group->close) {
        *group = (struct group){at, at + 1 + strcspn(at + 1, brackets)};
        if (is_one_of(*group->close, closers))
            return true;
    }
    return false;
}

/* Brackets round one cell or an index, as in [x] and b[10], and those in a sum hold no row. */
static bool holds_row(const struct scan *scan, struct group group)
{
    const char *inside = group.open + 1;
    const size_t length = (size_t)(group.close - inside);
    const size_t marks = count_marks(scan, inside, group.close, " \t\n,;\"'");
    const bool is_nested = group.open > scan->text && is_one_of(group.open[-1], "[{");
    return begins_with_row_string(scan, inside) || (marks && is_nested && group.close[1] == ',') ||
           (marks > 1 && (memchr(inside, ',', length) ||
                          (*group.open != '(' && strspn(inside, digits) < length)));
}

/* The next run of groups of which some hold rows. */
static bool find_list(const struct scan *scan, struct group *list, char *from)
{
    struct group next;
    for (bool found = find_group(&next, from); found;) {
        bool has_rows = false;
        *list = next;
        do {
            has_rows |= holds_row(scan, next);
            list->close = next.close;
            found = find_group(&next, next.close);
        } while (found && *next.open == *list->open &&
                 list->close + 1 + strspn(list->close + 1, between) == next.open);
        if (has_rows)
            return true;
    }
    return false;
}

static void add_row(struct lines *rows, struct scan *scan, const char *at, const char *end)
{
    lines_add(rows, line_of(scan, at)->number, "%.*s", (int)(end - at), at);
    char *text = rows->at[rows->count - 1].text;
    replace_each(text, "\n", ' ');
    trim_end(text);
}

static bool add_strings(struct lines *rows, struct scan *scan, const char *at, const char *end,
                        struct fault *fault)
{
    while ((at += strspn(at, between)) < end) {
        const char *close = is_one_of(*at, quotes) ? strchr(at + 1, *at) : NULL;
        if (!close || close >= end)
            return reject_at(fault, line_of(scan, at)->number,
                             "%s is not in quotes as the other rows are", quote_word(at).text);
        add_row(rows, scan, at + 1, close);
        at = close + 1;
    }
    return true;
}

/* A lone group has a row to each line, or as in [1 1 0; 1 1 1] to each semicolon; unless, as in
 * indented JSON, it has one cell to each line. */
static void add_lines(struct lines *rows, struct scan *scan, const char *at, const char *end)
{
    size_t commas = 0, breaks = 0, blanks = 0;
    for (const char *next = at; next < end; next++) {
        commas += *next == ',';
        breaks += next[0] == ',' && next[1] == '\n';
        blanks += *next == ' ';
    }
    const char *partings = commas && breaks == commas ? "" : commas + blanks ? "\n;" : "\n";
    for (const char *stop; (at += strspn(at, " \t\n;")) < end; at = stop) {
        stop = at + strcspn(at, partings);
        stop = stop < end ? stop : end;
        add_row(rows, scan, at, stop);
    }
}

static bool add_list(struct lines *rows, struct scan *scan, struct group list, struct fault *fault)
{
    struct group group;
    find_group(&group, list.open);
    if (group.close == list.close && begins_with_row_string(scan, list.open + 1))
        return add_strings(rows, scan, list.open + 1, list.close, fault);
    if (group.close == list.close)
        add_lines(rows, scan, list.open + 1, list.close);
    else
        do
            add_row(rows, scan, group.open + 1 + strspn(group.open + 1, white), group.close);
        while (group.close < list.close && find_group(&group, group.close));
    return true;
}

/* Of two lists the shorter is more likely the stray, such as a goal's coordinates. */
static bool refuse_second_list(struct scan *scan, struct group first, struct group second,
                               struct fault *fault)
{
    const char *at =
        first.close - first.open < second.close - second.open ? first.open : second.open;
    const struct source_line *line = line_of(scan, at);
    while (at > scan->text && !is_one_of(at[-1], "\n,"))
        at--;
    size_t column = 0;
    while (at - column > scan->text && at[-1 - (ptrdiff_t)column] != '\n')
        column++;
    return reject_at(fault, line->number,
                     "%s holds a second list, and a picture is one. Remove it, and give a goal "
                     "with --goal; or, for several problems, use --as pack",
                     quote_line(line->text + column).text);
}

static bool unwrap_list(struct lines *rows, struct scan *scan, struct fault *fault)
{
    struct group list, second;
    if (!find_list(scan, &list, scan->text)) {
        if (!begins_with_row_string(scan, scan->text))
            return true;
        list = (struct group){scan->text, strchr(scan->text, '\0') - 1};
        if (!add_strings(rows, scan, list.open, list.close + 1, fault))
            return false;
    } else if (find_list(scan, &second, list.close)) {
        return refuse_second_list(scan, list, second, fault);
    } else if (!add_list(rows, scan, list, fault)) {
        return false;
    }
    int64_t open = 0;
    for (const char *at = scan->text; (at = strpbrk(at, brackets)); at++)
        open += is_one_of(*at, openers) ? 1 : -1;
    if (open > 0)
        return reject_at(fault, line_of(scan, list.close)->number,
                         "a bracket is not closed, so this list may have been cut short");
    const char *at = scan->text;
    for (size_t i = 0; i < scan->block.count; i++, at++)
        for (char *text = scan->block.at[i].text; *text; text++, at++)
            *text = (char)(at >= list.open && at <= list.close ? ' ' : *text);
    return true;
}

bool unwrap_rows(struct lines *rows, struct lines block, const struct alphabet *alphabet,
                 struct fault *fault)
{
    size_t size = 1;
    for (size_t i = 0; i < block.count; i++) {
        char *text = block.at[i].text;
        for (const char *id; (id = find_game_id(text));)
            if (!unwrap_game_id(rows, &block.at[i], text + (id - text), fault))
                return false;
        size += strlen(text) + 1;
    }
    if (rows->count)
        return true;
    struct scan scan = {block, alphabet, allocate(size, 1), NULL, 0};
    char *out = scan.text;
    for (size_t i = 0; i < block.count; i++)
        out = stpcpy(stpcpy(out, block.at[i].text), "\n");
    scan.counted = scan.text;
    const bool unwrapped = unwrap_list(rows, &scan, fault);
    free(scan.text);
    return unwrapped;
}
