#include "import/rows.h"

#include "import/account.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_DOUBLE_SPACED = 3, MOST_TITLES = 3 };

/* The picture lies in the lines from `first` up to `end`. */
struct search {
    struct lines block;
    const struct row_rules *rules;
    enum line_kind *kinds;
    size_t first, end;
    struct header header;
};

static bool is_row(const struct search *search, size_t i)
{
    return search->kinds[i] >= LINE_ODD;
}

static size_t count_rows(const struct search *search)
{
    size_t count = 0;
    for (size_t i = search->first; i < search->end; i++)
        count += is_row(search, i);
    return count;
}

static void tighten(struct search *search)
{
    while (search->first < search->end && !is_row(search, search->first))
        search->first++;
    while (search->first < search->end && !is_row(search, search->end - 1))
        search->end--;
}

static bool is_double_spaced(const struct search *search)
{
    for (size_t i = search->first; i + 1 < search->end; i++)
        if (is_row(search, i) && is_row(search, i + 1))
            return false;
    return count_rows(search) >= FEWEST_DOUBLE_SPACED;
}

static void find_header(struct search *search)
{
    for (size_t i = 0; i < search->block.count; i++) {
        if (search->kinds[i] < LINE_PROSE)
            continue;
        const struct header header =
            read_header(search->block.at[i].text, &search->rules->alphabet);
        if (header.count) {
            search->header = header;
            search->kinds[i] = LINE_RULE;
        }
    }
}

/* Such as "7 7" or "7x7" above seven rows, as contests and exercises have it. */
static bool gives_size(const char *text, size_t rows)
{
    int64_t first, second = 0;
    if (rows < 2 || !is_digit(*skip_blanks(text)) || !take_integer(&text, &first))
        return false;
    take_any(&text, ",;xX");
    take_integer(&text, &second);
    take_any(&text, ",;");
    return !*text && (first == (int64_t)rows || second == (int64_t)rows);
}

/* Whether the first row is rather the picture's size, or a number such as "1." above rows
 * that have no digits. */
static bool is_heading(const struct search *search)
{
    const size_t first = search->first;
    const char *text = search->block.at[first].text, *after = text + strspn(text, "0123456789");
    bool numbers =
        after > text && *text != '0' && (!*after || (strchr(".:)", *after) && !after[1]));
    for (size_t i = first + 1; numbers && i < search->end; i++)
        numbers = !is_row(search, i) || !strpbrk(search->block.at[i].text, "0123456789");
    const size_t rows = count_rows(search) - 1;
    return numbers || (gives_size(text, rows) &&
                       (search->kinds[first] != LINE_MARKS ||
                        (rows >= FEWEST_DOUBLE_SPACED && !is_row(search, first + 1))));
}

/* An odd line that stands apart from the rows is a title or a caption. */
static bool stands_apart(const struct search *search, size_t i, size_t inward)
{
    return search->kinds[i] == LINE_ODD && !is_row(search, inward) && !is_double_spaced(search);
}

static void shed_titles(struct search *search)
{
    for (size_t shed = 0; shed < MOST_TITLES && search->first + 1 < search->end; shed++) {
        if (is_heading(search) || stands_apart(search, search->first, search->first + 1))
            search->kinds[search->first] = LINE_PROSE;
        else if (stands_apart(search, search->end - 1, search->end - 2))
            search->kinds[search->end - 1] = LINE_PROSE;
        tighten(search);
    }
}

/* Rules may stand between all the rows of a table, or under the first as Markdown has it. */
static bool is_table_rule(const struct search *search, size_t i, bool double_spaced)
{
    const char *text = search->block.at[i].text;
    return is_row(search, i - 1) && is_row(search, i + 1) && strpbrk(text, "+|") &&
           (double_spaced ||
            (i == search->first + 1 && (strchr(text, '|') || i + 2 == search->end)));
}

/* What stands between two rows may as well stand between two problems. */
static bool check_partings(const struct search *search, bool keeps_blanks, struct fault *fault)
{
    const struct row_rules *rules = search->rules;
    const bool double_spaced = is_double_spaced(search);
    for (size_t i = search->first; i < search->end; i++) {
        const struct source_line *line = &search->block.at[i];
        const enum line_kind kind = search->kinds[i];
        if (kind == LINE_BLANK && !keeps_blanks)
            return reject_at(fault, line->number,
                             "an empty line splits the picture. Delete it; or read several "
                             "problems with --as pack; or put \"start\" and \"goal\" above two "
                             "pictures; or keep it as a row with no holes, with --layout compact");
        if (kind == LINE_PROSE)
            return reject_at(fault, line->number,
                             "%s stands among the rows of the picture. Read several problems with "
                             "--as pack, or name unusual marks with --symbols",
                             quote_line(line->text).text);
        if (!rules->is_one && ((kind == LINE_COMMENT && !rules->keyed) ||
                               (kind == LINE_RULE && !is_table_rule(search, i, double_spaced))))
            return reject_at(fault, line->number,
                             "this line parts the rows; say with --as pack that they are several "
                             "problems, or with --as picture that they are one");
    }
    return true;
}

/* Hands over the prose. Nothing else may be left beside a list, or prose under a keyword. */
static bool pass_prose(struct rows *rows, const struct search *search, bool beside_list,
                       struct fault *fault)
{
    for (size_t i = 0; i < search->block.count; i++) {
        const struct source_line *line = &search->block.at[i];
        const enum line_kind kind = search->kinds[i];
        if (beside_list && *skip_blanks(line->text) == '#')
            continue; /* a comment after all, though # is a mark within the list */
        if (beside_list ? kind > LINE_ODD : kind == LINE_PROSE && search->rules->keyed)
            return expected_choice(line->text,
                                   beside_list
                                       ? "only one picture (for several, use --as pack)"
                                       : "a keyword, a comment (#) or a row of usual marks (or "
                                         "else --symbols)",
                                   keyword_names, KEYWORD_NONE, fault) ||
                   blame_line(fault, line->number);
        if (kind == LINE_PROSE || (beside_list && kind == LINE_ODD))
            lines_add(&rows->passed, line->number, "%s", line->text);
    }
    return true;
}

static bool is_literal(const struct search *search)
{
    bool adjacent = false, single = true;
    for (size_t i = search->first; i < search->end; i++) {
        const char *text = skip_blanks(search->block.at[i].text);
        if (!is_row(search, i))
            continue;
        if (search->block.at[i].text[strspn(search->block.at[i].text, "xX.?~ ")])
            return false;
        single &= !text[1];
        for (; text[1]; text++)
            adjacent |= text[0] != ' ' && text[1] != ' ';
    }
    return search->rules->keyed && (adjacent || single) && !search->header.count;
}

/* A blank line is a row of the clean form, unless the whole file is spaced out. */
static bool collect_rows(struct rows *rows, const struct search *search, struct fault *fault)
{
    const struct row_rules *rules = search->rules;
    bool padded = false;
    for (size_t i = 0; i < search->first; i++)
        padded |= search->kinds[i] == LINE_BLANK;
    const bool spaced_out = is_double_spaced(search) && (!rows->literal || padded);
    const bool keeps_gaps = rules->keeps_gaps || (rows->literal && !spaced_out);
    const bool keeps_top = rows->literal && keeps_gaps && (rules->keeps_gaps || !rules->airy);
    rows->blank_top = keeps_top && padded && !rules->keeps_gaps;
    for (size_t i = keeps_top ? 0 : search->first; i < search->end; i++)
        if (is_row(search, i) || (search->kinds[i] == LINE_BLANK && keeps_gaps))
            lines_append(&rows->lines, (struct lines){search->block.at + i, 1});
    return check_partings(search, keeps_gaps || spaced_out, fault);
}

static bool search_rows(struct rows *rows, struct search *search, struct fault *fault)
{
    const bool is_list = rows->lines.count > 0;
    for (size_t i = 0; i < search->block.count; i++) {
        trim_end(search->block.at[i].text);
        shorten_row_label(search->block.at[i].text);
    }
    classify_lines(search->block, rows->lines, search->rules, search->kinds);
    if (is_list)
        return pass_prose(rows, search, true, fault);
    find_header(search);
    tighten(search);
    if (!search->rules->keyed)
        shed_titles(search);
    rows->literal = search->first < search->end && is_literal(search);
    if (!pass_prose(rows, search, false, fault))
        return false;
    if (search->first == search->end)
        return true;
    if (!collect_rows(rows, search, fault))
        return false;
    rows->column_letters = search->header.letters ? search->header.count : 0;
    strip_row_labels(rows, search->header, &search->rules->alphabet);
    return true;
}

bool rows_find(struct rows *rows, struct lines block, const struct row_rules *rules,
               struct fault *fault)
{
    *rows = (struct rows){0};
    struct search search = {block, rules, allocate(block.count + 1, sizeof *search.kinds),
                            .end = block.count};
    cut_comments(block, rules, search.kinds);
    const bool found = unwrap_rows(&rows->lines, block, &rules->alphabet, fault) &&
                       search_rows(rows, &search, fault);
    free(search.kinds);
    return found;
}

void rows_clear(struct rows *rows)
{
    lines_clear(&rows->lines);
    lines_clear(&rows->passed);
}

char rows_separator(struct lines rows)
{
    static const char separators[] = "\t;,|";
    for (const char *separator = separators; *separator; separator++) {
        for (size_t i = 0; i < rows.count; i++) {
            const char *text = rows.at[i].text + strspn(rows.at[i].text, " \t;,|");
            const char *next = strchr(text, *separator);
            if (next && next[strspn(next, " \t;,|")] &&
                (*separator != '\t' || !strchr(",;|", next[-1])))
                return *separator;
        }
    }
    return '\0';
}

char *next_cell(char **rest, char separator)
{
    const char *blanks = separator == '\t' ? " " : " \t";
    char *cell = *rest + strspn(*rest, blanks);
    if (!*cell)
        return NULL;
    char *close = *cell == '"' || *cell == '\'' ? strchr(cell + 1, *cell) : NULL;
    char *end = close ? close : cell;
    end += strcspn(end, separator ? (char[]){separator, '\0'} : blanks);
    *rest = *end ? end + 1 : end;
    *end = '\0';
    trim_end(cell);
    if (!close || close[1])
        return cell;
    *close = '\0';
    trim_end(cell + 1);
    return cell + 1 + strspn(cell + 1, " ");
}
